import type { App } from './app.js';

/** Whether the player has the game before their eyes. Only the live board can tell. */
export async function isPresent(app: App, matchId: string, player: string): Promise<boolean> {
  return (await app.parts.find((part) => part.isWatching)?.isWatching?.(app, matchId, player)) ?? false;
}

/** People's display names, by id. One that cannot be learned is left out. Never call it inside a transaction. */
export async function namesOf(app: App, ids: readonly string[]): Promise<ReadonlyMap<string, string>> {
  return (await app.parts.find((part) => part.namesOf)?.namesOf?.(ids)) ?? new Map();
}
