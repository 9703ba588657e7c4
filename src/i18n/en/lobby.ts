export const lobby = {
  about: 'Start here: play someone or the computer, learn, or solve a puzzle',
  /** On a person's menu, where Discord allows 32 characters. */
  menu: 'Challenge to Gomoku',
  buttons: {
    play: 'Play',
    someone: 'Play someone',
    computer: 'Play the computer',
    learn: 'Learn',
    puzzle: 'Puzzle',
    pingMe: 'Ping me',
    pingsOn: 'Ping me: on',
    stopPings: 'Stop pings',
  },
  welcome:
    '**Gomoku is here.** Get five in a row before your opponent does. Tap Play for a game against someone or the computer, or use `/play` in any channel.',
  heading: '**Gomoku.** Five in a row wins.',
  waiting: (where: string): string =>
    `**Your challenge is open in ${where}.** I will ping you when it is taken. It stays open if you play the computer or a puzzle meanwhile.`,
  challenges: 'Waiting for a game:',
  yourColor: (color: string): string => `you play ${color}`,
  more: (count: number): string => `And ${count} more.`,
  gone: 'That challenge is no longer open.',
  found: (who: string, where: string): string => `**You are playing ${who}.** The board is in ${where}.`,
  foundInThread: (who: string, where: string): string =>
    `**You are playing ${who}.** The game gets a thread, which is linked here: ${where}`,
  staysOpen: 'Your challenge stays open, and I will ping you when it is taken.',
  pingsOn: (minutes: number, most: number): string =>
    `I ping you when someone seeks a game in this channel, at most once in ${minutes} minutes. One tap turns it off, and it ends after ${most} ignored pings in a row.`,
  pingsOff: 'I will not ping you about games in this channel. `/play` turns it on again.',
  pinged: (people: string): string => `You asked to be pinged: ${people}`,
  taken: (who: string): string => `${who}, your challenge was accepted.`,
};
