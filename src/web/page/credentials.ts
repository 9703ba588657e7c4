import type { Request } from '../protocol.js';

/** How this page proves who is using it. */
export interface Credentials {
  /** The first request on each new socket. It rejects where there is no way in. */
  greeting(): Promise<Request>;
  /** The server has handed over the link to a game. */
  keep(secret: string): void;
  identified?(accessToken: string): void;
}

/** The secret stays in the fragment, which browsers send to no server and in no referrer. */
export const byLink: Credentials = {
  greeting: async () => ({ type: 'hello', secret: location.hash.slice(1, 100) }),
  keep: (secret) => history.replaceState(null, '', `#${secret}`),
};
