import { flag, type PlaceColumns } from './columns.js';

/** Where a match is played or a board is shown, and what the bot could do there when it last heard. */
export interface Place {
  readonly guildId: string | null;
  readonly channelId: string;
  readonly language: string;
  readonly canPost: boolean;
  readonly canAttach: boolean;
}

export const placeColumns = ({ guildId, channelId, language, canPost, canAttach }: Place): PlaceColumns => ({
  guild_id: guildId,
  channel_id: channelId,
  language,
  can_post: flag(canPost),
  can_attach: flag(canAttach),
});

export const placeIn = (row: PlaceColumns): Place => ({
  guildId: row.guild_id,
  channelId: row.channel_id,
  language: row.language,
  canPost: row.can_post === 1,
  canAttach: row.can_attach === 1,
});
