export interface LiveLinksTable {
  /** Of the secret, which is never stored. */
  hash: string;
  user_id: string;
  /** They managed the server where they asked for the link. */
  is_manager: 0 | 1;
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

export interface WebTables {
  live_links: LiveLinksTable;
}
