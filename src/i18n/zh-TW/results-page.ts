export const resultsPage = {
  standings: '名次',
  crosstable: '成績交叉表',
  bracket: '對戰表',
  games: '對局',
  player: '選手',
  points: '積分',
  byOpponent: '每一欄對應同號那一列的對手。點按得分可開啟對局。',
  byRound: '每一欄是一輪，# 後是對手所在的列。點按得分可開啟對局。',
  offered: 'HTML 檔是給 Discord 以外的人看的網頁，可查看成績並逐手重播每一盤。',
};
