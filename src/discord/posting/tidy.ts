import type { App, Place } from '../../app/app.js';
import { DAY } from '../../match/index.js';
import {
  blockDiscards,
  DISCARDS_AT_ONCE,
  deleteDiscard,
  discardsIn,
  dropBlockedDiscards,
  hasBlockedDiscards,
  unblockDiscards,
} from '../../store/chat/discards.js';
import { scheduleJobs } from '../../store/jobs.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Chat } from '../chat.js';

/** A message that cannot be deleted is given up after this. */
const BLOCKED_LIFE_MS = 30 * DAY;

/** Deletes a channel's discarded messages. One that fails keeps its row, and the job is retried. */
export async function tidy({ app: { database }, sender }: Chat, channelId: string): Promise<void> {
  for (;;) {
    const messages = await discardsIn(database.sql, channelId);
    if (messages.length === 0) return;
    const visit = sender.visits.get(channelId);
    const results = await Promise.allSettled(messages.map((message) => sender.remove(message)));
    const idsWhere = (isGone: boolean): string[] =>
      results.flatMap((result, index) =>
        result.status === 'fulfilled' && result.value === isGone ? messages[index].id : [],
      );
    // An interaction that came meanwhile found nothing to resume.
    const latest = sender.visits.get(channelId);
    const isWorthRetrying = latest !== visit && Boolean(latest?.canView);
    const [gone, blocked] = [idsWhere(true), isWorthRetrying ? [] : idsWhere(false)];
    await database.write(
      async (sql) => {
        for (const id of gone) await deleteDiscard(sql, channelId, id);
        if (blocked.length === 0) return;
        await blockDiscards(sql, channelId, blocked, Date.now());
        await dropBlockedDiscards(sql, Date.now() - BLOCKED_LIFE_MS);
      },
      { durable: false },
    );
    for (const result of results) if (result.status === 'rejected') throw result.reason;
    if (messages.length < DISCARDS_AT_ONCE && gone.length + blocked.length === messages.length) return;
  }
}

/** Tries again what was beyond us in a channel that the bot can now see. */
export async function resumeTidying({ database }: App, { guildId, channelId }: Place): Promise<void> {
  if (!(await hasBlockedDiscards(database.sql, channelId))) return;
  await database.write(
    async (sql) => {
      await unblockDiscards(sql, channelId);
      await scheduleJobs(sql, [{ kind: 'tidy', subject: channelId, shardKey: shardKeyOf(guildId), dueAt: Date.now() }]);
    },
    { durable: false },
  );
}
