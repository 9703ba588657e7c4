import { createHash } from 'node:crypto';
import { type Appraisal, type Finding, type Review as MovesReview, reviewOf } from '../../engine/review.js';
import { colorOfMove, type Line, writeActs } from '../../rules/index.js';
import { insertReview, loadReview } from '../../store/study.js';
import type { App, Asker, Viewer } from '../app.js';
import { checkPace, type PaceRefusal } from '../pace.js';
import { checkFairPlay, type FairPlayRefusal } from './fair-play.js';
import { importExpiry, scheduleExpiry } from './imports.js';
import { type Moment, mainMomentOf } from './moments.js';
import { type Study, unplayedMoves, winnerOf } from './studies.js';

export type { Finding } from '../../engine/review.js';

export interface Review extends MovesReview {
  /** Where the game has no result, a `lost` finding is only a mistake. */
  readonly isFinished: boolean;
  /** What it opens with, where a shape with a name decided the game. */
  readonly moment: Moment | null;
}

/** The time is shared among a game's positions, within these bounds. A fast machine runs out of nodes first. */
const THINKING = { gameMs: 11_000, leastMs: 60, mostMs: 400, nodes: 400_000 } as const;

/** Told how many of the positions are done. */
export type OnProgress = (done: number, total: number) => void;

/** Both players often ask at once, and then share the work. */
const underWay = new Map<string, { readonly review: Promise<MovesReview>; readonly watchers: OnProgress[] }>();

export type ReviewRefusal = PaceRefusal | { readonly refused: 'no-moves' };

function idOf(study: Study): string {
  const given = unplayedMoves(study);
  const game = `${study.rule} ${study.size} ${writeActs(study.moves)}`;
  return createHash('sha256')
    .update(given > 0 ? `${game} from ${given}` : game)
    .digest('base64url');
}

/** What can be refused at once, before the wait for a review. Turning a page has a faster pace. */
export function checkReviewRequest(
  app: App,
  { userId }: Asker,
  study: Study,
  task: 'reviews' | 'reviewPages' = 'reviews',
): ReviewRefusal | null {
  return study.moves.length <= (study.setup ?? 0) ? { refused: 'no-moves' } : checkPace(app, userId, task);
}

/** A review that has been made already. */
export async function keptReview(
  app: App,
  { userId }: Asker,
  study: Study,
): Promise<Review | FairPlayRefusal | { refused: 'review-gone' }> {
  const kept = await loadReview(app.database.sql, idOf(study));
  return kept ? handOut(app, userId, study, kept) : { refused: 'review-gone' };
}

/** The game's review, kept or new, unless it would help someone in a game that is being played. */
export async function reviewFor(
  app: App,
  { userId }: Viewer,
  study: Study,
  onProgress: OnProgress = () => {},
): Promise<Review | FairPlayRefusal> {
  const id = idOf(study);
  const kept = await loadReview(app.database.sql, id);
  if (kept) return handOut(app, userId, study, kept);
  const unfair = await checkFairPlay(app, userId, study.moves);
  if (unfair) return unfair;

  let work = underWay.get(id);
  if (!work) {
    const watchers: OnProgress[] = [];
    const review = compute(app, study, userId, watchers)
      .then((computed) => keep(app, id, study, computed))
      .finally(() => underWay.delete(id));
    work = { review, watchers };
    underWay.set(id, work);
  }
  work.watchers.push(onProgress);
  return handOut(app, userId, study, await work.review);
}

/** Each line that a finding shows, from the start of the game. */
function linesOf({ moves }: Study, finding: Finding): Line[] {
  const shown = [...moves.slice(0, finding.after), ...(finding.line ?? [])];
  return finding.kind === 'lost' && finding.better
    ? [shown, [...moves.slice(0, finding.after - 1), finding.better]]
    : [shown];
}

/** The engine knows only the moves. A bad move lost nothing if its player went on to win on time, or to draw. */
async function handOut(app: App, userId: string, study: Study, made: MovesReview): Promise<Review | FairPlayRefusal> {
  const winner = winnerOf(study);
  const isFinished = winner !== undefined;
  const findings = made.findings.filter(
    ({ kind, after }) => kind !== 'lost' || (isFinished ? winner === colorOfMove(after) : !study.stored),
  );
  const unfair = await checkFairPlay(app, userId, study.moves, ...findings.flatMap((each) => linesOf(study, each)));
  return unfair ?? { ...made, findings, isFinished, moment: mainMomentOf(study, findings) };
}

/** A task for each position, so that a live game that interrupts costs little. */
async function compute(app: App, study: Study, owner: string, watchers: readonly OnProgress[]): Promise<MovesReview> {
  const { rule, size, moves, result } = study;
  const given = unplayedMoves(study);
  const total = moves.length - given + (result ? 0 : 1);
  const ms = Math.min(THINKING.mostMs, Math.max(THINKING.leastMs, THINKING.gameMs / total));
  const shared = { rule, size, owner, budget: { nodes: THINKING.nodes, ms } };
  const appraisals: Appraisal[] = [];
  for (let at = given; at < given + total; at++) {
    appraisals.push(
      await app.engine.background('appraise', { ...shared, moves: moves.slice(0, at), played: moves[at] }),
    );
    for (const watcher of watchers) watcher(appraisals.length, total);
  }
  return reviewOf(appraisals, result && (result.winner ? Number(result.winner === 'black') : 0.5), given);
}

async function keep(app: App, id: string, { key, stored }: Study, review: MovesReview): Promise<MovesReview> {
  const isOfGame = key === stored?.id;
  const keys = { id, match_id: isOfGame ? key : null, expires_at: isOfGame ? null : importExpiry(app) };
  await app.database.writeUnflushed(async (sql) => {
    if (keys.expires_at) await scheduleExpiry(sql, id, keys.expires_at);
    await insertReview(sql, keys, review);
  });
  return review;
}
