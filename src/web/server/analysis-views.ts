import type { App } from '../../app/app.js';
import { namesOf } from '../../app/presence.js';
import { type Analysis, lapsesAt } from '../../app/study/analyses.js';
import { commentsAt, treeWithComments } from '../../app/study/analysis-comments.js';
import { isGameLine } from '../../app/study/analysis-deletions.js';
import { recordedResult } from '../../app/study/exports.js';
import { studyOfAnalysis } from '../../app/study/studies.js';
import { type Catalogue, wordsIn } from '../../i18n/index.js';
import { describeDeclared } from '../../i18n/record-refusals.js';
import { type Line, noteAt, writeTreeOutline } from '../../rules/index.js';
import type { AnalysisView, NotesView } from '../protocol.js';
import type { OpenPage } from './open-page.js';

export function analysisView(analysis: Analysis): AnalysisView {
  const { rule, size, line, gameLength, setup, name, deletion } = analysis;
  return {
    ...{ rule, size, line, gameLength, setup, name },
    tree: writeTreeOutline(treeWithComments(analysis)),
    lapsesAt: lapsesAt(analysis),
    deletion: deletion && { version: deletion.version, line: deletion.line },
  };
}

/** How the game ended, where the board does not show it. */
function describeEnding(words: Catalogue, analysis: Analysis): string | undefined {
  const study = studyOfAnalysis(analysis);
  const ending = study.result ? null : recordedResult(study);
  return ending ? describeDeclared(words.records, { winner: ending.winner, by: ending.by ?? 'unstated' }) : undefined;
}

/** No one's Discord id reaches a page. */
export async function notesView(app: App, page: OpenPage, analysis: Analysis, line: Line): Promise<NotesView> {
  const comments = commentsAt(analysis, line);
  const authors = comments.map(({ author }) => author);
  const names = await namesOf(app, authors);
  const isGamesEnd = line.length === analysis.gameLength && isGameLine(analysis, line);
  return {
    line,
    note: noteAt(analysis.tree, line),
    comments: comments.map(({ author, text, writtenAt }) => ({
      ...{ text, writtenAt },
      name: names.get(author) ?? null,
      isOwn: author === page.link.userId,
    })),
    ending: isGamesEnd ? describeEnding(wordsIn(page.language), analysis) : undefined,
  };
}
