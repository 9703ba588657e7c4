import { isRefusal, normalizeTyped, withoutAccents } from '../../rules/index.js';
import { type KeptAnalysis, keptAnalyses, nameAnalysis } from '../../store/study-analyses.js';
import type { App, Asker, Viewer } from '../app.js';
import { checkPace } from '../pace.js';
import { ANALYSIS_LIMITS, type Analysis, changeAnalysis, findAnalysis, scheduleAnalysisExpiry } from './analyses.js';
import type { TooLong } from './analysis-comments.js';
import { editAnalysis } from './analysis-edits.js';
import { copyAnalysis, type OpenRefusal } from './analysis-opening.js';

export type KeepRefusal =
  | OpenRefusal
  | TooLong
  | { readonly refused: 'too-many-kept'; readonly most: number }
  | { readonly refused: 'study-name-taken' | 'study-name-missing' };

const onOneLine = (typed: string): string => typed.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();
const keyOf = (name: string): string => onOneLine(normalizeTyped(name));

/** Names the asker's own board, or with an empty name lets it lapse again. */
function rename(app: App, asker: Asker, board: Analysis, name: string | null): Promise<Analysis | KeepRefusal> {
  const { id } = board;
  return app.database.write(async (sql) => {
    const others = (await keptAnalyses(sql, 'owner_id', asker.userId)).filter((kept) => kept.id !== id);
    if (name && others.some((kept) => keyOf(kept.name) === keyOf(name))) return { refused: 'study-name-taken' };
    if (name && others.length >= ANALYSIS_LIMITS.kept) return { refused: 'too-many-kept', most: ANALYSIS_LIMITS.kept };
    await nameAnalysis(sql, id, name);
    await scheduleAnalysisExpiry(sql, { id, name, usedAt: app.clock.now() });
    return changeAnalysis<never>(app, sql, board, asker, () => ({}));
  });
}

/** Keeps a board under a name. Of a board that someone else opened, the asker keeps a private copy. */
export async function keepAnalysis(app: App, asker: Asker, id: string, typed: string): Promise<Analysis | KeepRefusal> {
  const name = keyOf(typed) === '' ? null : onOneLine(typed);
  if (name && name.length > ANALYSIS_LIMITS.name) return { refused: 'text-too-long', most: ANALYSIS_LIMITS.name };
  const found = checkPace(app, asker.userId, 'boardMoves') ?? (await findAnalysis(app, asker, id));
  if (isRefusal(found)) return found;
  const isOwn = found.ownerId === asker.userId;
  if (!name && !(isOwn && found.name)) return { refused: 'study-name-missing' };
  const own = isOwn ? found : await copyAnalysis(app, asker, id, true);
  return isRefusal(own) ? own : rename(app, asker, own, name);
}

/** The viewer's own and then their channel's, as far as their names hold what was typed. */
export async function searchKept({ database }: App, viewer: Viewer, typed: string): Promise<KeptAnalysis[]> {
  const own = await keptAnalyses(database.sql, 'owner_id', viewer.userId);
  const shared = await keptAnalyses(database.sql, 'channel_id', viewer.place.channelId);
  const wanted = withoutAccents(keyOf(typed));
  return [...own, ...shared.filter(({ id }) => !own.some((kept) => kept.id === id))].filter(
    ({ id, name }) => id === typed || withoutAccents(keyOf(name)).includes(wanted),
  );
}

/**
 * Opens a kept board by its name or id. It is as private as it was, unless `isPrivate` asks for the other kind, which
 * is then a copy. Outside its server a shared board is a copy too: its owner may no longer be welcome there.
 */
export async function reopenKept(
  app: App,
  asker: Asker,
  typed: string,
  isPrivate?: boolean,
): Promise<Analysis | OpenRefusal | { readonly refused: 'no-such-study' }> {
  const named = (await searchKept(app, asker, typed)).find(
    ({ id, name }) => id === typed || keyOf(name) === keyOf(typed),
  );
  if (!named) return { refused: 'no-such-study' };
  const found = await findAnalysis(app, asker, named.id);
  if (isRefusal(found)) return found;
  const isSharedHere = !found.isPrivate && found.place.channelId === asker.place.channelId;

  if (isPrivate === false && !isSharedHere) return copyAnalysis(app, asker, found.id, false);
  const isInReach = isSharedHere || (found.place.guildId !== null && found.place.guildId === asker.place.guildId);
  if (!found.isPrivate && (isPrivate || !isInReach)) return copyAnalysis(app, asker, found.id, true);
  // What the engine said is not shown afresh, since the position may have come up in a game since then.
  return (
    checkPace(app, asker.userId, 'boards') ?? editAnalysis<never>(app, asker, found.id, () => ({ advice: undefined }))
  );
}
