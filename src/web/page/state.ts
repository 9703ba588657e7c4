import type { Language } from '../../i18n/index.js';
import type { Act, Line } from '../../rules/index.js';
import type {
  AdviceView,
  AnalysisView,
  Closing,
  GameChoice,
  GameView,
  NotesView,
  Report,
  ReviewView,
  Sequel,
  Welcome,
} from '../protocol.js';
import type { Words } from './words/index.js';

export interface State {
  readonly network: 'connecting' | 'online' | 'offline';
  readonly closed: Closing | null;
  /** The person's language in Discord. */
  readonly language: Language | null;
  readonly choices: readonly GameChoice[] | null;
  readonly welcome: Welcome | null;
  readonly view: GameView | null;
  /** When the view's clocks were read, on `performance.now()`. */
  readonly readAt: number;
  /** Our acts that show already and are not yet confirmed. Only the first has been sent. */
  readonly pending: readonly Act[];
  /** What the person has tapped, and is being asked about. */
  readonly confirming: 'pass' | 'resign' | null;
  /** The turn that the last takeback led to. */
  readonly takenBackTo: number | null;
  readonly sequel: Sequel | null;
  readonly hint: Extract<Report, { type: 'hint' }> | null;
  readonly analysis: AnalysisView | null;
  /** Where the person has stepped to. Null follows the game. */
  readonly cursor: Line | null;
  /** Changes to the tree that are on their way. */
  readonly edits: number;
  /** On the position that was last asked about. */
  readonly notes: NotesView | null;
  /** How many comments and names the server has taken from this page. */
  readonly saves: number;
  /** A number is the share of it that is done. */
  readonly review: ReviewView | number | null;
  readonly advice: AdviceView | 'thinking' | null;
  readonly notice: ((words: Words) => string) | null;
}

export const START: State = {
  network: 'connecting',
  closed: null,
  language: null,
  choices: null,
  welcome: null,
  view: null,
  readAt: 0,
  pending: [],
  confirming: null,
  takenBackTo: null,
  sequel: null,
  hint: null,
  analysis: null,
  cursor: null,
  edits: 0,
  notes: null,
  saves: 0,
  review: null,
  advice: null,
  notice: null,
};
