import { AWAY_DAYS_A_YEAR, awayStatusOf, awayUntil, goAway } from '../src/app/matches/away.js';
import type { Command } from '../src/discord/interactions/command.js';
import { option } from '../src/discord/interactions/define.js';
import { awayMessage } from '../src/discord/play/views/away.js';

export const away: Command = {
  name: 'away',
  about: (words) => words.away.about,
  options: [option.integer('days', (words) => words.away.days, 0, AWAY_DAYS_A_YEAR)],
  run: async (call, options) => ({
    // It has up to a hundred clocks to stop.
    kind: 'later',
    as: 'private',
    async work() {
      const { app, words, profile } = call;
      const days = options.integer('days');
      const wasAway = awayUntil(profile, app.clock.now()) !== null;
      const refusal = days === undefined ? null : await goAway(app, call, days);
      return awayMessage(words, await awayStatusOf(app, call), { wasAway, isRefused: refusal !== null });
    },
  }),
};
