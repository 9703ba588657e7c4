export const lobby = {
  about: '從這裡開始：找人下棋、跟電腦下、學習或解題',
  menu: '發起五子棋挑戰',
  buttons: {
    play: '開始',
    someone: '找人下棋',
    computer: '跟電腦下',
    learn: '學習',
    puzzle: '解題',
    pingMe: '提醒我',
    pingsOn: '提醒我：已開啟',
    stopPings: '停止提醒',
  },
  welcome: '**五子棋來了。** 搶先連成五子即獲勝。點「開始」就能找人或跟電腦下一局，也可以在任何頻道使用 `/play`。',
  heading: '**五子棋。** 連成五子即獲勝。',
  waiting: (where: string): string =>
    `**你的挑戰已發布在 ${where}。** 有人接受時我會提醒你。等待時可以跟電腦下或解題，挑戰仍然有效。`,
  challenges: '正在等對手：',
  yourColor: (color: string): string => `你執${color}`,
  more: (count: number): string => `另有 ${count} 個。`,
  gone: '該挑戰已不再開放。',
  found: (who: string, where: string): string => `**你的對手是 ${who}。** 棋盤在 ${where}。`,
  foundInThread: (who: string, where: string): string =>
    `**你的對手是 ${who}。** 對局將在討論串進行，連結在這裡：${where}`,
  staysOpen: '你的挑戰仍然有效，有人接受時我會提醒你。',
  pingsOn: (minutes: number, most: number): string =>
    `有人在本頻道找對手時我會提醒你，每 ${minutes} 分鐘最多一次。點一下即可關閉；連續 ${most} 次未理會則自動結束。`,
  pingsOff: '本頻道有人找對手時，我不會再提醒你。可用 `/play` 重新開啟。',
  pinged: (people: string): string => `你們訂閱了提醒：${people}`,
  taken: (who: string): string => `${who}，有人接受了你的挑戰。`,
};
