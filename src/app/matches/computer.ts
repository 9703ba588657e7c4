import type { Hint } from '../../engine/index.js';
import { LEVELS, type Level } from '../../engine/levels.js';
import { actingPlayer, COMPUTER, DAY, gameIn, newMatch, peopleIn, seatOf, type Terms } from '../../match/index.js';
import { type Color, isRefusal, type Variant } from '../../rules/index.js';
import { loadMatch, runningMatchesOf, type StoredMatch } from '../../store/matches.js';
import type { App, Asker } from '../app.js';
import { checkRoomForGame, seating } from './challenges.js';
import type { CommitRefusal } from './commit.js';
import { commit, createMatch } from './commit.js';
import type { LimitRefusal } from './limits.js';
import { checkTurn } from './turns.js';

const IDLE_LIFE = 7 * DAY;

export interface ComputerRequest {
  readonly level: Level;
  readonly variant: Variant;
  readonly color: Color | 'random';
  readonly dunce: boolean;
}

export const levelOf = ({ level }: Terms): Level => LEVELS.find((known) => known === level) ?? 'beginner';

/** A person has one game against the computer in a channel. Where there is one already, it comes back as `existing`. */
export async function startComputerGame(
  app: App,
  asker: Asker,
  request: ComputerRequest,
): Promise<StoredMatch | { existing: StoredMatch } | LimitRefusal> {
  const { level, variant, color, dunce } = request;
  const { userId: player, place } = asker;
  const started = await app.database.write(async (sql) => {
    const running = await runningMatchesOf(sql, player);
    const existing = running.find(
      (game) => game.match.terms.level !== null && game.place.channelId === place.channelId,
    );
    if (existing) return { existing };
    const time = { kind: 'per-move', baseMs: IDLE_LIFE } as const;
    const terms = { variant, time, rated: false, dunce, level, tournamentId: null };
    const match = newMatch('running', terms, seating(player, COMPUTER, color), Date.now());
    return (await checkRoomForGame(sql, player)) ?? createMatch(app, sql, { match, place, wantsRoom: false }, asker);
  });
  app.jobs.wake();
  return started;
}

export async function playComputerTurn(app: App, id: string): Promise<void> {
  const stored = await loadMatch(app.database.sql, id);
  if (!stored || actingPlayer(stored.match) !== COMPUTER) return;
  const { match } = stored;
  const { variant, acts } = gameIn(match);
  const chosen = await app.engine.act({ variant, acts, level: levelOf(match.terms), owner: peopleIn(match)[0] });
  const played = await commit(app, stored, { type: 'play', player: COMPUTER, acts: chosen, turn: match.turn });
  // The person may take back or resign while the computer thinks. Any other refusal is a bug.
  if (isRefusal(played) && !['stale', 'game-over', 'too-late', 'no-such-game'].includes(played.refused)) {
    throw new Error(`The computer's move was refused: ${played.refused}`);
  }
}

/** Ends the asker's game against the computer with no result. One that has ended already is left as it is. */
export async function abandonComputerGame(
  app: App,
  { userId }: Asker,
  stored: StoredMatch,
): Promise<{ refused: 'not-a-player' } | null> {
  if (stored.match.terms.level === null || seatOf(stored.match, userId) === null) return { refused: 'not-a-player' };
  await commit(app, stored, { type: 'abort' });
  return null;
}

/** Refuses at once, or gives the search, which takes a moment. */
export async function askForHint(
  app: App,
  asker: Asker,
  stored: StoredMatch,
  turn?: number,
): Promise<{ search(): Promise<Hint> } | CommitRefusal | { refused: 'no-hints' }> {
  if (stored.match.terms.level === null) return { refused: 'no-hints' };
  const { variant, acts } = gameIn(stored.match);
  const search = (): Promise<Hint> => app.engine.hint({ variant, acts, owner: asker.userId });
  return (await checkTurn(app, asker, stored, turn)) ?? { search };
}
