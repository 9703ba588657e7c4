import type { App, Part } from '../app/app.js';
import type { Tap } from './interactions/command.js';
import type { Display } from './posting/display.js';
import type { Mender } from './posting/mender.js';
import type { Names } from './posting/names.js';
import type { Requests } from './posting/requests.js';
import type { Sender } from './posting/sender.js';
import type { Tidier } from './posting/tidy.js';

/** What the chat's handlers and jobs work with. */
export interface Chat {
  readonly app: App;
  /** Where Discord's API is. Its origin is trusted for attachments too. */
  readonly apiUrl: string;
  readonly requests: Requests;
  readonly sender: Sender;
  readonly names: Names;
  readonly mender: Mender;
  readonly tidier: Tidier;
  /** Answers `Open board`. It is set only while the live board is on. */
  liveBoard?: Tap;
}

/** What one feature adds to the chat. */
export interface ChatFeature extends Part {
  readonly displays?: readonly Display[];
}
