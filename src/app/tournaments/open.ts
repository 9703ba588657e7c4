import { isOpen, type News, nextStart, openSignUp } from '../../competition/index.js';
import { isRefusal } from '../../rules/index.js';
import { insertTournament, tournamentsBy } from '../../store/tournaments.js';
import type { App, Asker } from '../app.js';
import { newId } from '../matches/commit.js';
import { followUp, type Transaction } from './changes.js';
import { mayCreate } from './club.js';
import { type PlanRefusal, planTournament, type WantedTournament } from './plan.js';
import type { StoredTournament, TournamentPlan } from './tournament.js';

/** For one organiser in one server. */
const MOST_OPEN = 5;
const MOST_EMPTY_IN_A_ROW = 3;

async function open(
  tx: Transaction,
  plan: TournamentPlan,
  organiser: string | null,
  by: Asker | null,
): Promise<StoredTournament> {
  for (;;) {
    const id = newId();
    const tournament: StoredTournament = {
      ...plan,
      ...openSignUp(plan, tx.app.clock.now()),
      id,
      organiser,
      terms: { ...plan.terms, tournamentId: id },
      barredHashes: [],
      newsPosted: 0,
    };
    if (!(await insertTournament(tx.sql, tournament))) continue;
    await followUp(tx, null, tournament, by);
    return tournament;
  }
}

type Created = StoredTournament | PlanRefusal | { readonly refused: 'only-organisers' | 'too-many-tournaments' };

export async function createTournament(app: App, asker: Asker, wanted: WantedTournament): Promise<Created> {
  const { guildId } = asker.place;
  if (guildId !== null && !(await mayCreate(app.database.sql, asker, guildId))) return { refused: 'only-organisers' };
  const plan = await planTournament(app, asker, wanted);
  if (isRefusal(plan)) return plan;
  return app.database.write(async (sql): Promise<Created> => {
    const here = (await tournamentsBy(sql, asker.userId)).filter(({ place }) => place.guildId === guildId);
    if (here.filter(isOpen).length >= MOST_OPEN) return { refused: 'too-many-tournaments' };
    return open({ app, sql }, plan, asker.userId, asker);
  });
}

/** Opens the next of a series whose tournament has ended by itself. Gives the news that there will be none. */
export async function openNext(tx: Transaction, ended: StoredTournament): Promise<News[]> {
  const { series, startsAt, organiser, phase, cutShort } = ended;
  if (!series) return [];
  const emptyInARow = phase === 'finished' ? 0 : series.emptyInARow + Number(cutShort === 'too-few-came');
  if (emptyInARow >= MOST_EMPTY_IN_A_ROW) return [{ kind: 'notice', notice: 'repeat-stopped' }];
  const next = nextStart(series, Math.max(tx.app.clock.now(), startsAt ?? 0));
  const plan = { ...ended, startsAt: next, series: { ...series, number: series.number + 1, emptyInARow } };
  await open(tx, plan, organiser, null);
  return [];
}
