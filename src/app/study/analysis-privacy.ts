import {
  type AnalysisHead,
  analysesCommentedBy,
  analysesWhere,
  deleteAuthor,
  detachAnalysis,
  loadAnalysis,
} from '../../store/study-analyses.js';
import type { Sql } from '../../store/tables.js';
import type { App } from '../app.js';
import { type Comment, changeAnalysis, everyComment, removeAnalyses, scheduleAnalysisExpiry } from './analyses.js';

/** The boards that the person opened, and their comments on any board. What others wrote is not theirs to have. */
export async function exportAnalyses(sql: Sql, player: string): Promise<object> {
  const analyses: object[] = [];
  for (const { id } of await analysesWhere(sql, 'owner_id', player)) {
    const row = await loadAnalysis(sql, id);
    if (!row) continue;
    const deletion = row.state.deletion && { ...row.state.deletion, comments: undefined };
    analyses.push({ ...row, state: { ...row.state, comments: undefined, deletion } });
  }
  const comments: object[] = [];
  for (const board of await analysesCommentedBy(sql, player)) {
    for (const { at, author, text, writtenAt } of everyComment((await loadAnalysis(sql, board))?.state ?? {})) {
      if (author === player) comments.push({ board, moves: at, text, at: new Date(writtenAt).toISOString() });
    }
  }
  return { analyses, comments };
}

/** A game's shared board is as much the other player's, so it stays, names nobody, and lapses as any other. */
export async function eraseAnalysesOf(app: App, sql: Sql, player: string): Promise<void> {
  for (const head of await analysesWhere(sql, 'owner_id', player)) {
    const { id } = head;
    if (head.is_private || !head.match_id) await removeAnalyses(app, sql, [head]);
    else {
      await detachAnalysis(sql, id, 'owner');
      if (!head.name) continue;
      await scheduleAnalysisExpiry(sql, { id, name: null, usedAt: app.clock.now() });
      await changeAnalysis(app, sql, { id, stored: null }, null, () => ({}));
    }
  }
  const others = (comments: readonly Comment[] = []): Comment[] => comments.filter(({ author }) => author !== player);
  for (const id of await analysesCommentedBy(sql, player)) {
    await changeAnalysis(app, sql, { id, stored: null }, null, ({ comments, deletion }) => ({
      comments: others(comments),
      deletion: deletion && { ...deletion, comments: others(deletion.comments) },
    }));
  }
  await deleteAuthor(sql, player);
}

/** A kept board outlives its game. A private one that is kept is its owner's alone, and outlives its server too. */
export async function eraseAnalysesIn(app: App, sql: Sql, gone: 'game' | 'server', id: string): Promise<void> {
  const stays = ({ name, is_private }: AnalysisHead): boolean => name !== null && (gone === 'game' || is_private === 1);
  for (const head of await analysesWhere(sql, gone === 'game' ? 'match_id' : 'guild_id', id)) {
    await (stays(head) ? detachAnalysis(sql, head.id, gone) : removeAnalyses(app, sql, [head]));
  }
}
