export const ratings = {
  changes: (both: string): string => `Ratings: ${both}`,
  repeated: 'These two have met often in the last 30 days, so this game counts for less.',
  provisional: 'A rating marked ? is provisional: it rests on too few recent games.',
  statsOf: (who: string): string => `Stats for ${who}`,
  noGames: 'No finished games here yet.',
  record: (wins: number, draws: number, losses: number): string => `${wins} won, ${draws} drawn, ${losses} lost`,
  againstPeople: (record: string): string => `Against people: ${record}`,
  againstComputer: (record: string): string => `Against the computer: ${record}`,
  headToHead: (who: string, record: string): string => `Head to head against ${who}: ${record}`,
  ratingIn: (rule: string, rating: string): string => `${rule} rating: **${rating}**`,
  ratedGames: (count: number): string => `${count} rated ${count === 1 ? 'game' : 'games'}`,
  charted: (rule: string): string => `The chart shows the ${rule} rating, game by game.`,
  chartAlt: (rule: string, from: number, to: number): string =>
    `A chart of the ${rule} rating, game by game, from ${from} to ${to}.`,
  leaderboard: (rule: string): string => `${rule} leaderboard`,
  nobodyRated: 'Nobody has a rating in this rule set yet. Play for one with `/challenge rated:True`.',
};

export const rulings = {
  win: (winner: string): string => `${winner} wins by the organiser's decision.`,
  draw: "It is a draw by the organiser's decision.",
  annulled: 'A server manager annulled this game. It has no result.',
  voided: (id: string): string => `Game ${id} is annulled. Ratings, records and standings no longer count it.`,
};

export const tournaments = {
  numbered: (id: string): string => `Tournament ${id}`,
  which: 'Which tournament do you mean?',
  formats: { swiss: 'Swiss', 'round-robin': 'Round robin' },
  stages: { 'sign-up': 'open for sign-up', running: 'under way', finished: 'finished', cancelled: 'cancelled' },
  phases: {
    running: 'The tournament is under way.',
    finished: 'The tournament is over.',
    cancelled: 'The tournament was cancelled.',
  },
  statuses: { withdrawn: 'withdrawn', removed: 'removed' },
  verdicts: { win: 'Win', loss: 'Loss', draw: 'Draw', 'double-forfeit': 'Both players forfeit' },
  buttons: { join: 'Join', leave: 'Leave', start: 'Start', standings: 'Standings' },
  rounds: (count: number): string => `${count} ${count === 1 ? 'round' : 'rounds'}`,
  organisedBy: (who: string): string => `Organised by ${who}.`,
  aboutMinutes: (count: number): string => `It is likely to last about ${count} minutes.`,
  aboutHours: (count: number): string => `It is likely to last about ${count} hours.`,
  aboutDays: (count: number): string => `It is likely to last about ${count} days.`,
  players: (count: number, list: string): string => `Players (${count}): ${list}`,
  andMore: (list: string, more: number): string => `${list} and ${more} more`,
  nobodyYet: 'Nobody has joined.',
  signUp: (least: number): string => `Tap Join to play. The organiser can start it once ${least} have joined.`,
  lateEntry: 'The tournament is under way. You can still join, and play from the next round.',
  showUp:
    'Make your first move within three minutes of your turn, or you lose. If you miss two games in a row, you are withdrawn.',
  noThreads: 'I cannot make threads here, so all the games will be played in this channel.',
  joined: 'You have joined. I will ping you when your first game begins.',
  joinedLate: 'You have joined, and play from the next round. I will ping you when your game begins.',
  left: 'You have left the tournament.',
  withdrew: 'You have withdrawn, and will not be paired again. If you have a game under way, finish it or `/resign`.',
  started: (who: string): string => `${who} started the tournament.`,
  cancelled: (who: string): string => `${who} cancelled the tournament.`,
  removed: (who: string, player: string): string => `${who} removed ${player} from the tournament.`,
  absent: (player: string): string =>
    `${player} missed two games in a row and is withdrawn. \`/tournament join\` brings them back while rounds remain.`,
  resultSet: {
    win: (who: string, round: number, player: string, opponent: string): string =>
      `${who} set a result in round ${round}: ${player} beat ${opponent}.`,
    loss: (who: string, round: number, player: string, opponent: string): string =>
      `${who} set a result in round ${round}: ${player} lost to ${opponent}.`,
    draw: (who: string, round: number, player: string, opponent: string): string =>
      `${who} set a result in round ${round}: ${player} drew with ${opponent}.`,
    'double-forfeit': (who: string, round: number, player: string, opponent: string): string =>
      `${who} set a result in round ${round}: ${player} and ${opponent} both forfeit.`,
  },
  roundBegun: (round: number, rounds: number): string =>
    `**Round ${round} of ${rounds} has begun.** The player named first opens.`,
  roundContinued: (round: number): string => `Round ${round}, continued:`,
  byes: {
    swiss: (player: string): string => `${player} has a bye, which scores a point.`,
    'round-robin': (player: string): string => `${player} sits this round out.`,
  },
  forfeit: (winner: string, leaver: string): string => `${winner} gets the point, since ${leaver} is out.`,
  underWay: (round: number, rounds: number): string => `Standings during round ${round} of ${rounds}:`,
  nextRound: (round: number, rounds: number, when: string): string =>
    `Round ${round} of ${rounds} starts ${when}. Standings so far:`,
  winner: (who: string): string => `${who} wins the tournament!`,
  winners: (list: string): string => `The tournament is won jointly by ${list}!`,
  noWinner: 'The tournament is over, with no winner.',
  legends: {
    swiss: 'Points, then the Buchholz tiebreak in brackets',
    'round-robin': 'Points, then the Sonneborn-Berger tiebreak in brackets',
  },
};

export const privacy = {
  policy: `## Privacy
**What I store.** Your Discord id, with your games (moves, times, and the ids of their server, channel and messages), ratings, tournament entries, puzzle results and settings, the name of any tournament you create, and for a short time any record you import. I store no usernames or avatars, and I cannot read your chat.
**Why.** Only to run games, ratings, tournaments and puzzles. Nothing is sold or passed on.
**Who sees it.** A running game is seen in its channel. A finished game, a rating or a tally of results is seen in its server or DM. Whoever hosts this bot can read its database.
**For how long.** Until you delete it. A server's data is deleted 30 days after I am removed from it.
**Your choices.** \`/privacy export\` gives you a copy. \`/privacy delete\` deletes it, and leaves your opponents their games with you as Anonymous. A server manager can annul a wrong result with \`/setup void\`.`,
  exported: 'This is all that I store about you.',
  question: `**Delete all your data, in every server and DM?** This cannot be undone.
- Your running games are resigned, your challenges are closed, and you are withdrawn from tournaments.
- Your ratings, settings, puzzle results, imported records and games against the computer are deleted.
- Your opponents keep their games, with you as Anonymous.
- Messages already posted in Discord stay as they are.
To keep a copy, use \`/privacy export\` first.`,
  confirm: 'Delete my data',
  keep: 'Keep it',
  deleted: 'Your data has been deleted. If you play again, you start afresh.',
  kept: 'Nothing was deleted.',
};
