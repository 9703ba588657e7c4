export const resultsPage = {
  standings: '順位',
  crosstable: '星取表',
  bracket: 'トーナメント表',
  games: '対局',
  player: '参加者',
  points: '勝ち点',
  byOpponent: '各列は、同じ番号の行の相手です。得点を押すとその対局が開きます。',
  byRound: '各列はラウンドで、#は相手の行番号です。得点を押すとその対局が開きます。',
  offered: 'HTMLファイルはDiscordの外の人向けのページで、結果を見たり各対局を一手ずつ再生したりできます。',
};
