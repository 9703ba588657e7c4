import { readId } from '../src/app/matches/lookup.js';
import { VERDICTS } from '../src/app/tournaments/rulings.js';
import { FORMATS, MAX_GAMES, MAX_PLAYERS, REPEATS } from '../src/competition/index.js';
import type { Command, Phrase } from '../src/discord/interactions/command.js';
import { option, shared } from '../src/discord/interactions/define.js';
import { suggestClocks, wantedSetup } from '../src/discord/play/setup.js';
import {
  actOnTournament,
  create,
  showList,
  showSeason,
  suggestTournaments,
  suggestZones,
  TOURNAMENT_TAPS,
} from '../src/discord/tournaments/requests.js';
import type { Catalogue } from '../src/i18n/index.js';

const LONGEST_NAME = 60;
const MOST_ROUNDS = MAX_PLAYERS - 1;
const SHORT = { max_length: 100 };
/** A typed id travels in a button's own. */
const LONGEST_ID = 12;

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
      option.integer('games', say('games'), 1, MAX_GAMES),
      option.text('start', say('startsAt'), SHORT),
      option.text('timezone', say('timezone'), { ...SHORT, autocomplete: true }),
      option.choice('repeat', say('repeat'), REPEATS, (words, every) => words.tournaments.every[every]),
      option.boolean('check-in', say('checkIn')),
      option.text('break', say('break'), SHORT),
      option.text('length', say('length'), SHORT),
    ]),
    ...(['join', 'leave', 'start', 'standings'] as const).map((name) => option.subcommand(name, say(name), [which])),
    option.subcommand('remove', say('remove'), [option.user('player', say('removed')), which]),
    option.subcommand('result', say('result'), [
      option.user('player', say('judged')),
      verdict,
      option.integer('round', say('round'), 1, MAX_GAMES * MOST_ROUNDS),
      which,
      option.text('game', say('game'), SHORT),
    ]),
    ...(['cancel', 'pause', 'resume', 'export'] as const).map((name) => option.subcommand(name, say(name), [which])),
    option.subcommand('list', say('list')),
    option.subcommand('season', say('season'), [option.text('period', say('period'), SHORT)]),
  ],
  suggest: { clock: suggestClocks, tournament: suggestTournaments, timezone: suggestZones },
  taps: TOURNAMENT_TAPS,

  run(call, options) {
    const { subcommand } = options;
    if (subcommand === 'list') return showList(call);
    if (subcommand === 'season') return showSeason(call, options.string('period'));
    if (subcommand === 'create') {
      return create(call, {
        ...wantedSetup(options),
        name: options.string('name'),
        format: options.choice('format', FORMATS),
        rounds: options.integer('rounds'),
        games: options.integer('games'),
        rated: options.boolean('rated'),
        start: options.string('start'),
        timezone: options.string('timezone'),
        repeat: options.choice('repeat', REPEATS),
        checkIn: options.boolean('check-in'),
        break: options.string('break'),
        length: options.string('length'),
      });
    }
    const args = ['player', 'result', 'round'].map((name) => options.string(name) ?? '');
    const game = options.string('game');
    // What holds no id must find no game, rather than count as none given.
    if (game !== undefined) args.push(readId(game).slice(0, LONGEST_ID) || '-');
    return actOnTournament(call, subcommand ?? '', options.string('tournament'), args);
  },
};
