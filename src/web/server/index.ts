import type { App } from '../../app/app.js';
import type { Identify } from '../../app/live/activity.js';
import { WATCHING } from '../../app/live/watching.js';
import { Feeds } from './feeds.js';
import { type Address, serveSite, type WebServer } from './http.js';
import { SignIn } from './sign-in.js';

export interface WebOptions extends Address {
  readonly publicUrl: string;
  readonly activity: { readonly applicationId: string; readonly identify: Identify } | null;
}

/** Makes the live board a front end of the app. Rejects with the system's error if it cannot listen. */
export async function serveLiveBoard(app: App, { publicUrl, activity, ...address }: WebOptions): Promise<WebServer> {
  const feeds = new Feeds(app);
  const signIn = new SignIn(app, feeds, activity?.identify ?? null);
  const site = { publicUrl, applicationId: activity?.applicationId ?? null };
  const server = await serveSite(address, site, (peer, identified) => signIn.onPeer(peer, identified));
  app.parts.push(WATCHING);
  return {
    close() {
      feeds.close();
      return server.close();
    },
  };
}
