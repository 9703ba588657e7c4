import { type APIUser, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { WallClock } from '../../app/clock.js';
import { inTime } from '../../app/in-time.js';
import { DAY, isPerson } from '../../match/index.js';
import type { Requests } from './requests.js';
import { isPermanent } from './rest.js';

/** A caller waits this long for each name that has to be asked for, and then does without. */
const WAIT_MS = { first: 500, each: 50, glance: 300 };

/** Display names, for plain-text labels. They are kept in memory for a day, and never stored. */
export class Names {
  readonly #clock: WallClock;
  readonly #requests: Requests;
  /** Empty where Discord would not say. */
  readonly #known = new LRUCache<string, string>({ max: 5000, ttl: DAY });
  readonly #asked = new Map<string, Promise<void>>();

  constructor(clock: WallClock, requests: Requests) {
    this.#clock = clock;
    this.#requests = requests;
  }

  note({ id, global_name, username }: APIUser): void {
    this.#known.set(id, global_name ?? username);
  }

  forget(id: string): void {
    this.#known.delete(id);
  }

  /** Known only for people seen or learned lately. */
  of(id: string): string | undefined {
    return this.#known.get(id) || undefined;
  }

  /** Asks Discord for those that are not known. */
  async learn(ids: readonly string[]): Promise<Map<string, string>> {
    const unknown = ids.filter((id) => isPerson(id) && !this.#known.has(id));
    if (unknown.length > 0) {
      const asking = Promise.all(unknown.map((id) => this.#asked.get(id) ?? this.#ask(id)));
      await inTime(this.#clock, WAIT_MS.first + WAIT_MS.each * unknown.length, asking);
    }
    return this.#knownOf(ids);
  }

  /** For a move, which waits for a name only the first time, and only briefly. */
  async glance(ids: readonly string[]): Promise<Map<string, string>> {
    const unasked = ids.filter((id) => !this.#known.has(id) && !this.#asked.has(id));
    if (unasked.length > 0) await inTime(this.#clock, WAIT_MS.glance, this.learn(unasked));
    return this.#knownOf(ids);
  }

  #knownOf(ids: readonly string[]): Map<string, string> {
    return new Map(ids.map((id) => [id, this.of(id) ?? ''] as const).filter(([, name]) => name !== ''));
  }

  #ask(id: string): Promise<void> {
    const { rest } = this.#requests;
    const asking = this.#requests
      .inTurn({ queue: 'users', lane: 'tidy' }, () => rest.get(Routes.user(id)))
      .then(
        (user) => this.note(user as APIUser),
        (error: unknown) => void (isPermanent(error) && this.#known.set(id, '')),
      )
      .finally(() => this.#asked.delete(id));
    this.#asked.set(id, asking);
    return asking;
  }
}
