import {
  isPairedIn,
  type Outcome,
  rulesOf,
  rulingOf,
  type StoredPairing,
  wasStopped,
} from '../../competition/index.js';
import { step } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { lockMatch } from '../../store/matches.js';
import { loadTournament, lockTournament } from '../../store/tournaments.js';
import type { App, Asker } from '../app.js';
import { saveChange } from '../matches/commit.js';
import { carryOut } from './carry-out.js';
import { mayOrganise } from './club.js';
import { endsOwnRatedGame, interestedGames, type OrganiserRefusal } from './organise.js';
import { type FullTournament, loadFull, playerAt, seedOf } from './tournament.js';

export const VERDICTS = ['win', 'loss', 'draw', 'double-forfeit'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Ruling {
  readonly player: string;
  /** For `player`. */
  readonly verdict: Verdict;
  /** With neither, it is the player's present game. */
  readonly round?: number;
  readonly game?: string;
}

export interface RuledGame {
  readonly id: string;
  readonly round: number;
  readonly opponent: string | null;
}

export type RulingRefusal = OrganiserRefusal | { readonly refused: 'which-round' };

/** The game that was ruled on, or else those that could be meant. */
export type Ruled = { readonly set: RuledGame } | { readonly among: readonly RuledGame[] } | RulingRefusal;

function gamesMeant(full: FullTournament, { player, round, game }: Ruling): StoredPairing[] | RulingRefusal {
  const { tournament } = full;
  const seed = seedOf(full, player);
  if (seed === undefined) return { refused: 'player-not-entered' };
  const own = full.pairings.filter(
    (pairing) => pairing.matchId !== null && isPairedIn(pairing, seed) && !wasStopped(tournament, pairing),
  );
  const named = own.filter(
    (pairing) => pairing.round === (round ?? pairing.round) && pairing.matchId === (game ?? pairing.matchId),
  );
  if (named.length === 0) return { refused: 'no-such-pairing' };
  if (round !== undefined || game !== undefined) return named;

  const { pace } = rulesOf(tournament);
  const running = own.filter(({ outcome }) => outcome === null);
  if (pace === 'at-once') return running.length > 0 ? running : own;
  // Someone who sits this round out has no present game, and their last is not to be rewritten by a slip.
  const sitsOut = pace === 'rounds' && running.length === 0 && own[own.length - 1].round < tournament.round;
  return sitsOut ? { refused: 'which-round' } : own.slice(-1);
}

function outcomeOf(verdict: Verdict, isFirst: boolean): Outcome {
  if (verdict === 'draw' || verdict === 'double-forfeit') return verdict;
  return (verdict === 'win') === isFirst ? 'first' : 'second';
}

/** Sets what a game scores. A running game ends so. A finished one keeps its own record and rating. */
export async function setResult(app: App, asker: Asker, id: string, ruling: Ruling): Promise<Ruled> {
  const read = await loadTournament(app.database.sql, id);
  if (!read) return { refused: 'no-such-tournament' };
  if (!(await mayOrganise(app.database.sql, asker, read))) return { refused: 'not-organiser' };
  if (read.phase === 'cancelled') return { refused: 'tournament-over' };
  const seen = await loadFull(app.database.sql, read);
  const meant = gamesMeant(seen, ruling);
  if (isRefusal(meant)) return meant;
  const seed = seedOf(seen, ruling.player);
  const games = meant.map(({ matchId, round, first, second }) => ({
    id: matchId ?? '',
    round,
    opponent: playerAt(seen, first === seed ? second : first),
  }));
  if (games.length > 1) return { among: games };

  const [set] = games;
  const ruled = await app.database.write(async (sql): Promise<Ruled> => {
    const stored = await lockMatch(sql, set.id);
    const tournament = await lockTournament(sql, id);
    const full = tournament && (await loadFull(sql, tournament));
    const pairing = full?.pairings.find(({ matchId }) => matchId === set.id);
    if (!stored || !full || !pairing) return { refused: 'no-such-pairing' };
    if (endsOwnRatedGame(asker, full, [pairing])) return { refused: 'own-rated-game' };
    if (interestedGames(asker, full).includes(pairing)) return { refused: 'own-game' };

    const { match } = stored;
    const outcome = outcomeOf(ruling.verdict, pairing.first === seed);
    const changed = await carryOut({ app, sql }, full.tournament, { type: 'ruling', game: set.id, match, outcome });
    if (isRefusal(changed)) return changed;
    const ended = step(match, rulingOf(outcome), app.clock.now());
    if (!isRefusal(ended)) await saveChange(app, sql, stored, ended);
    return { set };
  });
  app.jobs.wake();
  return ruled;
}
