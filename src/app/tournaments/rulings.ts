import type { Outcome } from '../../competition/index.js';
import { step } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { lockMatch } from '../../store/matches.js';
import { loadTournament, lockTournament, savePairing } from '../../store/tournaments.js';
import type { App, Asker } from '../app.js';
import { saveChange } from '../matches/commit.js';
import { mayOrganise } from './club.js';
import { rulingOf } from './forfeits.js';
import { endsOwnRatedGame, interestedGames, type OrganiserRefusal } from './organise.js';
import { rescore } from './scores.js';
import {
  type FullTournament,
  isPairedIn,
  loadFull,
  playerAt,
  rulesOf,
  type StoredPairing,
  seedOf,
} from './tournament.js';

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

export type RulingRefusal =
  OrganiserRefusal | { readonly refused: 'no-such-pairing' | 'which-round' | 'void-is-final' | 'bracket-moved-on' };

/** The game that was ruled on, or else those that could be meant. */
export type Ruled = { readonly set: RuledGame } | { readonly among: readonly RuledGame[] } | RulingRefusal;

function gamesMeant(full: FullTournament, { player, round, game }: Ruling): StoredPairing[] | RulingRefusal {
  const { tournament } = full;
  const seed = seedOf(full, player);
  if (seed === undefined) return { refused: 'player-not-entered' };
  const own = full.pairings.filter((pairing) => pairing.matchId !== null && isPairedIn(pairing, seed));
  const named = own.filter(
    (pairing) => pairing.round === (round ?? pairing.round) && pairing.matchId === (game ?? pairing.matchId),
  );
  if (named.length === 0) return { refused: 'no-such-pairing' };
  if (round !== undefined || game !== undefined) return named;

  const { pace } = rulesOf(tournament);
  const running = own.filter(({ outcome }) => outcome === null);
  if (pace === 'at-once') return running.length > 0 ? running : own;
  // Someone who sits this round out has no present game, and their last is not to be rewritten by a slip.
  return pace === 'rounds' && own[own.length - 1].round < tournament.round ? { refused: 'which-round' } : own.slice(-1);
}

function whyNot(asker: Asker, full: FullTournament, pairing: StoredPairing): RulingRefusal | null {
  const { tournament } = full;
  if (tournament.phase === 'cancelled') return { refused: 'tournament-over' };
  if (endsOwnRatedGame(asker, full, [pairing])) return { refused: 'own-rated-game' };
  if (interestedGames(asker, full).includes(pairing)) return { refused: 'own-game' };
  const isPassed = rulesOf(tournament).eliminates && full.pairings.some(({ round }) => round > pairing.round);
  return isPassed ? { refused: 'bracket-moved-on' } : null;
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
    if (!full || !pairing) return { refused: 'no-such-pairing' };
    if (stored?.match.outcome?.by === 'annulled') return { refused: 'void-is-final' };
    const refusal = whyNot(asker, full, pairing);
    if (refusal) return refusal;

    const outcome = outcomeOf(ruling.verdict, pairing.first === seed);
    if (outcome !== pairing.outcome) {
      await savePairing(sql, id, { ...pairing, outcome });
      await rescore({ app, sql }, full.tournament);
    }
    const ended = stored && step(stored.match, rulingOf(outcome), app.clock.now());
    if (stored && ended && !isRefusal(ended)) await saveChange(app, sql, stored, ended);
    return { set };
  });
  app.jobs.wake();
  return ruled;
}
