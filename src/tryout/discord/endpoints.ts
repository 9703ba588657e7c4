import type { IncomingHttpHeaders } from 'node:http';
import type { Body } from './body.js';
import type { User } from './model.js';

export interface ApiRequest extends Body {
  /** The path's `*` segments. */
  readonly params: string[];
  readonly query: URLSearchParams;
  readonly headers: IncomingHttpHeaders;
  /** The bot, or the person whose bearer token it carries. */
  readonly caller: User;
}

/** By method and path, as in `GET /channels/*`. A handler that returns nothing answers 204. */
export type Endpoints = Record<string, (request: ApiRequest) => unknown>;
