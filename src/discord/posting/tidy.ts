import { deleteDiscards, discardsIn } from '../../store/chat/discards.js';
import type { Chat } from '../chat.js';

const BATCH = 50;

/** Deletes a channel's discarded messages. One that fails keeps its row, and the job is retried. */
export async function tidy({ app: { database }, sender }: Chat, channelId: string): Promise<void> {
  for (;;) {
    const messages = await discardsIn(database.sql, channelId, BATCH);
    if (messages.length === 0) return;
    const results = await Promise.allSettled(messages.map((message) => sender.remove(message)));
    const done = messages.filter((_, index) => results[index].status === 'fulfilled').map(({ id }) => id);
    if (done.length > 0) await database.write((sql) => deleteDiscards(sql, channelId, done), { durable: false });
    for (const result of results) if (result.status === 'rejected') throw result.reason;
    if (messages.length < BATCH) return;
  }
}
