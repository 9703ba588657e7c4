/** Both databases hold a boolean as 0 or 1, and a time as milliseconds since 1970. */
export type Flag = 0 | 1;
export const flag = (value: boolean): Flag => (value ? 1 : 0);

export interface PlaceColumns {
  guild_id: string | null;
  channel_id: string;
  language: string;
  can_post: Flag;
  can_attach: Flag;
}
