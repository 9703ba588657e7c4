// What every REST request passes through: faults, the token, the global rate limit, the log.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { type Body, decodeBody, readBytes } from './body.js';
import { ApiError } from './errors.js';
import type { Interactions } from './interactions.js';
import { record, type State } from './state.js';

const REQUESTS_PER_SECOND = 50;

export interface ApiRequest extends Body {
  /** The path's `*` segments. */
  readonly params: string[];
  readonly query: URLSearchParams;
}

/** By method and path, as in `GET /channels/*`. A handler that returns nothing answers 204. */
export type Routes = Record<string, (request: ApiRequest) => unknown>;

export interface Fault {
  /** `hang` never answers, and `reset` cuts the connection. */
  readonly answer: 429 | 500 | 'hang' | 'reset';
  /** Carry the request out first, so that only the answer is lost. */
  readonly applied?: boolean;
  readonly retryAfterMs?: number;
}

export type FaultHook = (request: { method: string; path: string }) => Fault | undefined;

interface Answer {
  readonly status: number;
  readonly body?: unknown;
  readonly headers?: Record<string, string>;
}

function rateLimited(ms: number, global: boolean): Answer {
  const seconds = ms / 1000;
  const scope: Record<string, string> = global
    ? { 'x-ratelimit-scope': 'global', 'x-ratelimit-global': 'true' }
    : {
        'x-ratelimit-scope': 'user',
        'x-ratelimit-limit': '5',
        'x-ratelimit-remaining': '0',
        'x-ratelimit-reset-after': String(seconds),
      };
  return {
    status: 429,
    body: { message: 'You are being rate limited.', retry_after: seconds, global },
    headers: { 'retry-after': String(Math.ceil(seconds)), ...scope },
  };
}

export class Rest {
  /** Asked before each request. */
  fault: FaultHook | undefined;
  private readonly routes: { pattern: RegExp; handle: Routes[string] }[];
  private window = { endsAt: 0, requests: 0 };

  constructor(
    private readonly state: State,
    private readonly interactions: Interactions,
    routes: Routes,
  ) {
    this.routes = Object.entries(routes).map(([route, handle]) => ({
      pattern: new RegExp(`^${route.replaceAll('*', '([^/]+)')}$`),
      handle,
    }));
  }

  async serve(request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    const method = request.method ?? 'GET';
    const path = url.pathname.replace(/^\/api\/v10/, '').replaceAll('%40', '@');
    const token = /^\/(?:interactions|webhooks)\/\d+\/([^/]+)/.exec(path)?.[1];
    const bytes = await readBytes(request);

    const carryOut = (): Answer => {
      try {
        const limited = token ? undefined : this.admit(request);
        if (limited) return limited;
        const body = this.route(
          `${method} ${path}`,
          decodeBody(bytes, request.headers['content-type']),
          url.searchParams,
        );
        return { status: body === undefined ? 204 : 200, body };
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        const excused = error.isTiming && token !== undefined && this.interactions.isExcused(token);
        if (error.isBug && !excused) record(this.state.violations, `${method} ${path}: ${error.message}`);
        return error;
      }
    };

    const fault = this.fault?.({ method, path });
    if (fault && token) this.interactions.excuse(token);
    let answer = !fault || fault.applied ? carryOut() : undefined;
    if (fault?.answer === 429) answer = rateLimited(fault.retryAfterMs ?? 100, false);
    else if (fault?.answer === 500) answer = { status: 500, body: { message: '500: Internal Server Error', code: 0 } };
    else if (fault) answer = undefined;

    record(this.state.requests, { method, path, status: answer?.status ?? 0, at: this.state.now() });
    if (fault?.answer === 'reset') response.destroy();
    if (!answer) return;
    if (answer.body === undefined) response.writeHead(answer.status).end();
    else
      response
        .writeHead(answer.status, { 'content-type': 'application/json', ...answer.headers })
        .end(JSON.stringify(answer.body));
  }

  /** Checks the bot's token and counts the request. Interaction endpoints are exempt from both. */
  private admit(request: IncomingMessage): Answer | undefined {
    if (request.headers.authorization !== `Bot ${this.state.token}`) throw new ApiError('unauthorized');
    const now = this.state.now();
    if (now >= this.window.endsAt) this.window = { endsAt: now + 1000, requests: 0 };
    return ++this.window.requests > REQUESTS_PER_SECOND ? rateLimited(this.window.endsAt - now, true) : undefined;
  }

  private route(line: string, body: Body, query: URLSearchParams): unknown {
    for (const { pattern, handle } of this.routes) {
      const match = pattern.exec(line);
      if (match) return handle({ ...body, params: match.slice(1), query });
    }
    throw new ApiError('noRoute');
  }
}
