import { ANONYMOUS, COMPUTER, seatOf, step, withSeat, writeTimeControl } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { allMatchesOf, eraseOwnRows, studyRowsOf } from '../../store/erasure.js';
import { lockMatch, runningMatchesOf, type StoredMatch, updateMatch } from '../../store/matches.js';
import { withPauses } from '../../store/pauses.js';
import { ratedGamesOf, ratingsOf } from '../../store/ratings.js';
import type { Sql } from '../../store/tables.js';
import {
  loadEntrants,
  loadTournament,
  lockTournament,
  tournamentIdsEnteredBy,
  tournamentsBy,
} from '../../store/tournaments.js';
import { loadProfiles } from '../../store/users.js';
import type { App } from '../app.js';
import { removeMatches, saveChange } from '../matches/commit.js';
import { changeTournament } from '../tournaments/changes.js';
import { withdraw } from '../tournaments/entries.js';

const dateOf = (ms: number | null): string | null => (ms === null ? null : new Date(ms).toISOString());

async function tournamentIdsOf(sql: Sql, player: string): Promise<string[]> {
  const organised = (await tournamentsBy(sql, player)).map(({ id }) => id);
  return [...new Set([...organised, ...(await tournamentIdsEnteredBy(sql, player))])].sort();
}

function exportedGame({ id, place, match }: StoredMatch): object {
  const { terms, phase, players, acts, outcome } = match;
  const { variant, time, ...rest } = terms;
  return {
    id,
    server: place.guildId,
    channel: place.channelId,
    ...variant,
    clock: writeTimeControl(time),
    ...rest,
    phase,
    players,
    moves: acts,
    outcome,
    createdAt: dateOf(match.createdAt),
    endedAt: dateOf(match.endedAt),
  };
}

/** All that is stored about a person, as plain data. */
export async function exportPerson(app: App, player: string): Promise<object> {
  const { sql } = app.database;
  const ratings: object[] = [];
  for (const held of await ratingsOf(sql, [player])) {
    const history = (await ratedGamesOf(sql, held, player)).map(({ matchId, players, after }) => ({
      game: matchId,
      rating: after[players.indexOf(player)].rating,
    }));
    ratings.push({ server: held.guildId, rule: held.rule, ...held.rating, at: dateOf(held.rating.at), history });
  }
  const tournaments: object[] = [];
  for (const id of await tournamentIdsOf(sql, player)) {
    const tournament = await loadTournament(sql, id);
    if (!tournament) continue;
    const { name, place, format, phase, organiser } = tournament;
    const entry = (await loadEntrants(sql, id)).find((entrant) => entrant.player === player) ?? null;
    tournaments.push({ id, name, server: place.guildId, format, phase, isOrganiser: organiser === player, entry });
  }
  const [profile] = await loadProfiles(sql, [player]);
  const games = (await allMatchesOf(sql, player)).map(exportedGame);
  const data = { ...profile, games, ratings, tournaments, ...(await studyRowsOf(sql, player)) };
  for (const part of app.parts) Object.assign(data, await part.exportPerson?.(app, player));
  return data;
}

async function eraseFromTournament(app: App, sql: Sql, id: string, player: string): Promise<void> {
  const tournament = await lockTournament(sql, id);
  if (!tournament) return;
  const entrant = (await loadEntrants(sql, id)).find((other) => other.player === player);
  if (entrant) await withdraw(sql, tournament, { ...entrant, player: null });
  await changeTournament(app, sql, tournament, {
    organiser: tournament.organiser === player ? null : tournament.organiser,
    // A mention typed into a name is an id too.
    name: tournament.name?.replaceAll(player, '…') ?? null,
  });
}

async function eraseFromMatch(app: App, sql: Sql, id: string, player: string): Promise<void> {
  const locked = await lockMatch(sql, id);
  const seat = locked && seatOf(locked.match, player);
  if (!locked || seat === null) return;
  const left = step(locked.match, { type: 'leave', seat }, Date.now());
  const stored = (!isRefusal(left) && (await saveChange(app, sql, locked, left))) || locked;
  await updateMatch(sql, stored, { ...stored.match, players: withSeat(stored.match.players, seat, ANONYMOUS) });
}

/** One transaction, so that a crash leaves all of the person's data or none. */
export async function erasePerson(app: App, player: string): Promise<void> {
  const isOwn = ({ match }: StoredMatch): boolean => match.players.includes(COMPUTER);
  await app.database.write(async (sql) => {
    for (const { id } of await runningMatchesOf(sql, player)) await lockMatch(sql, id);
    // Withdrawn first, so that no new round can give them another game.
    for (const id of await tournamentIdsOf(sql, player)) await eraseFromTournament(app, sql, id, player);
    const matches = await allMatchesOf(sql, player);
    for await (const stored of withPauses(matches))
      if (!isOwn(stored)) await eraseFromMatch(app, sql, stored.id, player);
    await removeMatches(
      app,
      sql,
      matches.filter(isOwn).map(({ id }) => id),
    );
    for (const part of app.parts) await part.erasePerson?.(app, sql, player);
    await eraseOwnRows(sql, player);
  });
  app.jobs.wake();
}
