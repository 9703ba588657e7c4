import type { Kysely } from 'kysely';
import type { Phase } from '../match/index.js';
import type { Rule } from '../rules/index.js';
import type { ChatTables } from './chat/tables.js';
import type { ClubTables } from './club-tables.js';
import type { Flag, PlaceColumns } from './columns.js';
import type { StudyTables } from './study-tables.js';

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

/** A person's `EvenProgress` under one rule set. */
export interface EvenProgressTable {
  player: string;
  rule: Rule;
  step: number;
  stride: number;
  run: number;
}

/** A game against the level `even`. */
export interface EvenGamesTable {
  match_id: string;
  step: number;
  counts: Flag;
  /** The person's step before and after the result, where it moved. */
  moved_from: number | null;
  moved_to: number | null;
}

/** A player's `Forecast` in one game. The trees are as `writeTreeMoves` writes them. */
export interface ForecastsTable {
  match_id: string;
  player: string;
  tried: string;
  saved: string;
  played: string;
}

/** Someone's wish to be pinged when a game is sought in a channel. */
export interface PingRequestsTable {
  channel_id: string;
  player: string;
  guild_id: string;
  /** When the person was last pinged in any channel, or 0. */
  pinged_at: number;
  /** The challenge that last pinged them here. */
  match_id: string | null;
  /** The pings here since they last came. */
  ignored: number;
}

export interface LiveLinksTable {
  /** Of the secret, which is never stored. */
  hash: string;
  user_id: string;
  /** They managed the server where they asked for the link. */
  is_manager: Flag;
  kind: 'match' | 'analysis';
  subject: string;
  language: string;
  /** The channel where the person opened the Activity. Such a link has no secret: Discord vouches for them. */
  launched_in: string | null;
  created_at: number;
  expires_at: number;
  /** Until then the person has this board before their eyes, whichever process serves it. */
  watched_until: number;
}

export interface Tables extends ChatTables, ClubTables, StudyTables {
  matches: MatchesTable;
  jobs: JobsTable;
  heartbeats: HeartbeatsTable;
  outages: OutagesTable;
  users: UsersTable;
  guilds: GuildsTable;
  even_standings: EvenProgressTable;
  even_games: EvenGamesTable;
  forecasts: ForecastsTable;
  ping_requests: PingRequestsTable;
  /** Empty, but for inside a transaction. */
  lobby_locks: { id: string };
  live_links: LiveLinksTable;
}

/** The database, or a transaction on it. */
export type Sql = Kysely<Tables>;
