import { advise, askEngine } from '../../app/study/advice.js';
import { type Analysis, findAnalysis } from '../../app/study/analyses.js';
import { removeBranch } from '../../app/study/analysis-deletions.js';
import { goToLine } from '../../app/study/analysis-edits.js';
import { colorOfMove, isPoint, isRefusal, type Line, readAct } from '../../rules/index.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Tap, Taps } from '../interactions/command.js';
import type { Refusal } from '../interactions/refusal.js';
import { playComputer } from '../play/computer.js';
import { readPicking } from '../play/views/picker.js';
import { isSharedTap, privateBoard, updateAnalysis } from './analysis-display.js';
import { lineOfKey } from './line-key.js';
import type { Showing } from './views/analysis.js';

const UNKNOWN = { refused: 'unknown-button' } as const;

/** A tap whose first argument is the id of a board that the caller may use. */
function boardTap(handle: (call: Call, analysis: Analysis, args: readonly string[]) => Promise<Reaction>): Tap {
  return async (call, [id = '', ...args]) => {
    const analysis = await findAnalysis(call.app, call, id);
    return isRefusal(analysis) ? analysis : handle(call, analysis, args);
  };
}

/** Its second argument names a line of that board. */
function lineTap(handle: (call: Call, analysis: Analysis, line: Line, argument: string) => Promise<Reaction>): Tap {
  return boardTap(async (call, analysis, [key = '', argument = '']) => {
    const line = lineOfKey(analysis.tree, key);
    return line ? handle(call, analysis, line, argument) : { refused: 'branch-gone' };
  });
}

const shown = async (call: Call, edited: Analysis | Refusal, showing?: Showing): Promise<Reaction> =>
  isRefusal(edited) ? edited : updateAnalysis(call, edited, showing);

/** A shared board follows its row. A private message changes only by its own answer, which therefore waits. */
async function consultEngine(call: Call, { id }: Analysis, line: Line): Promise<Reaction> {
  const asked = await askEngine(call.app, call, id, line);
  if (isRefusal(asked) || isSharedTap(call, asked)) return shown(call, asked);
  return {
    kind: 'later',
    as: call.source?.isPrivate ? 'update' : 'private',
    async work(show) {
      await show(privateBoard(call, asked));
      await advise(call.app, id, call.userId);
      const advised = await findAnalysis(call.app, call, id);
      return isRefusal(advised) ? advised : privateBoard(call, advised);
    },
  };
}

export const ANALYSIS_TAPS: Taps = {
  'analysis-pick': boardTap(async (call, analysis, [word = '']) => {
    const picking = readPicking(analysis.size, word);
    return picking ? updateAnalysis(call, analysis, { picking }) : UNKNOWN;
  }),
  'analysis-put': lineTap(async (call, { id }, line, word) => {
    const move = readAct(word) ?? undefined;
    if (move !== 'pass' && !isPoint(move)) return UNKNOWN;
    return shown(call, await goToLine(call.app, call, id, [...line, move]), { picking: call.profile.settings.picker });
  }),
  'analysis-go': lineTap(async (call, { id }, line) => shown(call, await goToLine(call.app, call, id, line))),
  'analysis-delete': lineTap(async (call, { id }, line) =>
    shown(call, await removeBranch(call.app, call, id, line), { hasJustDeleted: true }),
  ),
  'analysis-engine': lineTap(consultEngine),
  'analysis-play': lineTap((call, { rule, size }, from) => {
    const variant = { rule, size, opening: 'free' } as const;
    const color = colorOfMove(from.length);
    return playComputer(call, { level: 'club', variant, color, dunce: false, from }, { keepsSource: true });
  }),
};
