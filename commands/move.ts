import type { StoredMatch } from '../src/app/app.js';
import type { Call } from '../src/discord/interactions/call.js';
import type { Command, Suggest, Suggestion } from '../src/discord/interactions/command.js';
import { option, shared } from '../src/discord/interactions/define.js';
import type { CommandOptions } from '../src/discord/interactions/options.js';
import { describeRefusal } from '../src/discord/interactions/refusal.js';
import { MOVE_TAPS, play } from '../src/discord/play/moving.js';
import { gameTap, type OwnGameSearch, ownGames, suggestOwnGames, withOwnGame } from '../src/discord/play/pick.js';
import { describeAct } from '../src/i18n/describe-rules.js';
import { actingPlayer, gameIn } from '../src/match/index.js';
import {
  type Act,
  checkAct,
  DEFAULT_VARIANT,
  type Game,
  gameOf,
  isPoint,
  isRefusal,
  legalActs,
  normalizeTyped,
  parseActs,
  pointName,
  writeActs,
} from '../src/rules/index.js';

/** What a button's id has room for after its verb, game and turn. Ten points take at most 40. */
const LONGEST_KEPT = 70;
const MOST_COMPLETIONS = 20;

function searchFor(call: Call, options: CommandOptions): OwnGameSearch {
  return { id: options.string('game'), prefer: ({ match }: StoredMatch) => actingPlayer(match) === call.userId };
}

function previewOf({ words }: Call, acts: readonly Act[]): Suggestion {
  const name = (act: Act): string =>
    isPoint(act) && acts.length <= 3
      ? words.games.preview(pointName(act), act.y + 1, act.x + 1)
      : describeAct(words, act);
  return {
    name: words.names.list(acts.map(name)),
    value: writeActs(acts).toUpperCase(),
    readsAsValue: acts.length === 1 && isPoint(acts[0]),
  };
}

/** The stage's choices, or the free points of a column once its letter is typed. */
function completions(game: Game, typed: string): Act[] {
  const start = normalizeTyped(typed).trim();
  const acts = legalActs(game).filter((act) => writeActs([act]).startsWith(start));
  return acts.length <= MOST_COMPLETIONS ? acts : acts.filter((act) => !isPoint(act));
}

/**
 * Discord submits the highlighted suggestion on Enter. So the first is always what was understood,
 * or else the text as typed, and never a point that the player did not name.
 */
const suggestActs: Suggest = async (call, typed, options) => {
  const games = await ownGames(call, searchFor(call, options));
  const known = isRefusal(games) ? [] : games.map(({ match }) => gameIn(match));
  const game = known.toSorted((a, b) => b.variant.size - a.variant.size)[0] ?? gameOf(DEFAULT_VARIANT);
  const acts = parseActs(game, typed);
  if (isRefusal(acts)) {
    const asTyped = { name: describeRefusal(call.words, acts, game.variant.size), value: typed.trim() };
    return [asTyped, ...completions(game, typed).map((act) => previewOf(call, [act]))];
  }
  const preview = previewOf(call, acts);
  const refusal = known.length === 1 ? checkAct(game, acts[0]) : null;
  return [
    refusal ? { value: preview.value, name: `${preview.name}: ${describeRefusal(call.words, refusal)}` } : preview,
  ];
};

export const move: Command = {
  name: 'move',
  about: (words) => words.commands.move.about,
  options: [option.text('at', (words) => words.commands.move.at, { required: true, autocomplete: true }), shared.game],
  playsMoves: true,
  suggest: { at: suggestActs, game: suggestOwnGames },

  run(call, options) {
    const typed = options.string('at') ?? '';
    const squeezed = normalizeTyped(typed).replace(/\s+/g, ' ');
    // Cutting longer text short could turn it into a move, so it is kept as something unreadable.
    const kept = squeezed.length <= LONGEST_KEPT ? squeezed : '?';
    return withOwnGame(
      call,
      searchFor(call, options),
      ({ id, match }) => ['move', id, match.turn, kept],
      (stored) => play(call, stored, typed, stored.match.turn),
    );
  },

  taps: {
    ...MOVE_TAPS,
    move: gameTap((call, stored, [turn, ...typed]) => play(call, stored, typed.join(':'), Number(turn))),
  },
};
