/** Discord shows these beside each command and option, and allows 100 characters each. */
export const commands = {
  options: {
    game: 'Which game, if you have several',
    rule: 'What wins and what is forbidden',
    opening: 'How the first moves are made',
    size: 'Points along each side, 5 to 20 (default 15)',
    clock: 'Such as 10+5 (minutes each, plus seconds a move) or 3d/move',
    dunce: 'Penalty game: the loser concedes gracefully or wears a dunce cap for a day',
  },
  challenge: {
    about: 'Challenge someone to five in a row',
    opponent: 'Who to play. Leave it out to let anyone accept',
    color: 'Your colour. Black opens (default: random)',
    rated: "Count the game in this server's ratings",
  },
  move: { about: 'Play your move', at: 'The point: a column letter and a row number, such as H8' },
  board: {
    about: 'Show how a game stands',
    player: "Show this person's game",
    text: 'Show the board as text, with the list of moves',
    numbers: 'Number the stones',
  },
  games: { about: 'List running and finished games', player: "List this person's games" },
  undo: { about: 'Ask to take back your last move' },
  draw: { about: 'Offer a draw' },
  resign: { about: 'Give up a game' },
  computer: {
    about: 'Play against the computer',
    level: 'How strongly it plays (default: Beginner)',
    color: 'Your colour. Black opens (default: Black)',
  },
  hint: { about: 'Get a suggestion in your game against the computer' },
  settings: {
    about: 'See or change your own settings',
    language: 'The language of my private replies to you',
    theme: 'How the board looks when it is your turn',
    confirm: 'Preview a tapped move, with arrows to adjust it, before it is played',
    reminders: 'Ping you when it is your turn, and when time runs short',
    challenges: 'Let others challenge you by name',
  },
  help: { about: 'Learn how to play, and each rule set and opening', topic: 'What to explain' },
};
