/** `gomoku play`. Plain text. The words that players type (`undo`, `pass`, `size`…) are English in every language. */
export const terminal = {
  title: 'Gomoku',
  tagline: 'Five in a row',
  goodbye: 'Thanks for playing.',
  menu: { resume: 'Resume the game', play: 'Play', settings: 'Settings', rules: 'Rules', quit: 'Quit' },
  howToPlay:
    'Two players take turns placing stones, Black first. The first to get five in a row, across, down or diagonally, wins. A full board is a draw. A point is named by its column letter and its row number, such as H8.',

  player: (number: number): string => `Player ${number}`,
  settings: {
    rule: 'Rule set',
    opening: 'Opening',
    size: 'Board size',
    opponent: 'Opponent',
    color: 'Player 1’s colour',
    name1: 'Player 1’s name',
    name2: 'Player 2’s name',
  },
  person: 'Another person',
  about: {
    size: 'Renju is played on 15×15. The Pro openings need an odd size from 9.',
    opponent: 'Play another person at this keyboard, or the computer at one of six levels.',
    color: 'Black opens. Some openings then let the players swap colours.',
    name: (most: number): string => `Up to ${most} characters. Leave it empty for no name.`,
  },
  adjusted: (variant: string): string => `Other settings changed to go with that: ${variant}.`,
  nextGame: 'Changes apply from the next game.',
  notAValue: (values: string): string => `That setting takes one of: ${values}.`,
  badName: {
    long: (most: number): string => `That name is too long. It can have up to ${most} characters.`,
    control: 'A name cannot hold control or escape characters.',
    same: 'The two players cannot have the same name.',
  },

  did: {
    play: (who: string, points: string): string => `${who} played ${points}.`,
    pass: (who: string): string => `${who} passed.`,
    choose: (who: string, choice: string): string => `${who} chose: ${choice}.`,
    count: (who: string, count: number): string => `${who} set the number of fifth moves to ${count}.`,
    offer: (who: string, points: string): string => `${who} offered ${points}.`,
    keep: (who: string, point: string): string => `${who} kept ${point}.`,
  },
  undone: (moves: string): string => `Taken back: ${moves}.`,
  nothingToUndo: 'There is nothing to undo.',
  wins: (who: string, color: string): string => `${who} (${color}) wins!`,
  playAgain: 'Play again? (y/n)',
  prompt: 'Move:',
  marks: {
    last: 'last move',
    winning: 'winning line',
    barred: 'forbidden',
    offered: 'offered',
    shaded: 'not allowed now',
  },

  keyNames: { arrows: 'Arrows', space: 'Space' },
  /** What a key does, in a word or two. */
  keys: {
    move: 'move the cursor',
    place: 'place a stone',
    type: 'type a point',
    select: 'select',
    confirm: 'confirm',
    change: 'change',
    edit: 'edit',
    cancel: 'cancel',
    scroll: 'scroll',
    undo: 'undo',
    pass: 'pass',
    rules: 'rules',
    again: 'play again',
    menu: 'menu',
    back: 'back',
    quit: 'quit',
  },

  /** For piped input and terminals that can only print lines. */
  lines: {
    start: (example: string): string => `Type a number from the menu, or a first move such as ${example}.`,
    help: (example: string): string =>
      `Type a point such as ${example}, or one of: undo, pass, board, new, settings, rules, help, quit.`,
    howToSet: 'To change a setting, type its word and a value, such as: size 9',
    answers: (words: string): string => `Type one of: ${words}.`,
    running: 'A game is under way. Type new to start another.',
  },
};
