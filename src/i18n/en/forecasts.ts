export const forecasts = {
  open: 'Try moves',
  save: 'Save plan',
  playAndSave: 'Play and plan',
  drop: 'Drop plan',
  delete: 'Delete',
  howToPlay: 'Move for both sides. Only you see this, and nothing is played unless you tap Play.',
  howToSave: (lines: number, answers: number): string =>
    `Move for both sides. Only you see this. Save plan has your answers played for you: up to ${lines} lines of ${answers} answers.`,
  inOpening: 'Move for both sides. Only you see this. A plan can be saved once the opening is over.',
  tryOwn: 'Try a move of yours',
  tryTheirs: 'Try a move of theirs',
  ends: 'The game would end here.',
  saved: '**Your plan** (if they play → you answer):',
  unsaved: '**Not saved yet** (if they play → you answer):',
  justSaved: '✅ Plan saved. Any other reply, or a takeback, drops it.',
  dropped: 'Plan dropped. Nothing will be played for you.',
  outdated: 'That board was out of date, so nothing was done. This is the game now.',
  youPlayed: (move: string): string => `✅ You played **${move}** in the game.`,
  played: (moves: string): string => `⚡ Your plan played **${moves}**.`,
  answered: (who: string, moves: string): string => `⚡ ${who} answered at once: ${moves}`,
};

export const refusals = {
  'no-trying': 'Moves can be tried only in a game between people with a clock of an hour or more.',
  'forecast-in-opening': 'A plan can be saved once the opening is over.',
  'forecast-empty': 'There is nothing to save yet. Try a move of your opponent, and then your answer.',
};

export const limits = {
  'too-many-tried': (most: number): string =>
    `You have tried ${most} moves here, which is the limit. Delete some to make room.`,
  'forecast-too-wide': (most: number): string =>
    `A plan holds up to ${most} lines, so this one was not saved. Delete some, and save again.`,
  'forecast-too-long': (most: number): string =>
    `A line of a plan holds up to ${most} answers, so this plan was not saved. Delete its last moves, and save again.`,
};
