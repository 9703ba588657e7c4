export interface PostingsTable {
  /** The job that keeps these messages true. */
  kind: string;
  subject: string;
  /** A `Posting` as JSON. */
  state: string;
  /** The channel where something could not be posted, and waits for the next interaction. */
  owed_in: string | null;
}

/** Messages that are still to be deleted. */
export interface DiscardsTable {
  channel_id: string;
  message_id: string;
  /** A `Posted` as JSON. */
  posted: string;
  /** Set while it waits for the bot to see its channel again. */
  blocked_at: number | null;
  /** It stands for the channel's server. Null in rows from before it was kept. */
  shard_key: number | null;
}

export interface ChatTables {
  postings: PostingsTable;
  discards: DiscardsTable;
}
