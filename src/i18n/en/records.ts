import { names } from './names.js';

export const records = {
  tooBig: (megabytes: number): string => `This is over ${megabytes} MB, which is too big for a game record.`,
  tooDeep: (most: number): string => `The variations are nested more than ${most} deep.`,
  tooManyGames: (most: number): string => `This holds more than ${most} games. Split it into smaller files.`,
  empty: 'The record is empty.',
  notARecord:
    'No game found. I read move lists (h8 i9 j10), links that hold their moves, SGF, psq, PlayOK text, C5, RenLib .lib and Yixin .sav or .pos.',
  otherFormat: {
    picture: 'This is a picture, not a game record. Send the game as SGF or as a move list.',
    document: 'This is a document, not a game record. Paste its moves, or save it as plain text.',
    archive: 'This is an archive. Unpack it and send one record from it.',
    binary: 'This is a binary file that I do not know. Export the game from its program as SGF.',
    rec: 'This is a Piskvork .rec file, which does not state its board. Open it in Piskvork and save it as psq.',
    rif: 'This is a RenjuNet .rif database, whose terms do not allow its use in online systems. Send a game of your own as SGF or as a move list.',
  },
  linkWithoutMoves:
    'I found no moves in that link, and I never open links. Paste the moves, or save the game and send the file.',
  damaged: {
    renlib: 'This RenLib library is cut off or damaged. Open it in RenLib and save it again.',
    sav: 'This Yixin .sav file does not hold as many moves as it says. Save it again.',
    link: 'This link is cut off or damaged. Copy it again, whole.',
  },
  cutOff: 'The SGF is cut off: a bracket is never closed.',
  badSize: (size: string, least: number, most: number): string =>
    `The board size is "${size}", but a board is square, from ${least}x${least} to ${most}x${most}.`,
  ruleSize: (rule: string, needs: number, size: number): string =>
    `${rule} is played on ${needs}x${needs}, and this board is ${size}x${size}. Choose another rule.`,
  setupStones: 'The record sets up or removes stones in a way that no order of moves gives.',
  sideToMove: (color: string, rule: string): string =>
    `With these stones, ${color} can be to move only after a pass, and ${rule} has no passing. Choose Renju or Omok.`,
  unreadableMove: (number: number, text: string): string =>
    `Move ${number} cannot be read: "${text}" is not a point such as H8.`,
  outOfTurn: (number: number, color: string): string => `Move ${number} is by ${color}, out of turn.`,
  illegalMove: (number: number, move: string, cause: string): string =>
    `Move ${number} (${move}) is illegal: ${cause}.`,
  taken: 'that point is taken',
  offBoard: (size: number): string => `it is off the ${size}x${size} board. Give the size if the record has none`,
  gameOver: (rule: string): string => `the game was already over under ${rule}. Give the rule if it was another`,
  barred: (kind: string, rule: string): string => `${kind} is forbidden under ${rule}`,
  noPassing: (rule: string): string => `${rule} has no passing. Give the rule if it was another`,
  earlyPass: 'nobody may pass until three stones are down',
  inGame: (game: number, fault: string): string => `Game ${game}: ${fault}`,
  cannotHoldPass: (format: string, number: number): string =>
    `Move ${number} is a pass, which ${format} cannot hold. Use SGF or a move list.`,
  illegalLeftOut: (moves: number): string =>
    `Moves left out of the variations as illegal, or as following an illegal one: ${moves}.`,
  excessLeftOut: (moves: number, most: number): string =>
    `Moves left out of the variations, since a game holds at most ${most}: ${moves}.`,
  declaredWin: {
    resign: (color: string): string => `The record says that ${color} won by resignation.`,
    timeout: (color: string): string => `The record says that ${color} won on time.`,
    forfeit: (color: string): string => `The record says that ${color} won by forfeit.`,
    unstated: (color: string): string => `The record says that ${color} won.`,
  },
  declaredDraw: 'The record says that it was a draw.',
  namesOmitted: (colors: string): string => `The file has no name for ${colors}.`,
  setupFive: 'The stones that the record sets up already hold a five.',
  answerKey:
    'These points look like the answers to puzzles, not a game from the empty board. If they are a game, put “Moves:” before them.',
  tooMuchToRead: 'This record takes too much time or memory to read. Split it into smaller files.',
  busyReading: 'I am reading other large files. Try again in a minute.',
  unreadText: (text: string): string =>
    `I cannot read "${text}", and it may hold stones, so the game could come out wrong. Save the game again as plain SGF, or send its moves.`,
  cannotHoldSetup: (format: string): string =>
    `This game starts from stones that were set up, which ${format} cannot hold. Use SGF or a move list.`,
  ruleAssumed: (rule: string): string => `The record names no rule, so ${rule} was assumed.`,
  notesLeftOut: (count: number): string =>
    `Positions whose comments and marks were left out for want of room: ${count}.`,
  passedOver: (text: string): string => `I passed over "${text}", which I cannot read. Check that no stone is missing.`,
  onlySgfNotes: 'Only SGF holds the comments and marks.',
  onlySgfSetup: 'Here the stones that were set up count as moves. SGF keeps them apart.',
  noResultIn: (format: string): string => `The result was not decided on the board, so ${format} cannot hold it.`,
  copyTerms:
    'Copy the line in braces with the moves: it holds the rule, size and result, which the moves alone do not.',
  setPosition: (color: string): string => `The set position. ${color} to move.`,
  notes: (count: number): string => `Positions with comments or marks: ${count}`,

  ...names.colors,
  ...names.rules,
  overline: 'an overline',
  'double-four': 'a double-four',
  'double-three': 'a double-three',
  psq: 'a psq file',
  gomocalc: 'a Gomocalc link',

  standardInput: 'standard input',
  noSuchFile: 'There is no such file or folder.',
  isFolder: 'This is a folder, not a file.',
  noPermission: 'Permission denied.',
  gameOfFile: (file: string, game: number): string => `${file}, game ${game}`,
  summary: (rule: string, size: number, moves: number): string =>
    `${rule}, ${size}x${size}, ${moves} ${moves === 1 ? 'move' : 'moves'}`,
  player: (color: string, name: string): string => `${color}: ${name}`,
  moves: (moves: string): string => `Moves: ${moves}`,
  variations: (count: number): string => `Moves in variations: ${count}`,
  winsByFive: (color: string, from: string, to: string): string => `${color} wins with the line ${from} to ${to}.`,
  winsByBar: (color: string, point: string, kind: string): string => `${color} wins: ${point} is forbidden as ${kind}.`,
  drawByFullBoard: 'A draw: the board is full.',
  drawByPasses: 'A draw: both players passed.',
  toMove: (color: string): string => `${color} to move.`,
  barredPoint: (point: string, kind: string): string => `${point} is forbidden as ${kind}.`,
  imageWritten: (file: string): string => `Image written to ${file}`,
};
