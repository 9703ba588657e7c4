import { gamesMeant } from '../../app/matches/meant.js';
import { describeAct } from '../../i18n/describe-rules.js';
import { gameIn } from '../../match/index.js';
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
} from '../../rules/index.js';
import type { Call } from '../interactions/call.js';
import type { Suggest, Suggestion } from '../interactions/command.js';
import { describeRefusal } from '../interactions/refusal.js';
import { searchFor } from './moving.js';

const MOST_COMPLETIONS = 20;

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
export const suggestActs: Suggest = async (call, typed, options) => {
  const meant = await gamesMeant(call.app, call, searchFor(call, options));
  const known = isRefusal(meant) ? [] : meant.games.map(({ match }) => gameIn(match));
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
