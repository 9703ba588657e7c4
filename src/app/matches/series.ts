import { firstIdOf, goesOn, newMatch, peopleIn, type Seating, seriesAfter } from '../../match/index.js';
import { otherSeat } from '../../rules/index.js';
import { finishedMatchesOf, openChallengesOf, runningMatchesOf, type StoredMatch } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import type { App, RowChange } from '../app.js';
import { createMatch } from './commit.js';

/** How far back a player's finished games are searched. A series older than that starts again from the tapped game. */
const RECENT = { offset: 0, limit: 30 };

/** The open challenge, running game and recent finished games of the series that `stored` is in, the latest first. */
export async function gamesOfSeries(sql: Sql, stored: StoredMatch): Promise<StoredMatch[]> {
  const [player] = peopleIn(stored.match);
  if (!player) return [];
  const games = [
    ...(await openChallengesOf(sql, player)),
    ...(await runningMatchesOf(sql, player)),
    ...(await finishedMatchesOf(sql, player, RECENT)),
  ];
  const firstId = firstIdOf(stored.id, stored.match);
  return games.filter(({ id, match }) => firstIdOf(id, match) === firstId);
}

/** The last game to end in the series, or `stored` if none has. */
export async function latestResultOf(sql: Sql, stored: StoredMatch): Promise<StoredMatch> {
  return (await gamesOfSeries(sql, stored)).find(({ match }) => match.phase === 'over') ?? stored;
}

/** `seats`, as those of the game after `last`. */
export function seatedAfter({ id, match }: StoredMatch, seats: Seating): Seating {
  return { ...seats, rematchOf: id, series: seriesAfter(id, match, seats.players) };
}

/** Starts a match's next game, with the seats swapped, in the transaction that ends the pause before it. */
export async function startNextGame(
  app: App,
  sql: Sql,
  { before, after, origin }: RowChange<StoredMatch>,
): Promise<void> {
  const { match, place, parentId } = after;
  if (!before?.match.pause || match.pause || !goesOn(match)) return;
  const seats = seatedAfter(after, {
    players: [match.players[1], match.players[0]],
    challenger: otherSeat(match.challenger),
    seatsDrawn: false,
  });
  const next = newMatch('running', match.terms, seats, app.clock.now());
  await createMatch(app, sql, { match: next, place, parentId, wantsThread: false }, origin);
}
