export const turns = {
  open: 'My turns',
  next: 'Next',
  skip: 'Skip',
  waiting: (count: number): string => `My turns: ${count} waiting`,
  none: 'Nothing waits for you. All your turns are played.',
  onlySkipped: (count: number): string => `Nothing else waits for you. Games that you skipped: ${count}.`,
  dm: 'a DM',
  untold: (where: string): string =>
    `⚠️ I cannot post in ${where}, so your opponent will not be told. Let them know yourself.`,
};

export const away = {
  about: 'Stop your clocks in slow games while you are away',
  days: 'For how many days, from now. 0 brings you back',
  until: (who: string, when: string): string => `🌴 ${who} is away until ${when}, and their clock stands still.`,
  invited: (who: string, when: string): string => `🌴 ${who} is away until ${when}.`,
  isAway: (when: string): string =>
    `🌴 **You are away until ${when}.** Your clocks stand still in games of an hour or more a move, and you get no reminders of them. Any move of yours ends this, and so does \`/away days:0\`.`,
  isHere: 'You are not away. `/away` with a number of `days` stops your clocks in games of an hour or more a move.',
  back: '**Welcome back.** Your clocks run again, and the time away that you did not use is given back.',
  left: (span: string, most: string): string => `Time away left: ${span} of ${most} a year.`,
  tooLong: 'That is more time away than you have left, so nothing has changed.',
  stopped: (count: number): string => `Games in which your clock is stopped: ${count}.`,
  tournament: (games: string): string => `⚠️ Tournament games are not paused: ${games}`,
  fast: (games: string): string => `⚠️ Games on a faster clock are not paused: ${games}`,
  late: (games: string): string => `⚠️ Your time had already run out in: ${games}`,
};
