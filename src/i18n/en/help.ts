export const help = {
  pick: 'Learn about…',
  play: {
    title: 'How to play',
    text: `Two players take turns placing stones, Black first. The first to get **five in a row**, across, down or diagonally, wins.

1. Tap Play below, or use \`/play\`, for a game against someone or the computer. \`/challenge\` and \`/computer\` let you set the terms.
2. To move, tap a column letter under the board, then the point. Or type \`/move H8\`: the column's letter, then the row's number. \`/move 3 12\` is row 3, column 12.
3. \`/board\` shows how a game stands, and \`/games\` lists yours.

In the picture, Black has won. Pick a topic below for the other commands, the rule sets and the openings.`,
  },
  more: {
    title: 'More ways to play',
    text: `\`/settings picker:pad\` puts the points near the play under the board, so that most moves take one tap. \`/settings confirm:True\` shows each tapped move before it is played.

\`/challenge games:4\` plays a match, with the seats swapping. Rematches keep a running score too.

\`thread:True\` gives a game a thread of its own, and only its result reaches the channel.

\`from\` starts an unrated game from moves, a link or a finished game's id, which a move number may follow.

Where a board has an Open board button, it leads to a live board, on which you tap the point itself.`,
  },
  commands: { title: 'All commands' },
  clocks: {
    title: 'Clocks',
    text: `\`clock:10+5\` gives each player 10 minutes, plus 5 seconds for every move made. \`clock:30s/move\` or \`clock:3d/move\` gives that long for each move. Anything from 10 seconds to 14 days works, and the default is \`3d/move\`.

Whoever runs out of time loses. Time while I was offline is given back. On clocks of an hour or more I remind you at half the time and with a tenth left, unless you turn that off in \`/settings\`.`,
  },
  study: {
    title: 'Getting better',
    text: `\`/computer\` plays you at six levels. There, \`/hint\` suggests a move and \`/undo\` needs no consent.

\`/replay\` steps through a finished game, or a record that you paste or upload. Its Review button finds the move that lost and the wins that were missed. \`/export\` saves a game as a record, a picture or an animation.

\`/puzzle\` gives the day's puzzle. Solve it day after day to build a streak.

\`/computer level:even\` adapts to you, so that you win about half. \`/settings threats:True\` marks open threes and fours while you learn. \`/analyse\` opens a board where the channel can try variations and ask the engine.`,
  },
  clubs: {
    title: 'Ratings and tournaments',
    text: `\`/challenge rated:True\` plays for a rating in this server, with random seats and no takebacks. \`/stats\` and \`/leaderboard\` show the figures.

\`/tournament create\` opens a Swiss or a round robin for 3 to 128 players. They tap Join and the organiser taps Start. After that I pair each round by myself, and ping you when your game begins.

A server manager can set the defaults, give each game a thread, or annul a game with \`/setup\`.

\`format\` also offers a knockout, a league and an arena. With \`start\` and \`repeat\`, an event runs with no organiser at hand. \`/tournament list\` shows the events, and \`/tournament season\` adds them up. \`/setup\` also sets the language, the organisers' and champion's roles, and a channel for the daily puzzle.`,
  },
  /** Plain text, since the terminal game shows them too. Each `example` describes a drawing. */
  rules: {
    freestyle: {
      text: 'Five or more in a row wins. Nothing is forbidden.',
      example: 'Black has six in a row, which wins too.',
    },
    standard: {
      text: 'Exactly five in a row wins. Six or more is legal, but does not win.',
      example: "Black's six did not win. White's five did.",
    },
    renju: {
      text: 'Played on 15×15. Black wins with exactly five, White with five or more. To offset moving first, Black may not make an overline (six or more), a double-four or a double-three, unless the same move makes five. A four is one stone short of five. A three is one legal stone short of a four that is open at both ends. After the opening a player may pass, and two passes in a row draw.',
      example:
        'The marked points are forbidden to Black: a double-three (top left), a double-four (top right) and an overline (bottom).',
    },
    caro: {
      text: "Exactly five in a row wins, unless the opponent's stones touch both of its ends. The edge of the board does not block.",
      example: "Black's five is blocked at both ends and did not win. White's is blocked at one end only, and won.",
    },
    omok: {
      text: 'Exactly five in a row wins. Neither player may make a double-three: two lines at once that could each become a four open at both ends. After the opening a player may pass, and two passes in a row draw.',
      example: 'White may not play the marked point, which would make two open threes at once.',
    },
  },
  openings: {
    free: {
      text: 'No limits: Black plays first, anywhere. It is the simplest way, and it favours Black.',
      example: 'A common start, near the centre.',
    },
    pro: {
      text: 'Black opens on the centre. White replies anywhere. Black’s second stone must go outside the central 5×5. For odd sizes from 9.',
      example: 'Black’s second stone may not go on the shaded points.',
    },
    'long-pro': {
      text: 'Black opens on the centre. White replies anywhere. Black’s second stone must go outside the central 7×7. For odd sizes from 9.',
      example: 'Black’s second stone may not go on the shaded points.',
    },
    swap: {
      text: 'The opener places three stones: black, white, black. The other player picks a colour, and White moves next. So the opener should make the position fair.',
      example: 'Three stones are down, and the other player now picks a colour.',
    },
    swap2: {
      text: 'The opener places three stones: black, white, black. The other player takes White, takes Black, or adds a white and a black stone and lets the opener pick. White moves next.',
      example: 'The other player has added stones 4 and 5, so the opener picks a colour.',
    },
    'soosyrv-8': {
      text: 'For Renju. The opener places three stones: on the centre, within the central 3×3, and within the central 5×5. The other player picks a colour. White plays move 4 anywhere and names a number from 1 to 8. Whoever holds Black picks a colour. Black offers that many fifth moves, no two alike under rotation or mirroring. White keeps one and plays move 6.',
      example: 'White named 3, and now keeps one of the three offered moves.',
    },
    'taraguchi-10': {
      text: 'For Renju. Moves 1 to 3 go on the centre, within the central 3×3, and within the central 5×5; after each, the other player picks a colour. Move 4 goes within the central 7×7. Then whoever holds Black either picks a colour, after which Black plays move 5 within the central 9×9 and the other player picks a colour; or keeps Black and offers ten fifth moves, of which White keeps one. White plays move 6.',
      example: 'Move 4 must go within the central 7×7.',
    },
  },
  ruleTopic: (name: string): string => `Rule: ${name}`,
  openingTopic: (name: string): string => `Opening: ${name}`,
  tryIt: (command: string): string => `Try it: \`${command}\``,
};
