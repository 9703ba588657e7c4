import { flag, type PlaceColumns } from './columns.js';
import type { Place } from './matches.js';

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
