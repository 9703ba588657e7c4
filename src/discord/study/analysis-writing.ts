// Comment and Keep, which each ask for their text in a form, and the pages of a long comment.
import { namesOf } from '../../app/presence.js';
import { mayDelete } from '../../app/study/analyses.js';
import {
  commentsAt,
  editableFileComment,
  rewriteFileComment,
  writeComment,
} from '../../app/study/analysis-comments.js';
import { removeComments } from '../../app/study/analysis-deletions.js';
import { keepAnalysis } from '../../app/study/analysis-keeping.js';
import { isRefusal, type Line, noteAt } from '../../rules/index.js';
import { aside, privately } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Taps } from '../interactions/command.js';
import { describeRefusal, type Refusal } from '../interactions/refusal.js';
import { lines, small, verbatim } from '../posting/message.js';
import { pager, readPage } from '../posting/pager.js';
import { type BoardTap, boardTap, lineTap, showBoard } from './analysis-answers.js';
import { callerAlone } from './audience.js';
import { keyOfLine, lineOfKey } from './line-key.js';
import { targetOf } from './views/analysis-controls.js';
import { commentForm, keepForm } from './views/forms.js';
import { notePages, quoted } from './views/notes.js';

const LONGEST_QUOTE = 1500;
const WITH_FILE = 'file';

const targetIn = ({ analysis, on }: BoardTap): string =>
  targetOf({ analysis, apart: on === 'picker' ? 'picker' : undefined });

/** A form forgets what was typed in it, so the refusal hands that back. */
function refuseText({ words }: Call, refusal: Refusal, typed: string): Reaction {
  const content = describeRefusal(words, refusal);
  if (typed.length > LONGEST_QUOTE)
    return privately({ content, file: { name: 'comment.txt', data: Buffer.from(typed) } });
  return privately({ content: lines(content, typed.trim() && quoted(typed)) });
}

async function saveComments(tap: BoardTap, line: Line | null, hasFile: boolean): Promise<Reaction> {
  const { call, analysis } = tap;
  const [own = '', ...rest] = call.values;
  const [fromFile = ''] = hasFile ? rest.splice(0, 1) : [];
  if (!line) return refuseText(call, { refused: 'branch-gone' }, own);
  const written = await writeComment(call.app, call, analysis.id, line, own);
  if (isRefusal(written)) return refuseText(call, written, own);
  const rewritten = hasFile ? await rewriteFileComment(call.app, call, analysis.id, line, fromFile) : written;
  if (isRefusal(rewritten)) return refuseText(call, rewritten, fromFile);
  const times = rest.map(Number);
  return showBoard(tap, times.length > 0 ? await removeComments(call.app, call, analysis.id, line, times) : rewritten);
}

export const WRITING_TAPS: Taps = {
  'analysis-comment': lineTap(async (tap, line) => {
    const { call, analysis } = tap;
    const comments = commentsAt(analysis, line);
    const own = comments.find(({ author }) => author === call.userId);
    const others = mayDelete(analysis, call) ? comments.filter((comment) => comment !== own) : [];
    const fromFile = editableFileComment(analysis, call.userId, line);
    const id = ['analysis-write', targetIn(tap), keyOfLine(line), fromFile ? WITH_FILE : ''] as const;
    return { kind: 'modal', modal: commentForm(call.words, id, { own: own?.text, fromFile, others }) };
  }),
  'analysis-write': boardTap((tap, [key = '', fields]) =>
    saveComments(tap, lineOfKey(tap.analysis.tree, key), fields === WITH_FILE),
  ),

  /** Each person turns the pages of their own message. */
  'analysis-read': lineTap(async ({ call, analysis }, line, [how, number]) => {
    const comments = commentsAt(analysis, line);
    const names = await namesOf(
      call.app,
      comments.map(({ author }) => author),
    );
    const pages = notePages({ ...callerAlone(call), names }, noteAt(analysis.tree, line), comments);
    const page = Math.max(0, Math.min(readPage(number) ?? 0, pages.length - 1));
    const message = {
      content: lines(pages[page], small(call.words.study.analysis.page(page + 1, pages.length || 1))),
      rows: pager(call.words, ['analysis-read', analysis.id, keyOfLine(line), 'turn'], page, page < pages.length - 1),
    };
    return { ...(how === 'turn' ? aside(call, message) : privately(message)), onlyOne: `comment ${call.userId}` };
  }),

  'analysis-keep': boardTap(async (tap) => ({
    kind: 'modal',
    modal: keepForm(tap.call.words, ['analysis-name', targetIn(tap)], tap.analysis, tap.call.userId),
  })),
  'analysis-name': boardTap(async (tap) => {
    const { call, analysis } = tap;
    const kept = await keepAnalysis(call.app, call, analysis.id, call.values[0] ?? '');
    if (isRefusal(kept) || kept.id === analysis.id) return showBoard(tap, kept);
    return privately({ content: call.words.study.analysis.keptCopy(verbatim(kept.name ?? '')) });
  }),
};
