export const resultsPage = {
  standings: '순위',
  crosstable: '전적표',
  bracket: '대진표',
  games: '대국',
  player: '참가자',
  points: '승점',
  byOpponent: '각 열은 같은 번호 행의 상대입니다. 점수를 누르면 그 대국이 열립니다.',
  byRound: '각 열은 라운드이고, #은 상대의 행 번호입니다. 점수를 누르면 그 대국이 열립니다.',
  offered: 'HTML 파일은 Discord 밖의 사람들을 위한 페이지로, 결과를 보고 각 대국을 한 수씩 넘겨 볼 수 있습니다.',
};
