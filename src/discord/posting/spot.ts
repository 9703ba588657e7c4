import { type APIMessageTopLevelComponent as Component, ComponentType } from 'discord.js';

/** Where a button stands. Rows count from the bottom, from 0, since that is where a chat is anchored. */
export interface Spot {
  readonly row: number;
  readonly index: number;
}

export function spotOf(components: readonly Component[], customId: string): Spot | null {
  const indices = components
    .flatMap((part) => (part.type === ComponentType.ActionRow ? [part.components] : []))
    .map((buttons) => buttons.findIndex((each) => 'custom_id' in each && each.custom_id === customId))
    .reverse();
  const row = indices.findIndex((index) => index >= 0);
  return row < 0 ? null : { row, index: indices[row] };
}
