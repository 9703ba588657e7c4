import { setImmediate } from 'node:timers/promises';
import { gameIn, isAgainstComputer, type Match } from '../../match/index.js';
import { isPoint, type Move, positionKey, positionKeys } from '../../rules/index.js';
import { runningMatchesOf, type StoredMatch } from '../../store/matches.js';
import {
  deleteLivePosition,
  isAnyLive,
  saveLivePosition,
  settleUnkeyed,
  unkeyedMatches,
} from '../../store/study-positions.js';
import type { Sql } from '../../store/tables.js';
import type { App, RowChange } from '../app.js';
import { passesNear } from './likeness.js';

/** Fewer stones than this are an opening. The more games a position is compared with, the longer they share one. */
const FEWEST_STONES = { anyGame: 10, ownGame: 6 } as const;
/** Games given their key between two turns of the event loop. */
const BATCH = 100;

export interface FairPlayRefusal {
  readonly refused: 'live-position';
}

function liveKeyOf(match: Match): string | null {
  if (match.phase !== 'running' || isAgainstComputer(match.terms)) return null;
  const { moves } = gameIn(match).position;
  return moves.filter(isPoint).length < FEWEST_STONES.anyGame ? null : positionKey(moves);
}

export async function indexPosition(_app: App, sql: Sql, { before, after }: RowChange<StoredMatch>): Promise<void> {
  const { id, match } = after;
  if (isAgainstComputer(match.terms) || (before?.match.acts === match.acts && before.match.phase === match.phase))
    return;
  const key = liveKeyOf(match);
  await (key ? saveLivePosition(sql, id, key) : deleteLivePosition(sql, id));
}

async function keyUpgradedGames({ database }: App): Promise<void> {
  for (; ; await setImmediate()) {
    const games = await unkeyedMatches(database.sql, BATCH);
    if (games.length === 0) return;
    await database.write(
      async (sql) => {
        for (const { id, match } of games) await settleUnkeyed(sql, id, liveKeyOf(match));
      },
      { durable: false, urgent: true },
    );
  }
}

/** The key of each position on the way with `fewest` stones or more, in either colouring. */
function keysOf(moves: readonly Move[], fewest: number): string[] {
  const withColorsSwapped = ['pass' as const, ...moves];
  return [moves, withColorsSwapped].flatMap((line) => positionKeys(line).slice(fewest - 1));
}

async function passesThroughAnyGame(app: App, moves: readonly Move[]): Promise<boolean> {
  const keys = keysOf(moves, FEWEST_STONES.anyGame);
  if (keys.length === 0) return false;
  await keyUpgradedGames(app);
  return isAnyLive(app.database.sql, keys);
}

async function passesNearOwnGame({ database }: App, userId: string, moves: readonly Move[]): Promise<boolean> {
  if (moves.length < FEWEST_STONES.ownGame) return false;
  return (await runningMatchesOf(database.sql, userId)).some(({ match }) => {
    if (isAgainstComputer(match.terms)) return false;
    const own = gameIn(match).position.moves;
    if (match.terms.rated || match.terms.tournamentId !== null) return passesNear(moves, own, FEWEST_STONES.ownGame);
    return keysOf(moves, FEWEST_STONES.ownGame).includes(positionKey(own));
  });
}

/**
 * The one guard before any help from the engine. It refuses moves that pass through the present position of a game
 * between people, or near that of the person's own rated or tournament game. Never call it inside a transaction.
 */
export async function checkFairPlay(app: App, userId: string, moves: readonly Move[]): Promise<FairPlayRefusal | null> {
  const isLive = (await passesNearOwnGame(app, userId, moves)) || (await passesThroughAnyGame(app, moves));
  return isLive ? { refused: 'live-position' } : null;
}
