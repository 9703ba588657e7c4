import {
  advance,
  type DirectorRefusal,
  gamesToStop,
  type Happening,
  isOpen,
  type Ratings,
  type StoredPairing,
} from '../../competition/index.js';
import { newMatch } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { loadMatch } from '../../store/matches.js';
import { ratingsIn } from '../../store/ratings.js';
import {
  deleteEntrant,
  deletePairing,
  loadEntrants,
  loadTournament,
  runningGamesIn,
  saveEntrant,
  savePairing,
} from '../../store/tournaments.js';
import type { App } from '../app.js';
import { commit, createMatch } from '../matches/commit.js';
import { changeTournament, scheduleFor, type Transaction } from './changes.js';
import { openNext } from './open.js';
import { type FullTournament, loadFull, loadWithEveryone, playerAt, type StoredTournament } from './tournament.js';

/** What a start would seed its entrants by. */
export async function seedingRatings(
  { sql }: Transaction,
  { id, phase, place, terms }: StoredTournament,
): Promise<Ratings> {
  const players = phase === 'sign-up' ? (await loadEntrants(sql, id)).flatMap(({ player }) => player ?? []) : [];
  const pool = { guildId: place.guildId, rule: terms.variant.rule };
  const rows = players.length > 0 ? await ratingsIn(sql, pool, players) : [];
  return new Map(rows.map(({ player, rating }) => [player, rating.rating]));
}

async function startGame({ app, sql }: Transaction, full: FullTournament, pairing: StoredPairing): Promise<string> {
  const { terms, place, hasThreads } = full.tournament;
  const players = [playerAt(full, pairing.first), playerAt(full, pairing.second)] as const;
  const match = newMatch('running', terms, { players, challenger: 0, seatsDrawn: false }, app.clock.now());
  return (await createMatch(app, sql, { match, place, wantsThread: hasThreads })).id;
}

function notIn<T>(items: readonly T[], others: readonly T[]): T[] {
  const known = new Set(others);
  return items.filter((item) => !known.has(item));
}

/** Pairings and their games commit together, so a round is never half started. */
async function saveRows(tx: Transaction, before: FullTournament, after: FullTournament): Promise<void> {
  const { sql } = tx;
  const { id } = after.tournament;
  for (const { seed } of notIn(before.entrants, after.entrants)) await deleteEntrant(sql, id, seed);
  for (const entrant of notIn(after.entrants, before.entrants)) await saveEntrant(sql, id, entrant);
  for (const pairing of notIn(before.pairings, after.pairings)) await deletePairing(sql, id, pairing);
  for (const pairing of notIn(after.pairings, before.pairings)) {
    const matchId = pairing.matchId ?? (pairing.outcome === null ? await startGame(tx, after, pairing) : null);
    await savePairing(sql, id, { ...pairing, matchId });
  }
}

/** Asks the director what follows for a locked tournament, and does it. */
export async function carryOut(
  tx: Transaction,
  tournament: StoredTournament,
  happening: Happening,
): Promise<StoredTournament | DirectorRefusal> {
  const { sql } = tx;
  const now = tx.app.clock.now();
  const [before, running] = [await loadWithEveryone(sql, tournament), await runningGamesIn(sql, tournament.id)];
  const advanced = advance(before, happening, running, now);
  if (isRefusal(advanced)) return advanced;
  const next = { ...tournament, ...advanced.tournament };
  await saveRows(tx, before, { ...advanced, tournament: next });
  if (gamesToStop(advanced, running).length > 0) await scheduleFor(sql, next, 'stop-games', now);

  if (isOpen(next) === isOpen(tournament)) return changeTournament(tx, tournament, next);
  // One that is taken up again has passed its series on already.
  if (isOpen(next)) return changeTournament(tx, tournament, { ...next, series: null });
  const news = happening.type === 'cancel' ? [] : await openNext(tx, next);
  return changeTournament(tx, tournament, { ...next, news: [...next.news, ...news], barredHashes: [] });
}

/** It is a job because a game's row must be locked before its tournament's. */
export async function stopGames(app: App, tournamentId: string): Promise<void> {
  const { sql } = app.database;
  const tournament = await loadTournament(sql, tournamentId);
  if (!tournament) return;
  const running = await runningGamesIn(sql, tournamentId);
  for (const { id, action } of gamesToStop(await loadFull(sql, tournament), running)) {
    const stored = await loadMatch(sql, id);
    if (stored) await commit(app, stored, action);
  }
}
