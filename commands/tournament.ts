import { resolveSetup } from '../src/app/people/settings.js';
import { createTournament, VERDICTS } from '../src/app/tournaments/organise.js';
import { FORMATS, MAX_PLAYERS } from '../src/competition/index.js';
import { publicly } from '../src/discord/interactions/answer.js';
import type { Call } from '../src/discord/interactions/call.js';
import type { Command, Phrase, Reaction } from '../src/discord/interactions/command.js';
import { option, shared } from '../src/discord/interactions/define.js';
import type { CommandOptions } from '../src/discord/interactions/options.js';
import { suggestClocks, wantedSetup } from '../src/discord/play/setup.js';
import { actOnTournament, suggestTournaments, TOURNAMENT_TAPS } from '../src/discord/tournaments/deeds.js';
import { SIGN_UP } from '../src/discord/tournaments/news.js';

import { signUpMessage } from '../src/discord/tournaments/views/tournament.js';
import { type Catalogue, wordsIn } from '../src/i18n/index.js';
import { isRefusal } from '../src/rules/index.js';

/** A server's default clock is usually days a move, which would make a tournament last for months. */
const DEFAULT_CLOCK = '10+5';
const LONGEST_NAME = 60;
const MOST_ROUNDS = MAX_PLAYERS - 1;

async function create(call: Call, options: CommandOptions): Promise<Reaction> {
  const { app, serverId, place } = call;
  if (!serverId) return { refused: 'needs-server' };
  const setup = await resolveSetup(app, serverId, {
    ...wantedSetup(options),
    clock: options.string('clock') ?? DEFAULT_CLOCK,
  });
  if (isRefusal(setup)) return setup;
  const created = await createTournament(app, call.userId, {
    name:
      options
        .string('name')
        ?.replace(/[\s\p{Cc}]+/gu, ' ')
        .trim() || null,
    place: { ...place, guildId: serverId },
    threads: call.canMakeThread,
    format: options.choice('format', FORMATS) ?? 'swiss',
    rounds: options.integer('rounds') ?? null,
    variant: setup.variant,
    time: setup.time,
    rated: options.boolean('rated') ?? false,
  });
  if (isRefusal(created)) return created;
  const message = signUpMessage(wordsIn(place.language), { tournament: created, entrants: [], pairings: [] });
  return publicly(message, {
    subject: { display: SIGN_UP, id: created.id, guildId: serverId },
    slot: 'sign-up',
    look: { version: 1 },
  });
}

const say =
  (key: keyof Catalogue['commands']['tournament']): Phrase =>
  (words) =>
    words.commands.tournament[key];

const which = option.text('tournament', say('which'), { autocomplete: true });
const verdict = option.choice('result', say('verdict'), VERDICTS, (words, value) => words.tournaments.verdicts[value]);

export const tournament: Command = {
  name: 'tournament',
  about: say('about'),
  needs: 'server',
  options: [
    option.subcommand('create', say('create'), [
      option.text('name', say('name'), { max_length: LONGEST_NAME }),
      option.choice('format', say('format'), FORMATS, (words, format) => words.tournaments.formats[format]),
      option.integer('rounds', say('rounds'), 1, MOST_ROUNDS),
      shared.rule,
      shared.opening,
      shared.size,
      option.text('clock', say('clock'), { autocomplete: true }),
      option.boolean('rated', say('rated')),
    ]),
    ...(['join', 'leave', 'start', 'standings'] as const).map((name) => option.subcommand(name, say(name), [which])),
    option.subcommand('remove', say('remove'), [option.user('player', say('removed')), which]),
    option.subcommand('result', say('result'), [
      option.user('player', say('judged')),
      verdict,
      option.integer('round', say('round'), 1, MOST_ROUNDS),
      which,
    ]),
    option.subcommand('cancel', say('cancel'), [which]),
  ],
  suggest: { clock: suggestClocks, tournament: suggestTournaments },
  taps: TOURNAMENT_TAPS,

  run(call, options) {
    if (options.subcommand === 'create') return create(call, options);
    const args = ['player', 'result', 'round'].map((name) => options.string(name) ?? '');
    return actOnTournament(call, options.subcommand ?? '', options.string('tournament'), args);
  },
};
