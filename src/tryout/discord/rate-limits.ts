// Discord's two kinds of limit: all of a bot's requests in a second, and the posts in one channel.
import { LRUCache } from 'lru-cache';
import type { State } from './state.js';

const REQUESTS_PER_SECOND = 50;
const POSTS = { limit: 5, windowMs: 5000 };

export interface Answer {
  readonly status: number;
  readonly body?: unknown;
  readonly headers?: Record<string, string>;
}

interface Window {
  readonly endsAt: number;
  requests: number;
}

function bucketHeaders(remaining: number, resetMs: number): Record<string, string> {
  return {
    'x-ratelimit-limit': String(POSTS.limit),
    'x-ratelimit-remaining': String(remaining),
    'x-ratelimit-reset-after': (resetMs / 1000).toFixed(3),
  };
}

export function rateLimited(ms: number, global: boolean): Answer {
  const scope: Record<string, string> = global
    ? { 'x-ratelimit-scope': 'global', 'x-ratelimit-global': 'true' }
    : { 'x-ratelimit-scope': 'user', ...bucketHeaders(0, ms) };
  return {
    status: 429,
    body: { message: 'You are being rate limited.', retry_after: ms / 1000, global },
    headers: { 'retry-after': String(Math.ceil(ms / 1000)), ...scope },
  };
}

export class RateLimits {
  private global: Window = { endsAt: 0, requests: 0 };
  private readonly channels = new LRUCache<string, Window>({ max: 10_000 });

  constructor(private readonly state: State) {}

  /** Counts a request, and gives the refusal if it is one too many. */
  countRequest(): Answer | undefined {
    const now = this.state.now();
    if (now >= this.global.endsAt) this.global = { endsAt: now + 1000, requests: 0 };
    return ++this.global.requests > REQUESTS_PER_SECOND ? rateLimited(this.global.endsAt - now, true) : undefined;
  }

  /** Makes the post if the channel has room for it. Either way the answer says how much is left. */
  limitPost(channelId: string, post: () => Answer): Answer {
    const now = performance.now();
    const open = this.channels.get(channelId);
    const window = open && now < open.endsAt ? open : { endsAt: now + POSTS.windowMs, requests: 0 };
    this.channels.set(channelId, window);
    const [remaining, resetMs] = [POSTS.limit - ++window.requests, Math.ceil(window.endsAt - now)];
    const { status, body, headers } = remaining < 0 ? rateLimited(resetMs, false) : post();
    const bucket = {
      'x-ratelimit-bucket': 'posts',
      'x-ratelimit-reset': ((this.state.now() + resetMs) / 1000).toFixed(3),
    };
    return { status, body, headers: { ...bucketHeaders(remaining, resetMs), ...bucket, ...headers } };
  }
}
