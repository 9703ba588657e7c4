/** Refusals that need nothing but their code. */
export const refusals = {
  'no-such-game': 'There is no game with that id here. `/games` lists yours.',
  'no-game': 'You have no running game in this channel. Start one with `/challenge` or `/computer`.',
  'no-game-here':
    'You have no running game in this channel. `/games` links to the ones you have elsewhere, and the `game` option reaches them from here.',
  'nothing-to-watch': 'No game is running in this channel. Start one with `/challenge` or `/computer`.',
  'player-not-playing': 'That person has no running game in this channel.',
  'not-a-player': 'You are not a player in this game. Start your own with `/challenge`.',
  'not-started': 'That game has not started: the challenge was not accepted.',
  stale: 'That board is out of date: the game has moved on. Use the latest board, or `/board` to bring it here.',
  'too-late': 'Too late: the time ran out, and the game is over.',
  'unknown-button': 'That button is not valid. `/board` shows the current game.',
  'unknown-command': 'That command is out of date. Reload Discord to get the current ones.',
  'self-challenge':
    'You cannot challenge yourself. Name someone else, leave `opponent` out to challenge anyone, or try `/computer`.',
  'bot-challenge': 'You cannot challenge another bot. Name a person, or play me with `/computer`.',
  'not-taking-challenges':
    'That person has turned challenges off. They can still accept an open challenge: leave `opponent` out.',
  'challenge-taken': 'That challenge has already been accepted.',
  'challenge-closed': 'That challenge is no longer open: it was declined or cancelled, or it lapsed.',
  'own-challenge': 'This is your own challenge. Wait for an answer, or tap Cancel.',
  'not-challenged': 'This challenge is not addressed to you. Start your own with `/challenge`.',
  'not-challenger': 'Only the challenger can cancel a challenge.',
  'not-your-challenge': 'That button is for the challenger. To play the computer yourself, use `/computer`.',
  'rated-color': 'Seats in a rated game are drawn at random. Leave `color` out.',
  'rated-computer': 'Games against the computer are not rated. Leave `rated` out.',
  'needs-server': 'That works only in a server that has added the bot.',
  'needs-manager': 'That needs the Manage Server permission.',
  'no-rematch': 'That game cannot have a rematch. Start a new one with `/challenge`.',
  'rematch-open': 'You have already asked for a rematch. It is waiting for an answer.',
  'nothing-to-undo': 'You have no move to take back.',
  'no-takebacks': 'Rated and tournament games have no takebacks.',
  'computer-plays-on': 'The computer does not agree to draws. Play on, `/undo`, or `/resign`.',
  'offer-open': 'An offer is already waiting for an answer. It lapses with the next move.',
  'offer-gone': 'That offer is no longer open: it was answered, or it lapsed with a move.',
  'own-offer': 'This is your own offer. Only your opponent can answer it.',
  'offer-repeated': 'That offer was just declined. You can ask again after the next move.',
  'no-hints': 'Hints are only for games against the computer.',
  'no-penalty': 'You have nothing to concede for this game.',
  'conceded-late': 'Too late: the 60 seconds are up. The dunce cap comes off by itself after a day.',
  'empty-concession': 'A concession needs a few words. Tap Concede to try again.',
  'bad-clock':
    'I could not read that clock. Type `10+5` (minutes each, plus seconds a move), or a time per move such as `30s/move` or `3d/move`.',
  'clock-range': 'A clock must give from 10 seconds to 14 days, such as `10+5` or `3d/move`.',
  'not-in-this-chat':
    'That person is not in this chat, so they would never see the challenge. Make it in a server channel or a DM that you share with them.',
  'nobody-here':
    'Nobody else is in this chat to see a challenge. Make it in a server channel or in a DM with a friend, or play `/computer` here.',
  'rematch-running': 'That rematch is already running. `/board` shows it.',
  'computer-clock': 'Games against the computer have no clock. Leave `clock` out.',
  'computer-games': 'The computer plays one game at a time, and Rematch keeps the score. Leave `games` out.',
  'rated-from': 'A game from a set position is never rated. Leave out `rated` or `from`.',
  'from-opening': 'A set position takes the place of an opening. Leave out `opening` or `from`.',
  'from-decided':
    "In that position the game is already over. Leave out the last moves, or put a move number after a game's id.",
  'from-running': 'That position belongs to a game that is still running. Start from it once that game is over.',
  'from-size': 'That position is on a board of another size. Leave `size` out.',
  'no-next-game': 'No game is waiting to begin: it has begun already, or the match is over.',
  'between-games': "That game is over, and the match's next one has not begun. Nothing was done.",
};

/** Refusals that name a limit. */
export const limits = {
  'too-many-kept': (most: number): string =>
    `You keep ${most} boards, which is the limit. To let one go, open it, tap Keep and clear its name.`,
  'text-too-long': (most: number): string => `That is longer than ${most} characters, which is the limit.`,
  'too-many-running': (most: number): string =>
    `You have ${most} running games, which is the limit. Finish one first: \`/games\` lists them.`,
  'too-many-challenges': (most: number): string =>
    `You have ${most} open challenges, which is the limit. Cancel one, or wait for an answer.`,
  'challenge-repeated': (most: number): string =>
    `You have challenged that person ${most} times in ten minutes, which is the limit. Try again later.`,
  'offers-spent': (most: number): string =>
    `You have made that offer ${most} times in this game without it being accepted, which is the limit.`,
  'from-too-far': (most: number): string => `That game ended at move ${most}. Give a move number from 1 to ${most}.`,
};

export const trouble = {
  notYourTurn: (who: string): string => `It is not your turn. The game is waiting for ${who}.`,
  ambiguousClock: (each: string, perMove: string): string =>
    `That clock could mean two things. Type \`${each}\` for that many minutes each, or \`${perMove}\` for that long on every move.`,
  unconfirmed:
    'That could not be confirmed just now. If it was a move, the board will be redrawn as soon as the outcome is known. Otherwise, try again in a moment.',
  hidden:
    'Discord showed that only to you, because you lack **Use External Apps** here. Ask a manager to allow it or to add me to the server, or play in a DM.',
  failed: 'Something went wrong on my side. No game was harmed. Please try again in a moment.',
};
