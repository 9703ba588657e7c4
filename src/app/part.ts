import type { StoredMatch } from '../store/matches.js';
import type { Sql } from '../store/tables.js';
import type { App, Asker } from './app.js';
import type { StoredTournament } from './tournaments/tournament.js';

export interface JobKind {
  /** It may run twice, so it starts by reading what is still to do. A throw has it retried. */
  run(app: App, subject: string): Promise<void>;
  /** How many run at once. Each kind has its own, so slow posts never hold up a flag. */
  readonly slots: number;
  /** Otherwise any process takes it over when its shard's process does not. */
  readonly needsOwnShard?: boolean;
  /** Somebody is waiting, so it is retried within seconds. It must be safe to run before its time. */
  readonly isPrompt?: boolean;
}

export interface RowChange<Row> {
  /** Null for a new row. */
  readonly before: Row | null;
  readonly after: Row;
  /** The person whose request it was, if they are to be answered with it. */
  readonly by: Asker | null;
}

/** What a feature or a front end adds to the app. Whatever takes `sql` runs inside the change's own transaction. */
export interface Part {
  readonly jobs?: Readonly<Record<string, JobKind>>;
  matchChanged?(app: App, sql: Sql, change: RowChange<StoredMatch>): Promise<void>;
  /** Just before their rows go. */
  matchesErased?(app: App, sql: Sql, ids: readonly string[]): Promise<void>;
  tournamentChanged?(app: App, sql: Sql, change: RowChange<StoredTournament>): Promise<void>;
  analysisChanged?(app: App, sql: Sql, change: { id: string; guildId: string | null; by: Asker | null }): Promise<void>;
  /** The day's puzzle has begun in a server, or someone there has solved it. */
  dailyPuzzleChanged?(app: App, sql: Sql, day: number, guildId: string | null): Promise<void>;
  /** All that it stores about the person, as plain data. */
  exportPerson?(app: App, player: string): Promise<object>;
  erasePerson?(app: App, sql: Sql, player: string): Promise<void>;
  eraseServer?(app: App, sql: Sql, guildId: string): Promise<void>;
  /** Whether the player has the game before their eyes, and so needs no calling. */
  isWatching?(app: App, matchId: string, player: string): Promise<boolean>;
  /** Display names, as far as they can be learned. They are never stored. */
  namesOf?(ids: readonly string[]): Promise<ReadonlyMap<string, string>>;
}
