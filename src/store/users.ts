import type { Language } from '../i18n/index.js';
import type { Theme } from '../render/view.js';
import { prepared } from './prepared.js';
import type { Sql, UsersTable } from './tables.js';

export interface UserSettings {
  /** Null follows Discord's. */
  readonly language: Language | null;
  readonly theme: Theme | null;
  readonly confirm: boolean;
  readonly reminders: boolean;
  readonly challenges: boolean;
  readonly picker: 'columns' | 'pad';
  readonly threats: boolean;
}

export interface TimeAway {
  readonly from: number;
  readonly to: number;
}

export interface Profile {
  readonly id: string;
  readonly settings: UserSettings;
  /** A lost penalty game. The time to concede starts with the person's next interaction. */
  readonly penalty: { readonly matchId: string; readonly dueAt: number | null } | null;
  /** The end of a cap earned before the present penalty. */
  readonly capUntil: number | null;
  /** The latest last. */
  readonly timeAway?: readonly TimeAway[];
}

const DEFAULT_SETTINGS: UserSettings = {
  language: null,
  theme: null,
  confirm: false,
  reminders: true,
  challenges: true,
  picker: 'columns',
  threats: false,
};

/** Someone who has set nothing has no row. */
function profileOf(id: string, row?: UsersTable): Profile {
  return {
    id,
    settings: row ? { ...DEFAULT_SETTINGS, ...(JSON.parse(row.settings) as Partial<UserSettings>) } : DEFAULT_SETTINGS,
    penalty: row?.penalty_match_id ? { matchId: row.penalty_match_id, dueAt: row.penalty_due_at } : null,
    capUntil: row?.cap_until ?? null,
    ...(row?.time_away && { timeAway: JSON.parse(row.time_away) as TimeAway[] }),
  };
}

const selectPair = prepared((db, first: string, second: string) =>
  db.selectFrom('users').selectAll().where('id', 'in', [first, second]),
);

/** In the order of `ids`. */
export async function loadProfiles(db: Sql, ids: readonly string[]): Promise<Profile[]> {
  if (ids.length === 0) return [];
  const rows =
    ids.length <= 2
      ? (await selectPair(db, ids[0], ids[ids.length - 1])).rows
      : await db.selectFrom('users').selectAll().where('id', 'in', ids).execute();
  return ids.map((id) =>
    profileOf(
      id,
      rows.find((row) => row.id === id),
    ),
  );
}

async function upsert(db: Sql, id: string, columns: Partial<UsersTable>): Promise<void> {
  await db
    .insertInto('users')
    .values({ id, settings: '{}', ...columns })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
    .execute();
}

export function saveSettings(db: Sql, id: string, settings: UserSettings): Promise<void> {
  const changed = Object.entries(settings).filter(
    ([key, value]) => value !== DEFAULT_SETTINGS[key as keyof UserSettings],
  );
  return upsert(db, id, { settings: JSON.stringify(Object.fromEntries(changed)) });
}

export function savePenalty(db: Sql, { id, penalty, capUntil }: Profile): Promise<void> {
  return upsert(db, id, {
    penalty_match_id: penalty?.matchId ?? null,
    penalty_due_at: penalty?.dueAt ?? null,
    cap_until: capUntil,
  });
}

export function saveTimeAway(db: Sql, id: string, times: readonly TimeAway[]): Promise<void> {
  return upsert(db, id, { time_away: JSON.stringify(times) });
}
