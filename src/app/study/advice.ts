import { LRUCache } from 'lru-cache';
import type { BestMove } from '../../engine/index.js';
import type { Score } from '../../records/types.js';
import {
  isRefusal,
  knownPart,
  type Line,
  type MoveRefusal,
  resolveVariant,
  type VariantRefusal,
  writeActs,
} from '../../rules/index.js';
import { scheduleJobs } from '../../store/jobs.js';
import { shardKeyOf } from '../../store/shards.js';
import type { App, Asker } from '../app.js';
import { checkPace, type PaceRefusal } from '../pace.js';
import { type Advice, type Analysis, changeAnalysis, findAnalysis, isSameLine, readAnalysis } from './analyses.js';
import { atLine, type EditRefusal } from './analysis-edits.js';
import { checkFairPlay, type FairPlayRefusal } from './fair-play.js';
import { checkLine, resultAfter } from './lines.js';

export type { BestMove } from '../../engine/index.js';

export type AdviceRefusal = FairPlayRefusal | PaceRefusal | MoveRefusal;

/** People who study together ask about the same positions, often at once. */
const searches = new LRUCache<string, Promise<BestMove[]>>({ max: 500 });

/** The answer is guarded too: from an earlier position its lines can run on through a game's, and games move on. */
async function search(app: App, owner: string, score: Score): Promise<BestMove[] | FairPlayRefusal> {
  const { rule, size, moves } = score;
  const key = `${rule} ${size} ${writeActs(moves)}`;
  const work = searches.get(key) ?? app.engine.background('bestMoves', { rule, size, moves, owner });
  searches.set(key, work);
  const best = await work.catch((error: unknown) => {
    searches.delete(key);
    throw error;
  });
  return (await checkFairPlay(app, owner, ...best.map(({ line }) => [...moves, ...line]))) ?? best;
}

async function checkQuestion(app: App, { userId }: Asker, score: Score, known: number): Promise<AdviceRefusal | null> {
  const illegal = checkLine(score, known) ?? (resultAfter(score) && ({ refused: 'game-over' } as const));
  return illegal ?? checkPace(app, userId, 'engine') ?? checkFairPlay(app, userId, score.moves);
}

/** The best three moves in any position, whose setup is taken as given. It rejects where the engine is too busy. */
export async function bestMovesFor(
  app: App,
  asker: Asker,
  score: Score,
): Promise<BestMove[] | AdviceRefusal | VariantRefusal> {
  const variant = resolveVariant({ rule: score.rule, size: score.size, opening: 'free' });
  const refusal = isRefusal(variant) ? variant : await checkQuestion(app, asker, score, score.setup ?? 0);
  return refusal ?? search(app, asker.userId, score);
}

/** Has the board show the line, and soon the engine's best moves there. */
export async function askEngine(
  app: App,
  asker: Asker,
  id: string,
  line: Line,
): Promise<Analysis | AdviceRefusal | EditRefusal> {
  const found = await findAnalysis(app, asker, id);
  if (isRefusal(found)) return found;
  const refusal = await checkQuestion(app, asker, { ...found, moves: line }, knownPart(found.tree, line).length);
  if (refusal) return refusal;
  const asked = await app.database.write(async (sql) => {
    const subject = `${id} ${asker.userId}`;
    const job = { kind: 'advise', subject, shardKey: shardKeyOf(found.place.guildId), dueAt: app.clock.now() };
    await scheduleJobs(sql, [job]);
    return changeAnalysis<EditRefusal>(app, sql, found, asker, (board) => {
      const moved = atLine(board, line);
      return isRefusal(moved) ? moved : { ...moved, advice: 'thinking' };
    });
  });
  app.jobs.wake();
  return asked;
}

/** Answers the question that a board waits on, if any. Where the board moves on meanwhile, the answer is dropped. */
export async function advise(app: App, id: string, askerId = id): Promise<void> {
  const asked = await readAnalysis(app, id);
  if (asked?.advice !== 'thinking') return;
  const advice = await search(app, askerId, { ...asked, moves: asked.line }).then(
    (best): Advice => (isRefusal(best) ? 'withheld' : best),
    (err: unknown): Advice => {
      app.log.warn({ err }, 'could not find the best moves');
      return 'failed';
    },
  );
  await app.database.write((sql) =>
    changeAnalysis(app, sql, asked, null, (board) =>
      board.advice === 'thinking' && isSameLine(board.line, asked.line) ? { advice } : null,
    ),
  );
}

/** The job names who asked, since on a shared board that need not be its owner, and fair play depends on it. */
export function runAdviceJob(app: App, subject: string): Promise<void> {
  const [id, askerId] = subject.split(' ');
  return advise(app, id, askerId);
}
