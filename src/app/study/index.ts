import { deleteImportsOf, deleteReviewsOf, importsOf } from '../../store/study.js';
import { deleteLivePosition } from '../../store/study-positions.js';
import type { Part } from '../app.js';
import { runAdviceJob } from './advice.js';
import { expireAnalysis } from './analyses.js';
import { eraseAnalysesIn, eraseAnalysesOf, exportAnalyses } from './analysis-privacy.js';
import { indexPosition } from './fair-play.js';
import { expireImports } from './imports.js';

export const STUDY: Part = {
  jobs: {
    expire: { run: expireImports, slots: 1 },
    'expire-analysis': { run: expireAnalysis, slots: 1 },
    advise: { run: runAdviceJob, slots: 32, isPrompt: true },
  },
  matchChanged: indexPosition,

  async matchesErased(app, sql, ids) {
    for (const id of ids) {
      await deleteLivePosition(sql, id);
      await deleteReviewsOf(sql, id);
      await eraseAnalysesIn(app, sql, 'game', id);
    }
  },

  async exportPerson({ database: { sql } }, player) {
    return { imports: await importsOf(sql, player), ...(await exportAnalyses(sql, player)) };
  },

  async erasePerson(app, sql, player) {
    await eraseAnalysesOf(app, sql, player);
    await deleteImportsOf(sql, player);
  },

  eraseServer: (app, sql, guildId) => eraseAnalysesIn(app, sql, 'server', guildId),
};
