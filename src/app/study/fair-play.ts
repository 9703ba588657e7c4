import { setImmediate } from 'node:timers/promises';
import { gameIn, isAgainstComputer, type Match, type PlayerId } from '../../match/index.js';
import { isPoint, type Line, positionKey, positionKeys } from '../../rules/index.js';
import { runningMatchesOf, type StoredMatch } from '../../store/matches.js';
import { deleteLivePosition, isAnyLive, saveLivePosition } from '../../store/study-positions.js';
import type { Sql } from '../../store/tables.js';
import type { App, RowChange } from '../app.js';
import { FEWEST_SHARED, OPENING_STONES, passesNear } from './likeness.js';

export interface FairPlayRefusal {
  readonly refused: 'live-position';
  /** Only for one of its players. Anyone else must not learn which game it is. */
  readonly ownGame?: { readonly id: string; readonly opponent: PlayerId };
}

function liveKeyOf(match: Match): string | null {
  if (match.phase !== 'running') return null;
  const { moves } = gameIn(match).position;
  return moves.filter(isPoint).length < OPENING_STONES ? null : positionKey(moves);
}

export async function indexPosition(_app: App, sql: Sql, { before, after }: RowChange<StoredMatch>): Promise<void> {
  const { id, match } = after;
  if (isAgainstComputer(match.terms) || (before?.match.acts === match.acts && before.match.phase === match.phase))
    return;
  const key = liveKeyOf(match);
  await (key ? saveLivePosition(sql, id, key) : deleteLivePosition(sql, id));
}

async function passesThroughAnyGame({ database }: App, lines: readonly Line[]): Promise<boolean> {
  const inBothColorings = lines.flatMap((line): Line[] => [line, ['pass', ...line]]);
  const keys = new Set(inBothColorings.flatMap((line) => positionKeys(line).slice(OPENING_STONES - 1)));
  return keys.size > 0 && isAnyLive(database.sql, [...keys]);
}

async function ownGameNear(
  { database }: App,
  userId: string,
  lines: readonly Line[],
): Promise<FairPlayRefusal['ownGame']> {
  if (lines.every(({ length }) => length < FEWEST_SHARED)) return undefined;
  for (const { id, match } of await runningMatchesOf(database.sql, userId)) {
    const opponent = match.players.find((player) => player !== userId);
    if (!opponent || isAgainstComputer(match.terms)) continue;
    const { moves } = gameIn(match).position;
    if (lines.some((line) => passesNear(line, moves))) return { id, opponent };
    // A line takes up to a millisecond or so for each game, and a person may have a hundred.
    await setImmediate();
  }
  return undefined;
}

/**
 * The one guard on all help from the engine: before a search for what is asked, and after it for each line of the
 * answer too. It refuses lines that pass near one of the person's own games against people, or through the present
 * position of anyone's. Never call it inside a transaction.
 */
export async function checkFairPlay(app: App, userId: string, ...lines: Line[]): Promise<FairPlayRefusal | null> {
  const ownGame = await ownGameNear(app, userId, lines);
  if (ownGame) return { refused: 'live-position', ownGame };
  return (await passesThroughAnyGame(app, lines)) ? { refused: 'live-position' } : null;
}
