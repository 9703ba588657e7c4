import { LRUCache } from 'lru-cache';
import type { Answering } from '../posting/poster.js';
import { isPermanent } from '../posting/rest.js';
import type { Answer } from './answer.js';

// Only the token of its latest answer can delete a private message, and that dies in minutes, so none is stored.
const latest = new LRUCache<string, Answering['webhook']>({ max: 10_000 });

/** Once an answer has been sent, deletes the private message that it replaces. */
export async function leaveOnlyOne({ kind, onlyOne }: Answer, { webhook }: Answering, now: number): Promise<void> {
  if (onlyOne === undefined) return;
  const earlier = latest.get(onlyOne);
  latest.set(onlyOne, kind === 'nothing' ? undefined : webhook);
  if (kind !== 'reply' || !earlier || earlier.token.until <= now) return;
  await earlier.remove().catch((error: unknown) => {
    // The person has dismissed it.
    if (!isPermanent(error)) throw error;
  });
}
