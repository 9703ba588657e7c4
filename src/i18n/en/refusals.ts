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

  // Plans
  'no-trying': 'Moves can be tried only in a game between people with a clock of an hour or more.',
  'forecast-in-opening': 'A plan can be saved once the opening is over.',
  'forecast-empty': 'There is nothing to save yet. Try a move of your opponent, and then your answer.',

  // Records, analysis and puzzles
  'analysis-gone': 'That analysis board is no longer kept, or is not open to you. `/analyse` opens a new one.',
  'analysis-full': 'This board holds as many moves as it can. Delete a branch, or export it and open a new one.',
  'branch-gone': 'That position has been deleted from the board meanwhile.',
  'game-line': "The game's own moves cannot be deleted, only its variations.",
  'may-not-delete':
    'Only whoever opened this board, the game’s players and the server’s managers can delete from it, or undo a deletion.',
  'nothing-deleted':
    'That deletion has been undone already, or another has followed it. Only the last one can be undone.',
  'no-such-study':
    'No board of that name is kept by you or in this channel. Pick one of the suggestions, or tap Keep on a board.',
  'study-alone': 'A kept board opens as it is. Leave out `game`, `record`, `file`, `rule` and `size`.',
  'study-name-taken': 'You already keep another board under that name. Choose a different one.',
  'study-name-missing': 'A board needs a name to be kept.',
  'comments-full':
    'This board holds as many comments as it can. Shorten some, or export it and open the file as a new board.',
  'still-running': 'That game is still being played. `/board` shows it, and it can be replayed once it is over.',
  'nothing-finished':
    'You have no finished game yet. Play one with `/challenge` or `/computer`, or give `/replay` a `record` or a `file`.',
  'import-gone': 'That imported record is no longer kept. Give it to `/replay` again.',
  'two-sources': 'Give only one of `game`, `record` and `file`.',
  'foreign-file': 'I only open files that were uploaded to Discord. Attach the file itself.',
  'download-failed': 'I could not fetch that file from Discord. Try attaching it again.',
  'no-moves': 'That game has no moves.',
  'live-position':
    'This is, follows from or is close to the position of a game that people are playing now, so I cannot help with it. Ask again once that game has moved on or ended.',
  'game-has-rule':
    'A game keeps the rule and size that it was played under. Leave out `rule` and `size`, or give its moves as `record`.',
  'players-share': 'That game was played elsewhere, so only its players can share it here.',
  'review-gone': 'That review is no longer kept. Ask for it again, and then share it.',
  'busy-drawing': 'I am busy drawing other animations. Try again in a minute.',
  'bad-puzzle': 'That button is not valid. `/puzzle` gives you a puzzle.',

  // Ratings
  'bot-stats': 'Bots have no record. To see how you fare against me, use `/stats` without `player`.',
  'own-opponent': 'A head-to-head needs two people. Name someone else as `opponent`.',
  'already-rated': 'That person has played a rated game in this rule set, so only games change their rating.',
  'bad-rating': 'A starting rating lies between 100 and 3500.',
  unratable: 'Only a person who is a member of this server can be given a rating.',
  'nothing-to-annul': 'That game has no result to annul.',

  // Tournaments
  'no-tournament': 'This server has no tournament yet. Open one with `/tournament create`.',
  'no-such-tournament': 'This server has no tournament with that id or name. Pick one from the suggestions.',
  'tournament-over': 'That tournament is over. Open a new one with `/tournament create`.',
  'tournament-full': 'That tournament is full: it has 128 players.',
  'already-entered': 'You have already joined this tournament.',
  'not-entered': 'You are not playing in this tournament.',
  'entry-closed': 'This format takes no new players once it has started.',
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
  'cannot-announce':
    'I cannot post the rounds in this channel. Give me **View Channel** and **Send Messages** here, or use another channel.',
  'too-many-tournaments':
    'You are organising 5 tournaments in this server, which is the limit. Finish or cancel one first.',
  'takes-no-rounds': 'In this format the field or the clock sets the number of rounds. Leave `rounds` out.',
  'takes-no-games': 'An arena pairs players for one game at a time. Leave `games` out.',
  'takes-no-length': 'Only an arena or a league has a `length`. This format ends after its last round.',
  'bad-break': 'Give `break` with its unit, such as `90s` or `10m`, up to a year.',
  'bad-length': 'Give `length` with its unit, such as `45m` or `6w`, up to a year.',
  'repeat-needs-start': 'A tournament that repeats needs a `start`, such as `friday 19:00`.',
  'league-full': 'That league is full: more players would mean too many games running at once.',
  'league-no-room': "This league's games could take you over the limit on running games. Finish some of yours first.",
  'knocked-out': 'You have been knocked out of this tournament.',
  'no-check-in': 'Check-in is not open for that tournament. You are entered.',
  'too-few-checked-in': 'A tournament needs at least 3 players who have checked in.',
  'only-organisers': 'In this server only the organiser role and managers can create a tournament.',
  'own-game': "Only a server manager can change the result of an organiser's own game.",
  'void-is-final': 'A server manager annulled that game, and that is final.',
  'which-round': 'That player has a bye or no game in this round. To change an earlier game, give its `round`.',
  'bracket-moved-on': 'The next round of the knockout has been paired, so that result can no longer change.',
  'already-paused': 'That tournament is paused already. `/tournament resume` carries on.',
  'not-paused': 'That tournament is not paused.',
  'nothing-to-pause': 'That tournament has not started, and waits for its organiser anyway.',
  'nothing-to-export': 'That tournament has had no games, so there is nothing to export.',
  'unreadable-period': 'I cannot read that period. Try `2027`, `2027-03`, `2027-Q1` or `6w`.',
  'unreadable-start':
    'I cannot read that start. Try `friday 19:00`, `in 2h`, `2027-03-05 19:00` or a Discord timestamp.',
  'ambiguous-date':
    'That date is ambiguous: either number could be the month. Name the month, or put the year first, as in `2027-03-05 19:00`.',
  'ambiguous-hour':
    'That hour is ambiguous. Write `07:30`, `19:30` or `7:30pm` for a time of day, or `in 7h` for a delay.',
  'ambiguous-day': 'That day is ambiguous. Give the date and the 24-hour time, as in `2027-03-05 01:00`.',
  'start-is-range':
    'That is a range of times. Give only when it starts, such as `19:00`. An offset is written `UTC-5`.',
  'start-needs-time': 'That start has a day but no time. Add one, such as `19:00`.',
  'no-such-day': 'The calendar has no such day.',
  'wrong-weekday': 'That date does not fall on that day of the week. Give just one of the two.',
  'clock-change': 'That time is ambiguous: the clocks change then, and skip it or show it twice. Pick another hour.',
  'start-past': 'That start is in the past. Check the date and the `timezone`, which is UTC unless you give one.',
  'start-too-far': 'That start is more than ten years away.',
  'unknown-timezone':
    'I do not know that time zone. Pick one from the suggestions, or give a name such as `Europe/Berlin` or an offset such as `UTC+2`.',
  'ambiguous-timezone':
    'That abbreviation is ambiguous: several time zones use it. Name a city, such as `America/Chicago` or `Asia/Shanghai`.',
  'role-unfit': 'That role cannot be given or taken away: everyone has it, or an integration manages it. Pick another.',
  'role-too-strong':
    'That role has moderation permissions, which winning a tournament must not give. Pick one without them.',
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
  'too-many-tried': (most: number): string =>
    `You have tried ${most} moves here, which is the limit. Delete some to make room.`,
  'forecast-too-wide': (most: number): string =>
    `A plan holds up to ${most} lines, so this one was not saved. Delete some, and save again.`,
  'forecast-too-long': (most: number): string =>
    `A line of a plan holds up to ${most} answers, so this plan was not saved. Delete its last moves, and save again.`,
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
