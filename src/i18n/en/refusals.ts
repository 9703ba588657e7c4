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

  'still-running': 'That game is still being played. `/board` shows it, and it can be replayed once it is over.',
  'nothing-finished':
    'You have no finished game yet. Play one with `/challenge` or `/computer`, or give `/replay` a `record` or a `file`.',
  'import-gone': 'That imported record is no longer kept. Give it to `/replay` again.',
  'two-sources': 'Give only one of `game`, `record` and `file`.',
  'foreign-file': 'I only open files that were uploaded to Discord. Attach the file itself.',
  'download-failed': 'I could not fetch that file from Discord. Try attaching it again.',
  'no-moves': 'That game has no moves.',
  'live-position':
    'This game passes through the current position of a game that people are playing now, so I cannot review it. Ask again once that game has moved on or ended.',
  'cannot-attach':
    'I need the Attach Files permission in this channel to send that. Ask a manager for it, try another channel, or export the move list.',
  'bad-puzzle': 'That button is not valid. `/puzzle` gives you a puzzle.',

  'bot-stats': 'Bots have no record. To see how you fare against me, use `/stats` without `player`.',
  'own-opponent': 'A head-to-head needs two people. Name someone else as `opponent`.',
  'nothing-to-annul': 'That game has no result to annul.',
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
  'cannot-attach-data': 'I cannot send files in this channel. Use `/privacy export` where I have **Attach Files**.',
};

/** Refusals that name a limit. */
export const limits = {
  'too-many-running': (most: number): string =>
    `You have ${most} running games, which is the limit. Finish one first: \`/games\` lists them.`,
  'too-many-challenges': (most: number): string =>
    `You have ${most} open challenges, which is the limit. Cancel one, or wait for an answer.`,
  'challenge-repeated': (most: number): string =>
    `You have challenged that person ${most} times in ten minutes, which is the limit. Try again later.`,
  'offers-spent': (most: number): string =>
    `You have made that offer ${most} times in this game without it being accepted, which is the limit.`,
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
