import type { App, Asker, StoredMatch } from '../../app/app.js';
import { linkToSequel, sequelOf } from '../../app/live/sequels.js';
import { askForHint } from '../../app/matches/computer.js';
import { rematch } from '../../app/matches/rematch.js';
import { act, type PlayerAction } from '../../app/matches/turns.js';
import type { LevelChange } from '../../engine/levels.js';
import { describeHint } from '../../i18n/describe-shapes.js';
import { wordsIn } from '../../i18n/index.js';
import { gameIn } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import type { Report } from '../protocol.js';
import type { Feed } from './feed.js';
import type { OpenPage } from './open-page.js';
import type { Refusal } from './refusal.js';

/** One page's request, with all that it needs. */
export interface RequestContext {
  readonly app: App;
  readonly page: OpenPage;
  readonly feed: Feed;
  readonly asker: Asker;
}

/** What the page is told. Null where the feed will show it. */
export type Answer = Report | Refusal | null;

export async function actIn(
  { app, asker, feed }: RequestContext,
  stored: StoredMatch,
  action: PlayerAction,
): Promise<Answer> {
  const doing = act(app, asker, stored, action);
  const [done] = await Promise.all([doing, feed.follow(doing)]);
  return isRefusal(done) ? done : null;
}

export async function giveHint(
  { app, asker, page }: RequestContext,
  stored: StoredMatch,
  turn: number,
): Promise<Answer> {
  const asked = await askForHint(app, asker, stored, turn);
  if (isRefusal(asked)) return asked;
  const hint = await asked.search();
  if (isRefusal(hint)) return hint;
  const why = describeHint(wordsIn(page.language), gameIn(stored.match).position, hint);
  return { type: 'hint', turn, acts: hint.acts, why };
}

export async function askRematch(
  { app, asker }: RequestContext,
  stored: StoredMatch,
  change?: LevelChange,
): Promise<Answer> {
  const next = await rematch(app, asker, stored, change);
  return isRefusal(next) ? next : null;
}

export async function dropRematch({ app, asker }: RequestContext, stored: StoredMatch): Promise<Answer> {
  const sequel = await sequelOf(app, asker.userId, stored);
  if (sequel.kind !== 'asked' && sequel.kind !== 'invited') return { refused: 'challenge-closed' };
  const closed = await act(app, asker, sequel.next, { type: sequel.kind === 'asked' ? 'cancel' : 'decline' });
  return isRefusal(closed) ? closed : null;
}

export async function moveOn({ app, page }: RequestContext, stored: StoredMatch): Promise<Answer> {
  const secret = await linkToSequel(app, page.link, stored);
  return secret === null ? { refused: 'game-over' } : { type: 'moved', secret };
}
