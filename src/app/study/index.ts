import { deleteImportsOf, deleteReviewsOf, importsOf } from '../../store/study.js';
import { analysesWhere, disownAnalyses, loadAnalysis } from '../../store/study-analyses.js';
import { deleteLivePosition } from '../../store/study-positions.js';
import type { Part } from '../app.js';
import { advise } from './advice.js';
import { expireAnalysis, removeAnalyses } from './analyses.js';
import { indexPosition } from './fair-play.js';
import { expireImports } from './imports.js';

export const STUDY: Part = {
  jobs: {
    expire: { run: expireImports, slots: 1 },
    'expire-analysis': { run: expireAnalysis, slots: 1 },
    advise: { run: advise, slots: 32, isPrompt: true },
  },
  matchChanged: indexPosition,

  async matchesErased(app, sql, ids) {
    for (const id of ids) {
      await deleteLivePosition(sql, id);
      await deleteReviewsOf(sql, id);
      await removeAnalyses(app, sql, await analysesWhere(sql, 'match_id', id));
    }
  },

  async exportPerson({ database: { sql } }, player) {
    const heads = await analysesWhere(sql, 'owner_id', player);
    const analyses = await Promise.all(heads.map(({ id }) => loadAnalysis(sql, id)));
    return { imports: await importsOf(sql, player), analyses };
  },

  /** A game's shared board is as much the other player's, so it stays, and names nobody. */
  async erasePerson(app, sql, player) {
    const own = (await analysesWhere(sql, 'owner_id', player)).filter((head) => head.is_private || !head.match_id);
    await removeAnalyses(app, sql, own);
    await disownAnalyses(sql, player);
    await deleteImportsOf(sql, player);
  },

  async eraseServer(app, sql, guildId) {
    await removeAnalyses(app, sql, await analysesWhere(sql, 'guild_id', guildId));
  },
};
