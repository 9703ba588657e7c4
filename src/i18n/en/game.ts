export const buttons = {
  accept: 'Accept',
  decline: 'Decline',
  cancel: 'Cancel',
  back: 'Back',
  undo: 'Undo',
  draw: 'Draw',
  resign: 'Resign',
  confirmResign: 'Yes, resign',
  keepPlaying: 'Keep playing',
  hint: 'Hint',
  rematch: 'Rematch',
  refresh: 'Refresh',
  resume: 'Resume',
  replace: 'Replace',
  concede: 'Concede',
  computerInstead: 'Play the computer instead',
  previous: 'Previous',
  next: 'Next',
  play: (point: string): string => `Play ${point}`,
  pad: 'Pad',
  columns: 'Columns',
  postMine: 'Post mine anyway',
  nextGame: 'Next game',
  more: 'More',
  playAll: 'Play these',
};

export const challenge = {
  toPerson: (challenger: string, opponent: string): string =>
    `${challenger} challenges ${opponent} to a game of Gomoku!`,
  toAnyone: (challenger: string): string => `${challenger} challenges anyone to a game of Gomoku!`,
  rematch: (challenger: string, opponent: string): string => `${challenger} challenges ${opponent} to a rematch!`,
  seatsDrawn: 'Who opens is drawn at random.',
  opens: (who: string): string => `${who} opens, as Black.`,
  takerOpens: 'Whoever accepts opens, as Black.',
  dunce:
    '🧢 **Penalty game.** The loser has 60 seconds to type a good-humoured concession, or wears a dunce cap in my messages for a day. Accepting means you agree.',
  noReminders:
    'I cannot post here on my own, so no reminders will come, and a game lost on time may be announced only when someone next uses me here.',
  lapses: (when: string): string => `The challenge lapses ${when}.`,
  accepted: (accepter: string, challenger: string): string => `${accepter} accepted ${challenger}'s challenge.`,
  declined: (decliner: string, challenger: string): string => `${decliner} declined ${challenger}'s challenge.`,
  cancelled: (challenger: string): string => `${challenger} cancelled the challenge.`,
  lapsed: (challenger: string): string => `${challenger}'s challenge lapsed without an answer.`,
  waiting: (who: string, terms: string): string =>
    `${who} is already waiting here for a game on the same terms: ${terms}. Accept that challenge instead?`,
  versusComputer: (who: string, computer: string): string => `${who} plays ${computer}.`,
  noThread: 'I cannot make a thread here, so the game is played right here.',
  holdsBlack: (who: string): string => `${who} has Black.`,
  takerHoldsBlack: 'Whoever accepts has Black.',
  startsHere: (color: string): string => `It starts from this position. To move: ${color}.`,
};

export const board = {
  game: (id: string): string => `Game ${id}`,
  opening: (name: string): string => `${name} opening`,
  rated: 'rated',
  penalty: 'penalty game',
  move: (number: number): string => `move ${number}`,
  lastMove: (move: string): string => `Last move: **${move}**`,
  moves: (list: string): string => `Moves: ${list}`,
  offered: (points: string): string => `Offered: ${points}`,
  deadline: (when: string): string => `time runs out ${when}`,
  thinking: 'The computer is thinking…',
  howToMove: (example: string): string => `Tap a column, then a point. Or type \`/move ${example}\`.`,
  howToAnswer: (example: string): string => `Tap a button, or type \`/move ${example}\`.`,
  noAttachments: 'Give me the **Attach Files** permission here to see the board as a picture.',
  altText: (size: number, stones: number, last: string | null): string =>
    `A ${size} by ${size} Gomoku board with ${stones} ${stones === 1 ? 'stone' : 'stones'}.${last ? ` The last move is ${last}.` : ''}`,
  altLine: (from: string, to: string): string => `The winning line runs from ${from} to ${to}.`,
  elsewhere: (channel: string): string => `This game is played in ${channel}.`,
  cursor: (point: string): string => `Your stone would go on **${point}**. Move it with the arrows, or play it.`,
  resignQuestion: (id: string): string => `Resign game ${id}?`,
  reminder: (who: string, id: string, when: string, link: string): string =>
    `⏰ ${who}, it is your turn in game ${id}. Your time runs out ${when}. ${link}`,
  turnOf: (who: string): string => `${who}'s turn`,
  setPosition: (moves: number): string => `from a set position at move ${moves}`,
  howToPad: (example: string): string => `Tap a point, or type \`/move ${example}\`. The arrows move the pad.`,
};

export const result = {
  five: (winner: string, from: string, to: string): string =>
    `${winner} wins with five in a row, from ${from} to ${to}!`,
  resignation: (winner: string, loser: string): string => `${winner} wins: ${loser} resigned.`,
  time: (winner: string, loser: string): string => `${winner} wins on time: ${loser}'s clock ran out.`,
  absence: (winner: string, loser: string): string => `${winner} wins: ${loser} did not show up.`,
  'full-board': 'It is a draw: the board is full.',
  passes: 'It is a draw: both players passed.',
  agreement: 'It is a draw by agreement.',
  aborted: 'The game was aborted, with no result.',
  expired: 'The game expired, with no result.',
  unplayedTime: (who: string): string => `${who}'s time ran out before their first move.`,
  unplayedLeft: (who: string): string => `${who} left before their first move.`,
  idle: 'Nobody moved for seven days.',
  forfeit: (winner: string): string => `${winner} wins by forfeit: the opponent left the tournament.`,
  'double-forfeit': "Both players forfeit, by the organiser's decision. Neither scores.",
  deadline: "The league's deadline passed before this game ended. It has no result.",
};

export const offers = {
  undo: (asker: string, other: string, moves: string): string => `${other}, ${asker} asks to take back ${moves}.`,
  draw: (asker: string, other: string): string => `${other}, ${asker} offers a draw.`,
  lapses: (id: string): string => `Game ${id}. The offer lapses with the next move.`,
  sent: 'Your offer has been made.',
  accepted: {
    undo: (who: string): string => `${who} agreed to the takeback.`,
    draw: (who: string): string => `${who} accepted the draw offer.`,
  },
  declined: {
    undo: (who: string): string => `${who} declined the takeback.`,
    draw: (who: string): string => `${who} declined the offer. The game goes on.`,
  },
};

export const penalty = {
  owed: (loser: string): string =>
    `${loser}, this was a penalty game. From the next time you use me, you have 60 seconds to concede gracefully, or it is the dunce cap for a day.`,
  started: (id: string, when: string): string =>
    `You lost penalty game ${id}. Concede gracefully: the dunce cap goes on ${when}.`,
  title: 'Concede gracefully',
  label: 'Your concession, for the channel to see',
  example: 'Well played! I never saw that coming.',
  conceded: (loser: string, words: string): string => `${loser} concedes, and is spared the dunce cap: ${words}`,
};

export const computer = {
  existing: (id: string): string =>
    `You already have game ${id} against the computer in this channel. Resume it, or replace it with a new one? Replacing it is not a loss.`,
  hint: (move: string, why: string): string => `💡 **${move}**: ${why}`,
  why: {
    five: 'it makes five in a row and wins.',
    'block-five': 'the computer threatens to make five there.',
    'forced-win': 'it starts a run of threats that wins by force.',
    'stop-threat': 'the computer is building a winning attack, and this is the best defence I can find.',
    build: 'it strengthens your lines while keeping the computer’s in check.',
    opening: 'it is a sound way through this step of the opening.',
  },
};

export const games = {
  which: 'Which game do you mean?',
  awaitingYou: 'your turn',
  awaiting: (who: string): string => `waiting for ${who}`,
  versus: (first: string, second: string): string => `${first} vs ${second}`,
  wonBy: (who: string): string => `won by ${who}`,
  drawn: 'drawn',
  noResult: 'no result',
  running: 'Running',
  others: 'Other games in this channel',
  finished: 'Finished',
  none: 'No games yet. Start one with `/challenge` or `/computer`.',
  page: (number: number): string => `Page ${number}`,
  preview: (point: string, row: number, column: number): string => `${point} (row ${row}, column ${column})`,
  perMove: (span: string): string => `${span} for every move`,
  increment: (base: string, increment: string): string => `${base} each, plus ${increment} a move`,
  challenges: 'Open challenges',
  anyone: 'anyone',
  awaitingAnswer: 'waiting for your answer',
  timePerMove: (span: string): string => `${span}/move`,
};

export const settings = {
  title: 'Your settings',
  language: (value: string): string => `Language: ${value}`,
  automatic: 'Same as Discord',
  theme: (value: string): string => `Board theme, when it is your turn: ${value}`,
  confirm: (value: string): string => `Confirm each tapped move: ${value}`,
  reminders: (value: string): string => `Turn pings and reminders: ${value}`,
  challenges: (value: string): string => `Challenges from others: ${value}`,
  defaults: (terms: string): string => `New games in this server default to: ${terms}`,
  threadsOn: 'Each new game gets a thread of its own. Where I cannot make one, it is played in the channel.',
  threadsOff: 'New games are played in the channel of their challenge.',
  threadsForbidden:
    'I cannot make one in this channel: give me **Create Public Threads** and **Send Messages in Threads**.',
  picker: (value: string): string => `Buttons to move by: ${value}`,
  threats: (value: string): string => `Threats marked against the computer: ${value}`,
  howTo: 'Change one below, or give its option to `/settings`.',
  switches: { confirm: 'Confirm', reminders: 'Reminders', challenges: 'Challenges', threats: 'Threats' },
};

export const opening = {
  chose: (who: string, choice: string): string => `${who} chose: ${choice}.`,
  named: (count: number): string =>
    `The number of fifth moves to offer is ${count}. Black offers them, and White keeps one.`,
  thenMoves: (color: 'black' | 'white'): string =>
    `Once a colour is taken, ${color === 'black' ? 'Black' : 'White'} moves.`,
  thenPlaces: (color: 'black' | 'white', where: string): string =>
    `Once a colour is taken, ${color === 'black' ? 'Black' : 'White'} places a stone ${where}.`,
  otherWays: {
    'add-two': 'With two more stones, the choice of colour goes back to the opener.',
    'offer-ten': 'With ten fifth moves, Black stays Black and White keeps one of them.',
  },
  thenNames: 'With move 4, White also names how many fifth moves Black must offer.',
  thenChooses: (who: string, other?: 'add-two' | 'offer-ten'): string =>
    `After that, ${who} picks a colour${other ? { 'add-two': ' or adds two stones', 'offer-ten': ' or offers ten fifth moves' }[other] : ''}.`,
  thenYouChoose: (other?: 'add-two' | 'offer-ten'): string =>
    `After that, you pick a colour${other ? { 'add-two': ' or add two stones', 'offer-ten': ' or offer ten fifth moves' }[other] : ''}.`,
  /** Said to the player who must act. */
  task: {
    place: (color: 'black' | 'white', where: string): string => `Place a ${color} stone ${where}`,
    choose: 'Your choice',
    count: 'How many fifth moves must Black offer?',
    offer: (next: number, total: number): string => `Offer fifth move ${next} of ${total}`,
    keep: "Keep one of Black's fifth moves",
  },
};

export const passing = {
  question: 'Pass your turn?',
  mayDraw: 'If your opponent passes too, the game is drawn.',
  draws: 'Your opponent has just passed, so this draws the game.',
  confirm: 'Yes, pass',
  passed: (who: string): string => `${who} passed.`,
};

/** What resigning would end. */
export const resigning = {
  loses: 'You lose this game.',
  aborts: 'You have not moved yet, so this game ends with no result.',
  goesOn: 'The match goes on.',
  won: (who: string): string => `That ends the match, and ${who} wins it.`,
  drawn: 'That ends the match in a draw.',
  stopped: 'That ends the match, with no winner.',
};

export const threats = {
  four: (color: string, stones: string): string => `Four for ${color}: ${stones}`,
  three: (color: string, stones: string): string => `Open three for ${color}: ${stones}`,
};

export const series = {
  length: (games: number): string => `match of ${games} games`,
  game: (number: number, games: number): string => `Match game ${number} of ${games}`,
  score: (score: string): string => `Score: ${score}`,
  won: (who: string): string => `${who} wins the match!`,
  drawn: 'The match is drawn.',
  stopped: 'The match ends here.',
  pause: (when: string): string => `The next game starts ${when}, or once you have both asked for it.`,
  ready: (who: string): string => `${who} is ready.`,
  lastGame: (how: string): string => `Last game: ${how}`,
  byFive: (winner: string): string => `${winner} made five in a row.`,
  earlier: (score: string): string => `Earlier match: ${score}`,
};

export const briefs = {
  rules: {
    freestyle: 'make five or more in a row.',
    standard: 'make exactly five in a row. Six does not count.',
    renju: 'make five in a row, but Black may not make a double-three, a double-four or six in a row.',
    caro: 'make exactly five in a row, not blocked at both ends.',
    omok: 'make exactly five in a row. Nobody may make a double-three.',
  },
  openings: {
    pro: 'Black opens on the centre, and plays its second stone outside the central 5×5.',
    'long-pro': 'Black opens on the centre, and plays its second stone outside the central 7×7.',
    swap: 'one player places three stones, and the other picks a colour.',
    swap2: 'one player places three stones, and the other picks a colour, or adds two and hands the choice back.',
    'soosyrv-8':
      'colours may be swapped after moves 3 and 4, then Black offers up to eight fifth moves and White keeps one.',
    'taraguchi-10':
      'colours may be swapped after each of the first five moves, or Black offers ten fifth moves and White keeps one.',
  },
  line: (name: string, brief: string): string => `${name}: ${brief}`,
};
