import { createHash, randomBytes } from 'node:crypto';
import { DAY, isChallenge, MINUTE, seatOf } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { scheduleJobs } from '../../store/jobs.js';
import { type Board, insertLink, type Link, linksOf, loadLink } from '../../store/web-links.js';
import type { App, Asker, Viewer } from '../app.js';
import { findMatch } from '../matches/lookup.js';
import { findAnalysis } from '../study/analyses.js';
import { EXPIRY_JOB, endLinks } from './index.js';

export type { Board, Link } from '../../store/web-links.js';

/** A launch lasts long enough to answer Discord's request for consent. */
const LINK_LIMITS = { lifeMs: DAY, launchLifeMs: 5 * MINUTE, perPerson: 100 } as const;

export interface Invitation {
  readonly secret: string;
  readonly expiresAt: number;
  /** Whoever holds the link can change something. */
  readonly mayAct: boolean;
}

type BoardRefusal = { readonly refused: 'no-such-game' | 'not-started' | 'analysis-gone' };

/** A secret has 256 random bits, so a fast hash hides it as well as a slow one would. */
const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url');

/** Stores a link and returns its secret. The caller has judged that the person may have it. */
export async function storeLink(app: App, terms: Omit<Link, 'hash'>): Promise<string> {
  const secret = randomBytes(32).toString('base64url');
  const link = { ...terms, hash: hashOf(secret) };
  await app.database.write(async (sql) => {
    await endLinks(sql, (await linksOf(sql, link.userId)).slice(LINK_LIMITS.perPerson - 1));
    await insertLink(sql, link, app.clock.now());
    await scheduleJobs(sql, [{ kind: EXPIRY_JOB, subject: link.hash, shardKey: 0, dueAt: link.expiresAt }]);
  });
  return secret;
}

/** Whoever may see a board in chat may open it live. */
async function checkBoard(app: App, viewer: Viewer, board: Board): Promise<{ mayAct: boolean } | BoardRefusal> {
  if (board.kind === 'analysis') {
    const analysis = await findAnalysis(app, viewer, board.id);
    return isRefusal(analysis) ? analysis : { mayAct: true };
  }
  const stored = await findMatch(app, viewer, board.id);
  if (isRefusal(stored) || stored.id !== board.id) return { refused: 'no-such-game' };
  if (isChallenge(stored.match)) return { refused: 'not-started' };
  return { mayAct: seatOf(stored.match, viewer.userId) !== null };
}

/** Discord tells an Activity who opened it and where, but not from which board, so a launch is noted as a link too. */
export async function inviteTo(
  app: App,
  viewer: Viewer & Pick<Asker, 'isManager'>,
  board: Board,
  language: string,
  way: 'link' | 'launch' = 'link',
): Promise<Invitation | BoardRefusal> {
  const rights = await checkBoard(app, viewer, board);
  if (isRefusal(rights)) return rights;
  const { userId, isManager, place } = viewer;
  const launchedIn = way === 'launch' ? place.channelId : null;
  const expiresAt = app.clock.now() + (way === 'launch' ? LINK_LIMITS.launchLifeMs : LINK_LIMITS.lifeMs);
  const secret = await storeLink(app, { userId, isManager, board, language, launchedIn, expiresAt });
  return { secret, expiresAt, mayAct: rights.mayAct };
}

async function liveLink(app: App, hash: string): Promise<Link | null> {
  const link = await loadLink(app.database.sql, hash);
  return link && link.expiresAt > app.clock.now() ? link : null;
}

export const linkWith = (app: App, secret: string): Promise<Link | null> => liveLink(app, hashOf(secret));
export const isInForce = async (app: App, { hash }: Link): Promise<boolean> => (await liveLink(app, hash)) !== null;
