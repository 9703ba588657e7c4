import type { Logger } from 'pino';
import type { EnginePool } from '../engine/index.js';
import type { Outage } from '../match/index.js';
import type { Database } from '../store/database.js';
import type { StoredMatch } from '../store/matches.js';
import type { Place } from '../store/places.js';
import type { Sql } from '../store/tables.js';
import type { StoredTournament } from '../store/tournament-rows.js';
import type { WallClock } from './clock.js';

export type { StoredMatch } from '../store/matches.js';
export type { Place } from '../store/places.js';
export type { Profile } from '../store/users.js';

/** Who is looking, and from where. */
export interface Viewer {
  readonly userId: string;
  readonly place: Place;
}

/** What set a change off. By `requestId`, chat knows which of its answers is about to show it. */
export type Origin =
  | { readonly via: 'chat'; readonly requestId: string; readonly place: Place }
  | { readonly via: 'live-board' }
  | { readonly via: 'app'; readonly isForecast?: true };

/** A job, or a change that follows from another and that nobody is answered with. */
export const BY_THE_APP: Origin = { via: 'app' };

/** The person who asks for a use case. A front end vouches for who they are, and the use case judges the rest. */
export interface Asker extends Viewer {
  /** Of the server that `place` is in. */
  readonly isManager: boolean;
  readonly roleIds: readonly string[];
  readonly origin: Origin;
}

/** What every use case works with. */
export interface App {
  readonly clock: WallClock;
  readonly database: Database;
  readonly engine: EnginePool;
  readonly log: Logger;
  readonly shardCount: number;
  /** The features, then the front ends, which add themselves before the first shard connects. */
  readonly parts: Part[];
  readonly jobs: { readonly isStopped: boolean; readonly promptKinds: readonly string[]; wake(): void };
  readonly heartbeat: { readonly shards: readonly number[] };
}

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
  readonly origin: Origin;
}

/** What a feature or a front end adds to the app. Whatever takes `sql` runs inside the change's own transaction. */
export interface Part {
  readonly jobs?: Readonly<Record<string, JobKind>>;
  matchChanged?(app: App, sql: Sql, change: RowChange<StoredMatch>): Promise<void>;
  /** Just before their rows go. */
  matchesErased?(app: App, sql: Sql, ids: readonly string[]): Promise<void>;
  tournamentChanged?(app: App, sql: Sql, change: RowChange<StoredTournament>): Promise<void>;
  analysisChanged?(app: App, sql: Sql, change: { id: string; guildId: string | null; origin: Origin }): Promise<void>;
  /** The day's puzzle has begun in a server, or someone there has solved it. */
  dailyPuzzleChanged?(app: App, sql: Sql, day: number, guildId: string): Promise<void>;
  /** A shard's players could not be heard for this time. If `to` is before `from`, the system clock was put back. */
  timeLost?(app: App, sql: Sql, shard: number, gap: Outage): Promise<void>;
  /** Whether a move could reach this game now. It is asked before a flag falls, and while a clock is paused. */
  canBePlayed?(stored: StoredMatch): Promise<boolean>;
  /** All that it stores about the person, as plain data. */
  exportPerson?(app: App, player: string): Promise<object>;
  erasePerson?(app: App, sql: Sql, player: string): Promise<void>;
  eraseServer?(app: App, sql: Sql, guildId: string): Promise<void>;
  /** Whether the player has the game before their eyes, and so needs no calling. */
  isWatching?(app: App, matchId: string, player: string): Promise<boolean>;
  /** Display names, as far as they can be learned. They are never stored. */
  namesOf?(ids: readonly string[]): Promise<ReadonlyMap<string, string>>;
}
