export const turns = {
  open: '自分の手番',
  next: '次へ',
  skip: 'スキップ',
  waiting: (count: number): string => `自分の手番：残り${count}局`,
  none: 'あなたの手番の対局はもうありません。',
  onlySkipped: (count: number): string => `ほかにあなたを待っている対局はありません。スキップした対局：${count}局。`,
  dm: 'DM',
  untold: (where: string): string =>
    `⚠️ ${where}にはBotから投稿できないため、相手には通知されません。ご自身で伝えてください。`,
};

export const away = {
  about: '不在のあいだ、長時間の対局で自分の時計を止めます',
  days: '今からの日数。0で復帰します',
  until: (who: string, when: string): string => `🌴 ${who}は${when}まで不在で、時計は止まっています。`,
  invited: (who: string, when: string): string => `🌴 ${who}は${when}まで不在です。`,
  isAway: (when: string): string =>
    `🌴 **${when}まで不在にしました。** 1手1時間以上の対局ではあなたの時計が止まり、リマインダーも届きません。どの対局でも1手打つか、\`/away days:0\` を使うと終了します。`,
  isHere: '不在にはなっていません。`/away` で `days` を指定すると、1手1時間以上の対局であなたの時計が止まります。',
  back: '**おかえりなさい。** 時計が再び動き出し、使わなかった不在期間は戻りました。',
  left: (span: string, most: string): string => `不在にできる残り期間：${span}（年間${most}）。`,
  tooLong: '残りの期間を超えているため、何も変更していません。',
  stopped: (count: number): string => `時計が止まっている対局：${count}局。`,
  tournament: (games: string): string => `⚠️ 大会の対局は止まりません：${games}`,
  fast: (games: string): string => `⚠️ 持ち時間の短い対局は止まりません：${games}`,
  late: (games: string): string => `⚠️ すでに時間切れの対局：${games}`,
};
