import type { Hint } from '../../engine/index.js';
import { LEVELS, type Level } from '../../engine/levels.js';
import { actingPlayer, COMPUTER, DAY, gameIn, newMatch, peopleIn, type Terms } from '../../match/index.js';
import { type Color, isRefusal, type Variant } from '../../rules/index.js';
import { loadMatch, type Place, runningMatchesOf, type StoredMatch } from '../../store/matches.js';
import type { App } from '../app.js';
import { checkRoomForGame, seating } from './challenges.js';
import { commit, createMatch } from './commit.js';
import type { LimitRefusal } from './limits.js';

const IDLE_LIFE = 7 * DAY;

export interface ComputerRequest {
  readonly player: string;
  readonly level: Level;
  readonly variant: Variant;
  readonly color: Color | 'random';
  readonly dunce: boolean;
  readonly place: Place;
}

export const levelOf = ({ level }: Terms): Level => LEVELS.find((known) => known === level) ?? 'beginner';

/** A person has one game against the computer in a channel. Where there is one already, it comes back as `existing`. */
export function startComputerGame(
  app: App,
  request: ComputerRequest,
): Promise<StoredMatch | { existing: StoredMatch } | LimitRefusal> {
  const { player, level, variant, color, dunce, place } = request;
  return app.database.write(async (sql) => {
    const running = await runningMatchesOf(sql, player);
    const existing = running.find(
      (game) => game.match.terms.level !== null && game.place.channelId === place.channelId,
    );
    if (existing) return { existing };
    const time = { kind: 'per-move', baseMs: IDLE_LIFE } as const;
    const terms = { variant, time, rated: false, dunce, level, tournamentId: null };
    const match = newMatch('running', terms, seating(player, COMPUTER, color), Date.now());
    return (await checkRoomForGame(sql, player)) ?? createMatch(sql, match, place, false, 'answer');
  });
}

export async function playComputerTurn(app: App, id: string): Promise<void> {
  const stored = await loadMatch(app.database.sql, id);
  if (!stored || actingPlayer(stored.match) !== COMPUTER) return;
  const { match } = stored;
  const { variant, acts } = gameIn(match);
  const chosen = await app.engine.act({ variant, acts, level: levelOf(match.terms), owner: peopleIn(match)[0] });
  const played = await commit(app, stored, { type: 'play', player: COMPUTER, acts: chosen, turn: match.turn }, 'job');
  // The person may take back or resign while the computer thinks. Any other refusal is a bug.
  if (isRefusal(played) && !['stale', 'game-over', 'too-late', 'no-such-game'].includes(played.refused)) {
    throw new Error(`The computer's move was refused: ${played.refused}`);
  }
}

export function hintFor(app: App, { match }: StoredMatch, player: string): Promise<Hint> {
  const { variant, acts } = gameIn(match);
  return app.engine.hint({ variant, acts, owner: player });
}
