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

export interface LobbyTables {
  ping_requests: PingRequestsTable;
  /** Empty, but for inside a transaction. */
  lobby_locks: { id: string };
}
