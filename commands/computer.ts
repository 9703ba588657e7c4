import type { ComputerRequest } from '../src/app/matches/computer.js';
import { abandonComputerGame } from '../src/app/matches/computer.js';
import { resolveSetup } from '../src/app/people/settings.js';
import type { Command } from '../src/discord/interactions/command.js';
import { COLOR_CHOICES, option, shared } from '../src/discord/interactions/define.js';
import { playComputer } from '../src/discord/play/computer.js';
import { gameTap } from '../src/discord/play/pick.js';
import { wantedSetup } from '../src/discord/play/setup.js';
import { LEVELS } from '../src/engine/levels.js';
import { isRefusal, VARIANTS } from '../src/rules/index.js';

/** Reads back what the Replace button carries. */
function gameFrom([levelName, rule, opening, size, colorName, dunce]: readonly string[]): ComputerRequest | null {
  const level = LEVELS.find((known) => known === levelName);
  const color = COLOR_CHOICES.find((known) => known === colorName);
  const variant = VARIANTS.find(
    (known) => known.rule === rule && known.opening === opening && known.size === Number(size),
  );
  return level && color && variant ? { level, variant, color, dunce: dunce === '1' } : null;
}

export const computer: Command = {
  name: 'computer',
  about: (words) => words.commands.computer.about,
  options: [
    option.choice(
      'level',
      (words) => words.commands.computer.level,
      LEVELS,
      (words, level) => words.names.levels[level],
    ),
    shared.rule,
    shared.opening,
    shared.size,
    shared.color((words) => words.commands.computer.color),
    shared.dunce,
  ],

  async run(call, options) {
    const setup = await resolveSetup(call.app, call.serverId, wantedSetup(options));
    if (isRefusal(setup)) return setup;
    return playComputer(call, {
      level: options.choice('level', LEVELS) ?? 'beginner',
      variant: setup.variant,
      color: options.choice('color', COLOR_CHOICES) ?? 'black',
      dunce: options.boolean('dunce') ?? false,
    });
  },

  taps: {
    replace: gameTap(async (call, stored, args) => {
      const game = gameFrom(args);
      if (!game || stored.match.terms.level === null) return { refused: 'unknown-button' };
      return (await abandonComputerGame(call.app, call, stored)) ?? playComputer(call, game);
    }),
  },
};
