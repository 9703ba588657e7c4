import type { Link } from '../../app/live/links.js';
import type { Sequel } from '../../app/live/sequels.js';
import type { Language } from '../../i18n/index.js';
import type { Peer } from './peer.js';

/** A socket that has shown a link. */
export interface OpenPage {
  readonly peer: Peer;
  readonly link: Link;
  language: Language;
  isVisible: boolean;
  /** What the database was last told of their watching. */
  watchedUntil: number;
  /** What they were last told follows the game. */
  sequel: Sequel | null;
}
