export const lobby = {
  about: '从这里开始：找人下棋、和电脑下、学习或做题',
  menu: '发起五子棋挑战',
  buttons: {
    play: '开始',
    someone: '找人下棋',
    computer: '和电脑下',
    learn: '学习',
    puzzle: '做题',
    pingMe: '提醒我',
    pingsOn: '提醒我：已开启',
    stopPings: '停止提醒',
  },
  welcome: '**五子棋来了。** 抢先连成五子即获胜。点“开始”就能找人或和电脑下一局，也可以在任意频道使用 `/play`。',
  heading: '**五子棋。** 连成五子即获胜。',
  waiting: (where: string): string =>
    `**你的挑战已发布在 ${where}。** 有人接受时我会提醒你。等待时可以和电脑下或做题，挑战仍然有效。`,
  challenges: '正在等对手：',
  yourColor: (color: string): string => `你执${color}`,
  more: (count: number): string => `另有 ${count} 个。`,
  gone: '该挑战已不再开放。',
  found: (who: string, where: string): string => `**你的对手是 ${who}。** 棋盘在 ${where}。`,
  foundInThread: (who: string, where: string): string =>
    `**你的对手是 ${who}。** 对局将在子区进行，链接在这里：${where}`,
  staysOpen: '你的挑战仍然有效，有人接受时我会提醒你。',
  pingsOn: (minutes: number, most: number): string =>
    `有人在本频道找对手时我会提醒你，每 ${minutes} 分钟最多一次。点一下即可关闭；连续 ${most} 次未理会则自动结束。`,
  pingsOff: '本频道有人找对手时，我不会再提醒你。可用 `/play` 重新开启。',
  pinged: (people: string): string => `你们订阅了提醒：${people}`,
  taken: (who: string): string => `${who}，有人接受了你的挑战。`,
};
