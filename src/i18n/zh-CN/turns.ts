export const turns = {
  open: '轮到我',
  next: '下一局',
  skip: '跳过',
  waiting: (count: number): string => `轮到我：${count} 局待下`,
  none: '没有等你落子的对局了。',
  onlySkipped: (count: number): string => `没有其他等你的对局了。你跳过了 ${count} 局。`,
  dm: '私信',
  untold: (where: string): string => `⚠️ 我无法在 ${where} 发消息，所以对手不会收到通知。请自己告诉对方。`,
};

export const away = {
  about: '休假期间暂停你在慢棋中的计时',
  days: '从现在起休假几天。填 0 表示回来',
  until: (who: string, when: string): string => `🌴 ${who} 休假至 ${when}，计时已暂停。`,
  invited: (who: string, when: string): string => `🌴 ${who} 休假至 ${when}。`,
  isAway: (when: string): string =>
    `🌴 **你休假至 ${when}。** 在每手一小时及以上的对局中，你的计时已暂停，也不会收到提醒。你下任何一手棋，或使用 \`/away days:0\`，休假即结束。`,
  isHere: '你没有在休假。使用 `/away` 并填写 `days`，可暂停你在每手一小时及以上的对局中的计时。',
  back: '**欢迎回来。** 你的计时已恢复，未用完的假期已退还。',
  left: (span: string, most: string): string => `剩余假期：${span}（每年 ${most}）。`,
  tooLong: '这超过了你剩余的假期，所以没有任何改动。',
  stopped: (count: number): string => `已暂停计时的对局：${count} 局。`,
  tournament: (games: string): string => `⚠️ 比赛对局不会暂停：${games}`,
  fast: (games: string): string => `⚠️ 用时较短的对局不会暂停：${games}`,
  late: (games: string): string => `⚠️ 你在这些对局中已经超时：${games}`,
};
