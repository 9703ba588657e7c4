export const lessons = {
  command: {
    about: 'Learn the game in short lessons, played on a board',
    lesson: 'Which lesson (default: go on where you stopped)',
  },
  texts: {
    five: {
      title: 'Five in a row',
      text: 'Players take turns to place one stone on a crossing. The first with five in a row, across, down or slantwise, wins.',
    },
    four: {
      title: 'Blocking a four',
      text: 'A four needs just one more stone to be five. Unless you can make five yourself, block it at once.',
    },
    'open-four': {
      title: 'The open four',
      text: 'An open four has room at both ends. Only one end can be blocked, so it wins.',
    },
    'open-three': {
      title: 'The open three',
      text: "An open three is three in a row with room to become an open four. Make one to attack, and block your opponent's at once.",
    },
    'broken-three': {
      title: 'The broken three',
      text: 'A broken three has a gap, and filling it makes an open four. Block it in the gap or at either end.',
    },
    'four-three': {
      title: 'Four-three',
      text: 'One stone can make a four and an open three together. The four must be blocked, and then the three becomes an open four.',
    },
    'double-three': {
      title: 'Double three',
      text: 'One stone can make two open threes together. Only one can be blocked, and the other becomes an open four.',
    },
    'double-four': {
      title: 'Double four',
      text: 'One stone can make two fours together. Only one can be blocked, and the other becomes five.',
    },
    'run-of-fours': {
      title: 'A run of fours',
      text: 'Each four forces a block, so the turn stays yours. Make one after another, until a stone makes two threats at once.',
    },
    'counter-four': {
      title: 'Defending with a four',
      text: 'When one block is not enough, look for a block that also makes a four. Your opponent must answer it, which gives you another move.',
    },
    renju: {
      title: "Renju's forbidden points",
      text: 'In renju, Black may not make a double three, a double four or six in a row. Black wins by four-three, and White can aim a four at a forbidden point.',
    },
    swap2: {
      title: 'Why swap2 exists',
      text: 'With free play, Black can always force a win. In swap2 one player sets out the first stones and the other may pick a colour, so an unfair start backfires.',
    },
  },
  youAre: { black: 'You are Black.', white: 'You are White.' },
  tasks: {
    five: 'Make five in a row.',
    'open-four': 'Make an open four.',
    'double-four': 'Make a double four.',
    block: 'Stop the five.',
    'open-three': 'Make an open three.',
    'broken-three': 'Make a broken three.',
    defend: 'Stop the attack.',
    win: 'Win with threats.',
    take: 'Your opponent set out the last two stones, and White moves next. Pick your colour.',
  },
  next: 'Next',
  again: 'Try again',
  play: 'Play the computer',
  pick: 'Take a lesson',
  right: (move: string): string => `${move} is right.`,
  reply: (move: string): string => `Your opponent replies at ${move}.`,
  wins: 'The numbers show how it wins.',
  barredBlock: (move: string): string => `The only block, ${move}, is forbidden to Black.`,
  loses: 'The numbers show how you lose.',
  tooSlow: (move: string): string => `${move} does not stop the attack.`,
  held: (move: string): string => `After the reply at ${move}, your attack is over.`,
  quiet: (move: string): string => `${move} threatens nothing, so your opponent has time to defend.`,
  otherShape: 'That is not the shape to make here.',
  noShape: (move: string): string => `${move} does not make that shape.`,
  undecided: (move: string): string => `I could not tell whether ${move} works. Look for a simpler move.`,
  tookWinner: 'Yes: Black wins from here, as the numbers show. That is why openers keep it even.',
  tookLoser: 'White loses from here, as the numbers show. The choice was yours, so take the better side.',
  finished: 'That ends this lesson.',
  end: (count: number, total: number): string =>
    `You have finished ${count} of ${total} lessons. Now try them in a game!`,
};
