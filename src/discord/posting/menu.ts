import { type APISelectMenuOption, ComponentType } from 'discord.js';
import { type Row, type TapId, writeTapId } from './message.js';

export const MENU_LENGTH = 25;

export function menuRow(id: TapId, placeholder: string, options: APISelectMenuOption[]): Row {
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id: writeTapId(id), placeholder, options }],
  };
}
