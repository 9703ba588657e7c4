/** What a database holds, read before it is opened for use. */
export interface Contents {
  /** Oldest first. */
  readonly migrations: readonly { readonly name: string; readonly timestamp: string }[];
  readonly games: number;
  /** Nobody has stored anything in it. */
  readonly isEmpty: boolean;
  /** When a bot last served from it. */
  readonly servedAt: number | null;
}

/** Two counts of narrow indexes, the second of challenges that never became games. */
export const COUNT_GAMES =
  'select (select count(*) from matches) - (select count(*) from matches where challenger_id is not null) as games';

export const NOTHING: Contents = { migrations: [], games: 0, isEmpty: true, servedAt: null };
