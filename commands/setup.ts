import { annul, findAnnullable, latestResults } from '../src/app/people/annul.js';
import { changeGuildSettings, resolveSetup } from '../src/app/people/settings.js';
import { privately } from '../src/discord/interactions/answer.js';
import type { Call } from '../src/discord/interactions/call.js';
import type { Command, Reaction } from '../src/discord/interactions/command.js';
import { option, shared } from '../src/discord/interactions/define.js';
import type { CommandOptions } from '../src/discord/interactions/options.js';
import { suggestionsFrom } from '../src/discord/play/pick.js';
import { suggestClocks, wantedSetup } from '../src/discord/play/setup.js';
import { code, dotted, lines } from '../src/discord/posting/message.js';
import { describeVariant } from '../src/i18n/describe-rules.js';
import { writeTimeControl } from '../src/match/index.js';
import { isRefusal } from '../src/rules/index.js';

async function setDefaults({ app, words }: Call, serverId: string, options: CommandOptions): Promise<Reaction> {
  const setup = await resolveSetup(app, serverId, wantedSetup(options));
  if (isRefusal(setup)) return setup;
  const { variant, time } = setup;
  await changeGuildSettings(app, serverId, { variant, time });
  return privately({
    content: words.settings.defaults(dotted(describeVariant(words, variant), writeTimeControl(time))),
  });
}

async function setThreads(
  { app, words: { settings }, canMakeThread }: Call,
  serverId: string,
  options: CommandOptions,
): Promise<Reaction> {
  const threads = options.boolean('enabled') ?? true;
  await changeGuildSettings(app, serverId, { threads });
  return privately({
    content: threads ? lines(settings.threadsOn, !canMakeThread && settings.threadsForbidden) : settings.threadsOff,
  });
}

async function voidGame(call: Call, options: CommandOptions): Promise<Reaction> {
  const { app, words } = call;
  const stored = await findAnnullable(app, call, options.string('game') ?? '');
  if (isRefusal(stored)) return stored;
  return {
    kind: 'later',
    as: 'private',
    async work() {
      const refusal = await annul(app, stored.id);
      return refusal ?? { content: words.rulings.voided(code(stored.id)) };
    },
  };
}

export const setup: Command = {
  name: 'setup',
  about: (words) => words.commands.setup.about,
  needs: 'manager',
  options: [
    option.subcommand('defaults', (words) => words.commands.setup.defaults, [
      shared.rule,
      shared.opening,
      shared.size,
      shared.clock,
    ]),
    option.subcommand('threads', (words) => words.commands.setup.threads, [
      option.boolean('enabled', (words) => words.commands.setup.enabled),
    ]),
    option.subcommand('void', (words) => words.commands.void.about, [
      option.text('game', (words) => words.commands.void.game, { required: true, autocomplete: true }),
    ]),
  ],
  suggest: {
    clock: suggestClocks,
    game: async (call, typed) => suggestionsFrom(call, await latestResults(call.app, call), typed),
  },

  async run(call, options) {
    if (!call.serverId) return { refused: 'needs-server' };
    if (options.subcommand === 'void') return voidGame(call, options);
    return (options.subcommand === 'threads' ? setThreads : setDefaults)(call, call.serverId, options);
  },
};
