// What the page and the server say to each other, as JSON over one WebSocket.
import type { Language } from '../i18n/index.js';
import type { BySeat, Match } from '../match/index.js';
import type { Theme } from '../render/view.js';
import type { Act, Line, Move, NamedShape, Note, Rule, Seat } from '../rules/index.js';
import type { Request } from './requests.js';

export type { Request };

/** The page pings this often, and either side gives up on a socket that misses a few. */
export const PING_MS = 5000;

/** A form's text is at most this long, so that it fits a message. */
export const LONGEST_TEXT = 4000;

export interface GameChoice extends Pick<Match, 'terms' | 'players'> {
  readonly id: string;
  /** Of the people among the players, where Discord has given them. */
  readonly names: BySeat<string | null>;
}

/** The match as it is stored, but that each person's id is replaced by their seat's number. */
export interface GameView extends Match, GameChoice {
  /** As the server sent this. */
  readonly leftMs: BySeat<number>;
  /** Whose clock runs. */
  readonly ticking: Seat | null;
  /** What was left of the pause before a match's next game. */
  readonly pauseMs?: number;
  /** Once a rated game has a result. */
  readonly ratings?: readonly { readonly before: number; readonly after: number }[];
  /** At the level `even`: the computer's step, and where the result has moved it. */
  readonly even: {
    readonly step: number;
    readonly moved: { readonly from: number; readonly to: number } | null;
  } | null;
}

/** What follows a finished game, for a player or a spectator. */
export type Sequel = 'none' | 'may-ask' | 'asked' | 'invited' | 'awaited' | 'ready';

export interface AnalysisView {
  readonly rule: Rule;
  readonly size: number;
  /** As `writeTreeOutline` writes it. What is written about a position comes when its `notes` are asked for. */
  readonly tree: string;
  /** How many moves of the main line are a game's own, which cannot be deleted. */
  readonly gameLength: number;
  /** How many of those stand for set-up stones. */
  readonly setup?: number;
  /** Where the board in chat stands. */
  readonly line: Line;
  /** It has a name if it is kept, and otherwise a time. */
  readonly name: string | null;
  readonly lapsesAt: number | null;
  /** The one that can be undone. */
  readonly deletion?: { readonly version: number; readonly line: Line };
}

export interface NotesView {
  readonly line: Line;
  /** From the file. */
  readonly note?: Note;
  readonly comments: readonly {
    readonly name: string | null;
    readonly text: string;
    readonly writtenAt: number;
    readonly isOwn: boolean;
  }[];
  /** At a game's last move, a result that the board does not show. */
  readonly ending?: string;
}

export interface ReviewView {
  /** Black's chance at the start, and after each move of the main line. */
  readonly chances: readonly number[];
  /** Where the game has no result, a `lost` finding is only a mistake. */
  readonly isFinished: boolean;
  /** What the review opens with. `line` leads from the position `after` to the shape, and `lesson` is a title. */
  readonly moment: {
    readonly how: 'left' | 'allowed' | 'missed';
    readonly after: number;
    readonly shape: NamedShape;
    readonly line: Line;
    readonly lesson: string;
  } | null;
  readonly findings: readonly {
    readonly kind: 'lost' | 'missed' | 'unplayed';
    /** How many moves lead to the position where `better` should have been played. */
    readonly after: number;
    readonly better: Move | null;
  }[];
}

export interface AdviceView {
  readonly line: Line;
  /** The best first. A chance is that of the side to move. */
  readonly moves: readonly {
    readonly move: Move;
    readonly chance: number;
    readonly line: Line;
    readonly proved: 'win' | 'loss' | null;
  }[];
}

export interface Welcome {
  /** Null for a spectator, and on an analysis board. */
  readonly seat: Seat | null;
  readonly mayEdit: boolean;
  readonly mayDelete: boolean;
  readonly language: Language;
  readonly theme: Theme;
  /** The learner's marks on open threes and fours, against the computer. */
  readonly showsThreats: boolean;
}

export type Closing = 'expired' | 'crowded' | 'activity' | 'no-game';

export type Report =
  | ({ readonly type: 'welcome' } & Welcome)
  | { readonly type: 'identified'; readonly accessToken: string; readonly language: Language }
  | { readonly type: 'choices'; readonly games: readonly GameChoice[] }
  /** The link to another game, with which the page starts again. */
  | { readonly type: 'moved'; readonly secret: string }
  /** For good: the page must not reconnect. */
  | { readonly type: 'closed'; readonly why: Closing }
  | { readonly type: 'pong' }
  | { readonly type: 'game'; readonly game: GameView }
  /** `rematch` is what the opponent has just done to one that was open. */
  | { readonly type: 'sequel'; readonly sequel: Sequel; readonly rematch?: 'declined' | 'withdrawn' }
  | { readonly type: 'hint'; readonly turn: number; readonly acts: readonly Act[]; readonly why: string }
  | { readonly type: 'analysis'; readonly analysis: AnalysisView | null }
  /** Answers an `add`, a `prune` or a `restore`, after the tree that holds it. */
  | { readonly type: 'edited' }
  /** Answers a `comment`, an `uncomment` or a `keep`. `copy` is the name, where a private copy was kept. */
  | { readonly type: 'saved'; readonly copy: string | null }
  | { readonly type: 'notes'; readonly notes: NotesView }
  | { readonly type: 'progress'; readonly share: number }
  | { readonly type: 'review'; readonly review: ReviewView }
  | { readonly type: 'advice'; readonly advice: AdviceView }
  | { readonly type: 'refused'; readonly request: Request['type']; readonly text: string };
