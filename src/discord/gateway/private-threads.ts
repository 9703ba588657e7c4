import {
  type APIInteraction,
  ChannelType,
  GatewayDispatchEvents as Dispatch,
  type GatewayDispatchPayload,
  PermissionFlagsBits as Permission,
  RESTEvents,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { WallClock } from '../../app/clock.js';
import { inTime } from '../../app/in-time.js';
import { DAY, MINUTE } from '../../match/index.js';
import { canView } from '../interactions/call.js';
import type { Requests } from '../posting/requests.js';
import { isPermanent } from '../posting/rest.js';

/** It comes out of the interaction's 3 s, beside the 2.2 s that its handler may take. */
const PATIENCE_MS = 500;
/** Refusals count towards a ban. Discord tells when the bot is added, so asking again is only for an event that was missed. */
const RETRY = { firstMs: 10 * MINUTE, growth: 4, longestMs: 7 * DAY };
const SIGHT = Permission.ViewChannel | Permission.Administrator;

interface Answer {
  readonly isInside: Promise<boolean>;
  /** How many times in a row Discord has refused. */
  refusals: number;
  askAgainAt: number;
}

/** Knows which private threads the bot is in. An interaction's permissions do not say, so Discord is asked. */
export class PrivateThreads {
  readonly #clock: WallClock;
  readonly #requests: Requests;
  readonly #answers = new LRUCache<string, Answer>({ max: 20_000 });

  constructor(clock: WallClock, requests: Requests) {
    this.#clock = clock;
    this.#requests = requests;
    // A refusal where the bot was inside may mean that it has been put out.
    requests.rest.on(RESTEvents.Response, ({ path }, { status }) => {
      const threadId = status === 403 && /^\/channels\/(\d+)\//.exec(path)?.[1];
      if (threadId && this.#answers.peek(threadId)?.refusals === 0) this.#answers.delete(threadId);
    });
  }

  /** Discord tells only of threads that the bot can see, and only of its own coming and going. */
  receive({ t, d }: GatewayDispatchPayload): void {
    if (t === Dispatch.ThreadMembersUpdate && d.removed_member_ids?.length) this.#answers.delete(d.id);
    else if (
      t === Dispatch.ThreadMembersUpdate ||
      (t === Dispatch.ThreadCreate && d.type === ChannelType.PrivateThread)
    )
      this.#answers.set(d.id, { isInside: Promise.resolve(true), refusals: 0, askAgainAt: Number.POSITIVE_INFINITY });
  }

  /** The interaction with the permissions that the bot really has: outside a private thread, it cannot see it. */
  async withTruePermissions(interaction: APIInteraction): Promise<APIInteraction> {
    const { channel, guild_id, app_permissions } = interaction;
    if (channel?.type !== ChannelType.PrivateThread || !canView(interaction)) return interaction;
    const known = this.#answers.get(channel.id);
    const { isInside } =
      known && known.askAgainAt > this.#clock.now() ? known : this.#ask(channel.id, guild_id, known?.refusals);
    if (await inTime(this.#clock, PATIENCE_MS, isInside)) return interaction;
    return { ...interaction, app_permissions: String(BigInt(app_permissions) & ~SIGHT) };
  }

  #ask(threadId: string, guildId: string | undefined, refusals = 0): Answer {
    const turn = { queue: `look ${threadId}`, lane: 'board', guildId, patienceMs: PATIENCE_MS } as const;
    const asking = this.#requests.inTurn(turn, () => this.#requests.rest.get(Routes.channel(threadId)));
    const answer: Answer = {
      refusals,
      askAgainAt: Number.POSITIVE_INFINITY,
      isInside: asking.then(
        () => {
          answer.refusals = 0;
          return true;
        },
        (error: unknown) => {
          const waitMs = isPermanent(error) ? RETRY.firstMs * RETRY.growth ** answer.refusals++ : 0;
          answer.askAgainAt = this.#clock.now() + Math.min(RETRY.longestMs, waitMs);
          return false;
        },
      ),
    };
    this.#answers.set(threadId, answer);
    return answer;
  }
}
