// What every REST request passes through: the network, the token, the rate limits, the log.

import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Activities } from './activities.js';
import { type Body, decodeBody, readBytes } from './body.js';
import type { ApiRequest, Endpoints } from './endpoints.js';
import { ApiError } from './errors.js';
import type { Interactions } from './interactions.js';
import type { User } from './model.js';
import type { Fault, Network } from './network.js';
import { type Answer, RateLimits, rateLimited } from './rate-limits.js';
import { record, type SeenRequest, type State } from './state.js';

interface Incoming extends Pick<ApiRequest, 'query' | 'headers'> {
  /** The method and the path. */
  readonly line: string;
  readonly body: Body | ApiError;
  /** An interaction's token, which frees the request from the bot's token and its limits. */
  readonly token?: string;
}

function attempt<T>(work: () => T): T | ApiError {
  try {
    return work();
  } catch (error) {
    if (error instanceof ApiError) return error;
    throw error;
  }
}

function answerOf({ answer, retryAfterMs = 100 }: Fault): Answer | undefined {
  if (answer === 400) return { status: 400, body: { message: 'Invalid Form Body', code: 50035 } };
  if (answer === 429) return rateLimited(retryAfterMs, false);
  return typeof answer === 'number'
    ? { status: answer, body: { message: `${answer}: Server Error`, code: 0 } }
    : undefined;
}

export class Rest {
  private readonly routes: { pattern: RegExp; handle: Endpoints[string] }[];
  private readonly limits: RateLimits;

  constructor(
    private readonly state: State,
    private readonly network: Network,
    private readonly interactions: Interactions,
    private readonly activities: Activities,
    endpoints: Endpoints,
  ) {
    this.limits = new RateLimits(state);
    this.routes = Object.entries(endpoints).map(([route, handle]) => ({
      pattern: new RegExp(`^${route.replaceAll('*', '([^/]+)')}$`),
      handle,
    }));
  }

  async serve(request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    const { state, network, interactions } = this;
    const { method = 'GET', headers } = request;
    const path = url.pathname.replace(/^\/api(\/v10)?/, '').replaceAll('%40', '@');
    const token = /^\/(?:interactions|webhooks)\/\d+\/([^/]+)/.exec(path)?.[1];
    const bytes = await readBytes(request);
    const body = attempt(() => decodeBody(bytes, headers['content-type']));
    const channelId = token ? interactions.channelOf(token)?.id : /^\/channels\/(\d+)/.exec(path)?.[1];
    const seen: SeenRequest = {
      method,
      path,
      channelId,
      body: bytes?.length && 'json' in body ? body.json : undefined,
    };
    const excuse = (): void => interactions.excuse(token ?? '');

    const isInOutage = state.channels.get(channelId ?? '')?.server?.bot === 'outage';
    const fault: Fault | undefined = isInOutage ? { answer: 503 } : network.faultFor(seen);
    if (fault) excuse();
    await network.travel(seen, 'request', excuse);
    const incoming = { line: `${method} ${path}`, query: url.searchParams, headers, body, token };
    const outcome = !fault || fault.applied ? this.admit(incoming) : undefined;
    const answer = fault ? answerOf(fault) : outcome;
    // Written out now, since the model may change before the answer arrives.
    const json = answer?.body === undefined ? undefined : JSON.stringify(answer.body);
    const logged = { ...seen, status: answer?.status ?? 0, at: state.now() };
    record(state.requests, logged);
    state.emit('request', logged);

    await network.travel(seen, 'answer', excuse);
    if (fault?.answer === 'reset') response.destroy();
    if (!answer) return;
    const date = new Date(state.now()).toUTCString();
    response
      .writeHead(answer.status, { date, ...(json && { 'content-type': 'application/json' }), ...answer.headers })
      .end(json);
  }

  private admit(incoming: Incoming): Answer {
    const { line, headers, token } = incoming;
    const carryOut = (caller = this.state.bot): Answer => this.carryOut(incoming, caller);
    if (token || line === 'POST /oauth2/token') return carryOut();
    const bearer = line === 'GET /users/@me' ? this.activities.bearerOf(headers.authorization) : undefined;
    if (bearer) return carryOut(bearer);
    if (headers.authorization !== `Bot ${this.state.token}`) return new ApiError('unauthorized');
    const postedIn = this.network.conditions.channelLimits && /^POST \/channels\/(\d+)\/messages$/.exec(line)?.[1];
    return this.limits.countRequest() ?? (postedIn ? this.limits.limitPost(postedIn, carryOut) : carryOut());
  }

  private carryOut(incoming: Incoming, caller: User): Answer {
    const body = attempt(() => this.route(incoming, caller));
    if (!(body instanceof ApiError)) return { status: body === undefined ? 204 : 200, body };
    const excused = body.isTiming && this.interactions.isExcused(incoming.token ?? '');
    if (body.isBug && !excused) record(this.state.violations, `${incoming.line}: ${body.message}`);
    return body;
  }

  private route({ line, body, query, headers }: Incoming, caller: User): unknown {
    if (body instanceof ApiError) throw body;
    for (const { pattern, handle } of this.routes) {
      const match = pattern.exec(line);
      if (match) return handle({ ...body, params: match.slice(1), query, headers, caller });
    }
    throw new ApiError('noRoute');
  }
}
