export const turns = {
  open: '輪到我',
  next: '下一盤',
  skip: '跳過',
  waiting: (count: number): string => `輪到我：${count} 盤待下`,
  none: '沒有等你落子的對局了。',
  onlySkipped: (count: number): string => `沒有其他等你的對局了。你跳過了 ${count} 盤。`,
  dm: '私訊',
  untold: (where: string): string => `⚠️ 我無法在 ${where} 傳送訊息，所以對手不會收到通知。請自己告訴對方。`,
};

export const away = {
  about: '休假期間暫停你在慢棋中的計時',
  days: '從現在起休假幾天。填 0 表示回來',
  until: (who: string, when: string): string => `🌴 ${who} 休假到 ${when}，計時已暫停。`,
  invited: (who: string, when: string): string => `🌴 ${who} 休假到 ${when}。`,
  isAway: (when: string): string =>
    `🌴 **你休假到 ${when}。** 在每手一小時以上的對局中，你的計時已暫停，也不會收到提醒。你下任何一手棋，或使用 \`/away days:0\`，休假就會結束。`,
  isHere: '你沒有在休假。使用 `/away` 並填入 `days`，可以暫停你在每手一小時以上的對局中的計時。',
  back: '**歡迎回來。** 你的計時已恢復，沒用完的假期已退還。',
  left: (span: string, most: string): string => `剩餘假期：${span}（每年 ${most}）。`,
  tooLong: '這超過了你剩餘的假期，所以沒有任何變更。',
  stopped: (count: number): string => `已暫停計時的對局：${count} 盤。`,
  tournament: (games: string): string => `⚠️ 比賽對局不會暫停：${games}`,
  fast: (games: string): string => `⚠️ 用時較短的對局不會暫停：${games}`,
  late: (games: string): string => `⚠️ 你在這些對局中已經超時：${games}`,
};
