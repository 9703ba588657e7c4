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

export const commands = {
  tournament: {
    about: 'Run or join a tournament',
    create: 'Open a tournament for sign-up in this channel',
    join: 'Enter a tournament',
    leave: 'Withdraw from a tournament',
    start: 'Start the first round (organiser or manager)',
    standings: 'Show the standings',
    remove: 'Remove a player for good (organiser or manager)',
    result: 'Set the result of a game, ending it if it is running (organiser or manager)',
    cancel: 'Cancel a tournament and abort its running games (organiser or manager)',
    which: 'Which tournament, if there are several',
    name: 'What to call it',
    format: 'Swiss pairs players on equal scores; in a round robin all play all (default: Swiss)',
    rounds: 'How many rounds a Swiss has (default: to suit the field)',
    clock: 'Such as 5+3 (minutes each, plus seconds a move) or 1d/move (default: 10+5)',
    rated: "Count its games in this server's ratings",
    removed: 'Who to remove',
    judged: 'One of the two players',
    verdict: 'The result for that player',
    round: "Which round (default: the player's latest game)",
  },
};

export const refusals = {
  'no-tournament': 'This server has no tournament yet. Open one with `/tournament create`.',
  'no-such-tournament': 'This server has no tournament with that id or name. Pick one from the suggestions.',
  'tournament-over': 'That tournament is over. Open a new one with `/tournament create`.',
  'tournament-full': 'That tournament is full: it has 128 players.',
  'already-entered': 'You have already joined this tournament.',
  'not-entered': 'You are not playing in this tournament.',
  'entry-closed': 'A round robin takes no new players once it has started.',
  'last-round': 'It is too late to join: the last round has begun.',
  'was-removed': 'You were removed from this tournament, and cannot join it again.',
  'not-organiser': "Only the tournament's organiser or a server manager can do that.",
  'own-rated-game': 'That would end your own rated game. Finish it first, or ask a server manager.',
  'which-player': 'Say who is meant, with the `player` option.',
  'which-result': 'Say how the game ended for that player, with the `result` option.',
  'already-started': 'That tournament has already started.',
  'too-few-players': 'A tournament needs at least 3 players to start.',
  'player-not-entered': 'That person is not playing in this tournament.',
  'no-such-pairing': 'That player has no game in that round.',
  'round-robin-rounds': 'In a round robin all play all, which sets the number of rounds. Leave `rounds` out.',
  'cannot-announce':
    'I cannot post the rounds in this channel. Give me **View Channel** and **Send Messages** here, or use another channel.',
  'too-many-tournaments':
    'You are organising 5 tournaments in this server, which is the limit. Finish or cancel one first.',
};
