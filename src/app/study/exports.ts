import type { Catalogue } from '../../i18n/index.js';
import { COMPUTER, gameIn, peopleIn } from '../../match/index.js';
import { unnamedColors } from '../../records/fields.js';
import { writeMoveList } from '../../records/move-list.js';
import { writePsq } from '../../records/psq.js';
import type { Ending } from '../../records/results.js';
import { writeSgf } from '../../records/sgf-write.js';
import type { Declared, Players, WriteRefusal } from '../../records/types.js';
import { type BoardView, renderGif, renderPng, type Theme, viewOf } from '../../render/index.js';
import { COLORS, type Color, isRefusal, positionOf, seatOfColor } from '../../rules/index.js';
import type { App, Asker } from '../app.js';
import { levelOf } from '../matches/computer.js';
import { checkPace, type PaceRefusal } from '../pace.js';
import { namesOf } from '../presence.js';
import { givenMark, type Study, winnerOf } from './studies.js';

export const FORMATS = ['moves', 'sgf', 'psq', 'png', 'gif'] as const;
export type Format = (typeof FORMATS)[number];

/** Drawn one at a time, since they share the event loop and each holds all its frames. */
const MOST_ANIMATIONS = 50;
/** How a record names each way to lose off the board. */
export const ENDINGS: Readonly<Record<string, Declared['by']>> = {
  resignation: 'resign',
  time: 'timeout',
  absence: 'forfeit',
};

export interface ExportRequest {
  readonly format: Format;
  readonly theme?: Theme;
  /** For what a record says in words, such as the computer's name. */
  readonly words: Catalogue;
}

export interface Exported {
  readonly data: Buffer;
  /** The players whom a record should name, and could not. */
  readonly unnamed: readonly Color[];
}

export type ExportRefusal = PaceRefusal | { readonly refused: 'no-moves' | 'busy-drawing' };

let animations = 0;
let lastAnimation: Promise<unknown> = Promise.resolve();

const viewAt = ({ rule, size, moves, setup }: Study, shown: number, theme?: Theme): BoardView =>
  viewOf(positionOf(rule, size, moves.slice(0, shown)), { numbers: true, setup, theme });

function queueAnimation(study: Study, theme?: Theme): Promise<Buffer> {
  animations++;
  const frames = study.moves.map((_, index) => index + 1).slice((study.setup || 1) - 1);
  const drawn = lastAnimation.then(() => renderGif(frames.map((shown) => viewAt(study, shown, theme))));
  lastAnimation = Promise.allSettled([drawn]).then(() => animations--);
  return drawn;
}

async function namesIn(app: App, { stored, players }: Study, { names: words }: Catalogue): Promise<Players> {
  if (!stored) return players;
  const { match } = stored;
  const names = await namesOf(app, peopleIn(match));
  const [black, white] = COLORS.map((color) => {
    const player = match.players[seatOfColor(gameIn(match), color)];
    return player === COMPUTER ? words.computerAt(words.levels[levelOf(match.terms)]) : names.get(player ?? '');
  });
  return { black, white };
}

/** As a record states it, or null where the game has none. */
export function recordedResult(study: Study): (Ending & Partial<Declared>) | null {
  const winner = winnerOf(study);
  const by = study.stored ? ENDINGS[study.stored.match.outcome?.by ?? ''] : study.declared?.by;
  return winner === undefined ? null : { winner, by };
}

async function make(app: App, study: Study, { format, theme, words }: ExportRequest): Promise<Exported | WriteRefusal> {
  if (format === 'gif') return { data: await queueAnimation(study, theme), unnamed: [] };
  if (format === 'png') return { data: renderPng(viewAt(study, study.moves.length, theme)), unnamed: [] };
  if (format === 'moves') return { data: Buffer.from(writeMoveList(study)), unnamed: [] };
  const players = await namesIn(app, study, words);
  const comment = givenMark(words, study);
  const score = { ...study, players, comment, result: recordedResult(study) };
  const text = (format === 'sgf' ? writeSgf : writePsq)(score);
  const unnamed = unnamedColors(score).filter((color) => study.stored || players[color]);
  return isRefusal(text) ? text : { data: Buffer.from(text), unnamed };
}

/** Refuses at once, or starts on the export. */
export function startExport(
  app: App,
  { userId }: Asker,
  study: Study,
  request: ExportRequest,
): { readonly made: Promise<Exported | WriteRefusal> } | ExportRefusal {
  const hasVariations = request.format === 'sgf' && study.tree !== undefined;
  if (study.moves.length === 0 && !hasVariations) return { refused: 'no-moves' };
  if (request.format === 'gif' && animations >= MOST_ANIMATIONS) return { refused: 'busy-drawing' };
  const tooFast = checkPace(app, userId, 'exports');
  if (tooFast) return tooFast;
  const made = make(app, study, request);
  // The asker may be gone before it is done, and a failure must not then bring the process down.
  made.catch(() => {});
  return { made };
}
