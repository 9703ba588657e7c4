import { nextStart } from '../../competition/index.js';
import { DAY, isSlow, MINUTE } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { insertTournament, tournamentsBy } from '../../store/tournaments.js';
import type { App, Asker } from '../app.js';
import { newId } from '../matches/commit.js';
import { changeTournament, followUp, type Transaction } from './changes.js';
import { mayCreate } from './club.js';
import { type PlanRefusal, planTournament, type WantedTournament } from './plan.js';
import { isOpen, type News, type StoredTournament, type TournamentPlan } from './tournament.js';

/** For one organiser in one server. */
const MOST_OPEN = 5;
const MOST_EMPTY_IN_A_ROW = 3;

/** How long before the start the entrants are reminded, and check-in opens. */
const leadOf = ({ terms }: TournamentPlan): number => (isSlow(terms.time) ? DAY : 15 * MINUTE);

/** With no start time, check-in is open from the first. */
export const checkInOpensAt = (plan: TournamentPlan): number => (plan.startsAt ?? 0) - leadOf(plan);

export function isCheckingIn(tournament: StoredTournament, now: number): boolean {
  return tournament.phase === 'sign-up' && tournament.needsCheckIn && now >= checkInOpensAt(tournament);
}

/** Where the usual time has passed already, it is halfway to the start, so that there are entrants to remind. */
function reminderTime(plan: TournamentPlan, now: number): number | null {
  if (plan.startsAt === null) return null;
  return checkInOpensAt(plan) > now ? checkInOpensAt(plan) : Math.round((now + plan.startsAt) / 2);
}

async function open(
  tx: Transaction,
  plan: TournamentPlan,
  organiser: string | null,
  by: Asker | null,
): Promise<StoredTournament> {
  for (;;) {
    const [id, now] = [newId(), tx.app.clock.now()];
    const tournament: StoredTournament = {
      ...plan,
      id,
      organiser,
      terms: { ...plan.terms, tournamentId: id },
      phase: 'sign-up',
      remindAt: reminderTime(plan, now),
      rounds: null,
      round: 0,
      next: null,
      endsAt: null,
      pausedAt: null,
      cutShort: null,
      final: null,
      barredHashes: [],
      news: [],
      newsPosted: 0,
      createdAt: now,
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

export const CLOSED = { next: null, pausedAt: null, barredHashes: [] } as const;

/** Ends a tournament that no organiser cancelled, and opens the next of its series. */
export async function close(
  tx: Transaction,
  tournament: StoredTournament,
  ending: Pick<StoredTournament, 'phase' | 'cutShort' | 'final'>,
  news: readonly News[],
): Promise<StoredTournament> {
  const { series, startsAt, organiser } = tournament;
  const before = series?.emptyInARow ?? 0;
  const emptyInARow = ending.phase === 'finished' ? 0 : before + Number(ending.cutShort === 'too-few-came');
  const isDeserted = emptyInARow >= MOST_EMPTY_IN_A_ROW;
  const notices: News[] = isDeserted ? [{ kind: 'notice', notice: 'repeat-stopped' }] : [];
  const closed = await changeTournament(tx, tournament, { ...ending, ...CLOSED }, [...news, ...notices]);
  if (series && !isDeserted) {
    const next = nextStart(series, Math.max(tx.app.clock.now(), startsAt ?? 0));
    await open(
      tx,
      { ...tournament, startsAt: next, series: { ...series, number: series.number + 1, emptyInARow } },
      organiser,
      null,
    );
  }
  return closed;
}
