import type { Guild } from 'discord.js';
import type { App, Part } from '../app/app.js';
import type { Display } from './posting/display.js';
import type { Names } from './posting/names.js';
import type { Poster } from './posting/poster.js';
import type { Requests } from './posting/requests.js';

/** What the chat's handlers and jobs work with. */
export interface Chat {
  readonly app: App;
  /** Where Discord's API is. Its origin is trusted for attachments too. */
  readonly apiUrl: string;
  readonly requests: Requests;
  readonly names: Names;
  readonly poster: Poster;
  /** This process's servers with their roles and channels, once there is a client to hear of them. */
  servers?: ReadonlyMap<string, Guild>;
  /** Set only while the live board is on. */
  liveBoard?: { readonly publicUrl: string; readonly hasActivity: boolean };
}

/** What one feature adds to the chat. */
export interface ChatFeature extends Part {
  readonly displays?: readonly Display[];
}
