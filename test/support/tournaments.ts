// A tournament run through its use cases, on a real database, with no front end. Its news stays untold.
import { joinTournament } from '../../src/app/tournaments/entries.js';
import { createTournament } from '../../src/app/tournaments/open.js';
import { startTournament } from '../../src/app/tournaments/organise.js';
import { setResult } from '../../src/app/tournaments/rulings.js';
import { loadFull, playerAt, winnersOf } from '../../src/app/tournaments/tournament.js';
import { loadTournament } from '../../src/store/tournaments.js';
import { allowed, askersIn, newPlace, passTime, playAll, startApp } from './app.js';
import { MovableClock } from './clock.js';

/** A Wednesday. Summer time begins in Europe on the Sunday. */
export const NOW = Date.parse('2027-03-24T12:00:00Z');

/** A tournament that the players have joined, in the order of their seeds. */
export async function club(size: number, wanted = {}, { start = true, organiserPlays = false, url = '' } = {}) {
  const app = await startApp({ url, clock: new MovableClock({ stoppedAt: NOW }) });
  const place = newPlace();
  const players = askersIn(place, size);
  const [[outsider], [manager]] = [askersIn(place, 1), askersIn(place, 1, { isManager: true })];
  const organiser = organiserPlays ? players[0] : outsider;
  const { id } = allowed(await createTournament(app, organiser, { hasThreads: false, ...wanted }));
  for (const player of players) allowed(await joinTournament(app, player, id));

  const row = () => loadTournament(app.database.sql, id);
  const full = async () => loadFull(app.database.sql, await row());
  async function pass(ms = 0, tournamentId = id) {
    await passTime(app, ms);
    return loadTournament(app.database.sql, tournamentId);
  }
  /** The host sleeps, or with a negative span its clock is put back. The alarm rings before anyone is heard again. */
  async function goDown(ms: number) {
    app.clock.setBy(ms);
    app.jobs.wake();
    await app.jobs.idle();
    app.heartbeat.heard(0);
    return pass(250);
  }
  async function running() {
    const now = await full();
    return now.pairings
      .filter(({ outcome }) => outcome === null)
      .map(({ matchId, first, second }) => ({
        id: matchId,
        people: [first, second].map((seed) => players.find(({ userId }) => userId === playerAt(now, seed))),
      }));
  }
  /** The opener wins on the board. */
  const win = (game) => playAll(app, game.id, game.people, 'a1 a9 b1 b9 c1 c9 d1 d9 e1');
  const rule = (by, { userId }, verdict, more = {}) => setResult(app, by, id, { player: userId, verdict, ...more });
  const winners = async () => winnersOf(await full()).map(({ player }) => player);
  if (start) allowed(await startTournament(app, organiser, id));
  await pass();
  return { app, id, players, organiser, manager, row, full, pass, goDown, running, win, rule, winners };
}
