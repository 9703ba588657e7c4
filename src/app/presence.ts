import type { App } from './app.js';

/** Whether the player has the game before their eyes, through any front end. */
export async function isPresent(app: App, matchId: string, player: string): Promise<boolean> {
  for (const part of app.parts) if (await part.isWatching?.(app, matchId, player)) return true;
  return false;
}

/** People's display names, by id. One that cannot be learned is left out. Never call it inside a transaction. */
export async function namesOf(app: App, ids: readonly string[]): Promise<ReadonlyMap<string, string>> {
  return (await app.parts.find((part) => part.namesOf)?.namesOf?.(ids)) ?? new Map();
}
