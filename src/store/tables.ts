import type { Kysely } from 'kysely';
import type { Phase } from '../match/index.js';
import type { ChatTables } from './chat/tables.js';
import type { ClubTables } from './club-tables.js';
import type { Flag, PlaceColumns } from './columns.js';
import type { EvenTables } from './even-tables.js';
import type { ForecastTables } from './forecast-tables.js';
import type { LessonTables } from './lesson-tables.js';
import type { LobbyTables } from './lobby-tables.js';
import type { PeopleTables } from './people-tables.js';
import type { StudyTables } from './study-tables.js';
import type { WebTables } from './web-tables.js';

export interface MatchesTable extends PlaceColumns {
  id: string;
  version: number;
  /** A `Match` as JSON. The next six columns repeat parts of it, to be searched by. */
  state: string;
  phase: Phase;
  player0: string | null;
  player1: string | null;
  /** Set only until the challenge is accepted. */
  challenger_id: string | null;
  created_at: number;
  ended_at: number | null;
  /** The channel of the challenge, once the game has moved to a thread of its own. */
  parent_id: string | null;
  wants_thread: Flag;
  unseen_since: number | null;
}

export interface JobsTable {
  kind: string;
  subject: string;
  shard_key: number;
  /** While the job is claimed, the end of its lease. */
  due_at: number;
  claim: string | null;
  attempts: number;
}

export interface HeartbeatsTable {
  shard: number;
  shard_count: number;
  beat_at: number;
}

export interface OutagesTable {
  shard: number;
  shard_count: number;
  began_at: number;
  ended_at: number;
}

export interface UsersTable {
  id: string;
  /** JSON, holding only what the person has set. */
  settings: string;
  penalty_match_id: string | null;
  /** The end of the time to concede, which is when the dunce cap goes on. */
  penalty_due_at: number | null;
  cap_until: number | null;
  /** JSON, null for someone who has never been away. */
  time_away: string | null;
}

export interface GuildsTable {
  id: string;
  /** JSON, holding only what a manager has set. */
  settings: string;
  removed_at: number | null;
  /** The application whose bot was last seen to be a member. */
  application_id: string | null;
  /** When the bot was last added, where it has seen that happen. It is welcomed only for a later time. */
  joined_at: number | null;
}

export interface Tables
  extends StudyTables,
    LessonTables,
    ClubTables,
    ChatTables,
    PeopleTables,
    WebTables,
    EvenTables,
    ForecastTables,
    LobbyTables {
  matches: MatchesTable;
  jobs: JobsTable;
  heartbeats: HeartbeatsTable;
  outages: OutagesTable;
  users: UsersTable;
  guilds: GuildsTable;
}

/** The database, or a transaction on it. */
export type Sql = Kysely<Tables>;
