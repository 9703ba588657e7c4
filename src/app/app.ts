import type { Logger } from 'pino';
import type { EnginePool } from '../engine/index.js';
import type { Database } from '../store/database.js';
import type { Place } from '../store/matches.js';
import type { WallClock } from './clock.js';
import type { JobRunner } from './jobs/runner.js';
import type { Heartbeat } from './matches/heartbeat.js';
import type { Part } from './part.js';

export type { Place, StoredMatch } from '../store/matches.js';
export type { Profile } from '../store/users.js';

/** Who is looking, and from where. */
export interface Viewer {
  readonly userId: string;
  readonly place: Place;
}

/** The person who asks for a use case. A front end vouches for who they are, and the use case judges the rest. */
export interface Asker extends Viewer {
  /** Of the server that `place` is in. */
  readonly isManager: boolean;
  readonly roleIds: readonly string[];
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
  readonly jobs: JobRunner;
  readonly heartbeat: Heartbeat;
}
