import type { App, Place } from '../../app/app.js';
import { DAY } from '../../match/index.js';
import {
  blockDiscard,
  DISCARDS_AT_ONCE,
  deleteDiscard,
  discardsIn,
  dropBlockedDiscards,
  hasBlockedDiscards,
  unblockDiscards,
} from '../../store/chat/discards.js';
import type { Posted } from '../../store/chat/postings.js';
import { scheduleJobBy, scheduleJobs } from '../../store/jobs.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import type { Sender } from './sender.js';

/** A message that cannot be deleted is given up after this. */
const BLOCKED_LIFE_MS = 30 * DAY;

const scheduleExpiry = (sql: Sql, blockedAt: number): Promise<void> =>
  scheduleJobBy(sql, { kind: 'expire-discards', subject: '', shardKey: 0, dueAt: blockedAt + BLOCKED_LIFE_MS });

/** One job for all channels. */
export function expireDiscards({ clock, database }: App): Promise<void> {
  return database.write(async (sql) => {
    const oldestLeft = await dropBlockedDiscards(sql, clock.now() - BLOCKED_LIFE_MS);
    if (oldestLeft !== undefined) await scheduleExpiry(sql, oldestLeft);
  });
}

/** Deletes discarded messages. Each keeps its row until it has gone, and no longer, so that a restart repeats little. */
export class Tidier {
  readonly #app: App;
  readonly #sender: Sender;
  readonly #underWay = new Map<string, Promise<boolean>>();

  constructor(app: App, sender: Sender) {
    this.#app = app;
    this.#sender = sender;
  }

  /** Goes ahead of the channel's job, which is left whatever fails. */
  begin(messages: readonly Posted[]): void {
    void Promise.allSettled(messages.map((message) => this.#once(message)));
  }

  /** Resolves once the deletions under way have ended. */
  async drain(): Promise<void> {
    await Promise.allSettled(this.#underWay.values());
  }

  /** A channel's job. */
  async sweep(channelId: string): Promise<void> {
    for (let isDone = false; !isDone; ) {
      const messages = await discardsIn(this.#app.database.sql, channelId);
      const removals = messages.map((message) => this.#once(message));
      await Promise.allSettled(removals);
      isDone = (await Promise.all(removals)).every(Boolean) && messages.length < DISCARDS_AT_ONCE;
    }
  }

  /** Tries again what was beyond us in a channel that the bot can now see. */
  async resume({ guildId, channelId }: Place): Promise<void> {
    const { database } = this.#app;
    if (!(await hasBlockedDiscards(database.sql, channelId))) return;
    const job = { kind: 'tidy', subject: channelId, shardKey: shardKeyOf(guildId), dueAt: this.#app.clock.now() };
    await database.writeUnflushed(async (sql) => {
      await unblockDiscards(sql, channelId);
      await scheduleJobs(sql, [job]);
    });
  }

  #once(message: Posted): Promise<boolean> {
    const { id } = message;
    const removal = this.#underWay.get(id) ?? this.#remove(message).finally(() => this.#underWay.delete(id));
    this.#underWay.set(id, removal);
    return removal;
  }

  /** False where it is worth trying again at once. */
  async #remove(message: Posted): Promise<boolean> {
    const { id, channelId } = message;
    const { lastInteractions } = this.#sender;
    const last = lastInteractions.get(channelId);
    const isGone = await this.#sender.remove(message);
    // An interaction that came meanwhile found nothing to resume.
    const latest = lastInteractions.get(channelId);
    if (!isGone && latest !== last && latest?.canView) return false;
    await this.#app.database.writeUnflushed(async (sql) => {
      if (isGone) return void (await deleteDiscard(sql, channelId, id));
      await blockDiscard(sql, channelId, id, this.#app.clock.now());
      await scheduleExpiry(sql, this.#app.clock.now());
    });
    return true;
  }
}
