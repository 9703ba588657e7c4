export const resultsPage = {
  standings: 'Standings',
  crosstable: 'Crosstable',
  bracket: 'Bracket',
  games: 'Games',
  player: 'Player',
  points: 'Points',
  byOpponent: 'Each column is the opponent in the row of that number. A score leads to its game.',
  byRound: 'Each column is a round, and # gives the opponent’s row. A score leads to its game.',
  offered: 'The HTML file is a page for people outside Discord, with the results and each game to step through.',
};
