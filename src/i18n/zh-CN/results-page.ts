export const resultsPage = {
  standings: '排名',
  crosstable: '成绩交叉表',
  bracket: '对阵表',
  games: '对局',
  player: '选手',
  points: '积分',
  byOpponent: '每一列对应同号那一行的对手。点按得分可打开对局。',
  byRound: '每一列是一轮，# 后是对手所在的行。点按得分可打开对局。',
  offered: 'HTML 文件是给 Discord 以外的人看的网页，可查看成绩并逐手回放每一局。',
};
