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
}

export interface ChatTables {
  postings: PostingsTable;
  discards: DiscardsTable;
}
