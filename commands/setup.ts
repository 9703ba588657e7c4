import { annul, latestResults } from '../src/app/people/annul.js';
import { changeGuildSettings, resolveSetup } from '../src/app/people/settings.js';
import { privately } from '../src/discord/interactions/answer.js';
import type { Call } from '../src/discord/interactions/call.js';
import type { Command, Reaction, SetupSubcommand } from '../src/discord/interactions/command.js';
import { option, shared } from '../src/discord/interactions/define.js';
import type { CommandOptions } from '../src/discord/interactions/options.js';
import { RATING_SETUP } from '../src/discord/people/setup.js';
import { suggestionsFrom } from '../src/discord/play/pick.js';
import { suggestClocks, wantedSetup } from '../src/discord/play/setup.js';
import { describeTime } from '../src/discord/play/views/terms.js';
import { code, dotted, lines } from '../src/discord/posting/message.js';
import { PUZZLE_SETUP } from '../src/discord/puzzles/daily.js';
import { CLUB_SETUP } from '../src/discord/tournaments/setup.js';
import { describeVariant } from '../src/i18n/describe-rules.js';
import { LANGUAGES, TRANSLATIONS } from '../src/i18n/index.js';
import { isRefusal } from '../src/rules/index.js';

async function setDefaults(call: Call, serverId: string, options: CommandOptions): Promise<Reaction> {
  const { app, words } = call;
  const setup = await resolveSetup(app, serverId, wantedSetup(options));
  if (isRefusal(setup)) return setup;
  const { variant, time } = setup;
  const saved = await changeGuildSettings(app, call, { variant, time });
  if (isRefusal(saved)) return saved;
  return privately({
    content: words.settings.defaults(dotted(describeVariant(words, variant), describeTime(words, time))),
  });
}

async function setThreads(call: Call, _serverId: string, options: CommandOptions): Promise<Reaction> {
  const say = call.words.settings;
  const saved = await changeGuildSettings(call.app, call, { threads: options.boolean('enabled') ?? true });
  if (isRefusal(saved)) return saved;
  return privately({
    content: saved.threads ? lines(say.threadsOn, !call.canMakeThread && say.threadsForbidden) : say.threadsOff,
  });
}

const LANGUAGE_CHOICES = ['auto', ...LANGUAGES] as const;

async function setLanguage(call: Call, _serverId: string, options: CommandOptions): Promise<Reaction> {
  const say = call.words.serverLanguage;
  const chosen = options.choice('language', LANGUAGE_CHOICES);
  const saved = await changeGuildSettings(
    call.app,
    call,
    chosen ? { language: chosen === 'auto' ? undefined : chosen } : {},
  );
  if (isRefusal(saved)) return saved;
  return privately({ content: saved.language ? say.set(`**${TRANSLATIONS[saved.language].name}**`) : say.automatic });
}

async function voidGame(call: Call, _serverId: string, options: CommandOptions): Promise<Reaction> {
  const { rulings } = call.words;
  return {
    kind: 'later',
    as: 'private',
    async work() {
      const annulled = await annul(call.app, call, options.string('game') ?? '');
      if (isRefusal(annulled)) return annulled;
      return { content: ((await annulled.ratingsMended()) ? rulings.voided : rulings.mending)(code(annulled.id)) };
    },
  };
}

const SUBCOMMANDS: readonly SetupSubcommand[] = [
  {
    definition: option.subcommand('defaults', (words) => words.commands.setup.defaults, [
      shared.rule,
      shared.opening,
      shared.size,
      shared.clock,
    ]),
    run: setDefaults,
  },
  {
    definition: option.subcommand('threads', (words) => words.commands.setup.threads, [
      option.boolean('enabled', (words) => words.commands.setup.enabled),
    ]),
    run: setThreads,
  },
  {
    definition: option.subcommand('language', (words) => words.commands.setup.language, [
      option.choice(
        'language',
        (words) => words.commands.setup.chosenLanguage,
        LANGUAGE_CHOICES,
        (words, language) => (language === 'auto' ? words.settings.automatic : TRANSLATIONS[language].name),
      ),
    ]),
    run: setLanguage,
  },
  {
    definition: option.subcommand('void', (words) => words.commands.void.about, [
      option.text('game', (words) => words.commands.void.game, { required: true, autocomplete: true }),
    ]),
    run: voidGame,
  },
  RATING_SETUP,
  ...CLUB_SETUP,
  PUZZLE_SETUP,
];

export const setup: Command = {
  name: 'setup',
  about: (words) => words.commands.setup.about,
  needs: 'manager',
  options: SUBCOMMANDS.map(({ definition }) => definition),
  suggest: {
    clock: suggestClocks,
    game: async (call, typed) => suggestionsFrom(call, await latestResults(call.app, call), typed),
  },

  async run(call, options) {
    const subcommand = SUBCOMMANDS.find(({ definition }) => definition.name === options.subcommand) ?? SUBCOMMANDS[0];
    return call.serverId ? subcommand.run(call, call.serverId, options) : { refused: 'needs-server' };
  },
};
