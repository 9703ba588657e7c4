import { advise, askEngine } from '../../app/study/advice.js';
import { findAnalysis } from '../../app/study/analyses.js';
import { removeBranch, undoDeletion } from '../../app/study/analysis-deletions.js';
import { goToLine } from '../../app/study/analysis-edits.js';
import { isPoint, isRefusal, type Line, readAct } from '../../rules/index.js';
import { deliberate, type Reaction, type Taps } from '../interactions/command.js';
import { keepPicker } from '../play/settings.js';
import { readPicking } from '../play/views/picker.js';
import { type BoardTap, boardTap, lineTap, privateBoard, showBoard, showButtons } from './analysis-answers.js';
import { lineOfKey } from './line-key.js';
import { playOn } from './play-on.js';

const UNKNOWN = { refused: 'unknown-button' } as const;

/** A shared board follows its row. A private message changes only by its own answer, which therefore waits. */
async function consultEngine(tap: BoardTap, line: Line): Promise<Reaction> {
  const { call, analysis, on } = tap;
  const asked = await askEngine(call.app, call, analysis.id, line);
  if (isRefusal(asked) || on !== 'private') return showBoard(tap, asked);
  return {
    kind: 'later',
    as: call.source?.isPrivate ? 'update' : 'private',
    async work(show) {
      await show(privateBoard(call, asked));
      await advise(call.app, asked.id, call.userId);
      const advised = await findAnalysis(call.app, call, asked.id);
      return isRefusal(advised) ? advised : privateBoard(call, advised);
    },
  };
}

const goTo = ({ call, analysis }: BoardTap, line: Line): ReturnType<typeof goToLine> =>
  goToLine(call.app, call, analysis.id, line);

export const ANALYSIS_TAPS: Taps = {
  'analysis-pick': boardTap(async (tap, [word = '', key = '']) => {
    const { analysis } = tap;
    const picking = readPicking(analysis.size, word);
    if (!picking) return UNKNOWN;
    await keepPicker(tap.call, picking);
    if (picking.kind === 'columns') return showBoard(tap, analysis);
    return showButtons(tap, lineOfKey(analysis.tree, key) ?? analysis.line, picking);
  }),
  'analysis-more': lineTap(async (tap, line) => showButtons(tap, line, 'more')),
  'analysis-put': deliberate(
    lineTap(async (tap, line, [word = '']) => {
      const move = readAct(word) ?? undefined;
      if (move !== 'pass' && !isPoint(move)) return UNKNOWN;
      return showBoard(tap, await goTo(tap, [...line, move]), { picking: tap.call.profile.settings.picker });
    }),
  ),
  'analysis-go': lineTap(async (tap, line) => showBoard(tap, await goTo(tap, line))),
  'analysis-delete': lineTap(async (tap, line) =>
    showBoard(tap, await removeBranch(tap.call.app, tap.call, tap.analysis.id, line), { hasJustDeleted: true }),
  ),
  'analysis-restore': boardTap(async (tap, [version]) =>
    showBoard(tap, await undoDeletion(tap.call.app, tap.call, tap.analysis.id, Number(version))),
  ),
  'analysis-engine': lineTap(consultEngine),
  'analysis-play': lineTap(({ call, analysis }, line) => playOn(call, analysis, line)),
};
