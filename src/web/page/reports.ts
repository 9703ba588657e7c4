import { knownPart, mainLine, readActs, writeActs } from '../../rules/index.js';
import type { AnalysisView, GameView, Report } from '../protocol.js';
import { timeLeft } from './panel/clock.js';
import { opponentIn, sameLine, sceneOf, storedTree, treeIn } from './scene.js';

import type { State } from './state.js';

/** What a report from the server changes. */
export function changeBy(state: State, report: Report, sentAt: number): Partial<State> {
  switch (report.type) {
    case 'welcome':
      return { welcome: report, language: report.language, choices: null };
    case 'identified':
      return { language: report.language };
    case 'choices':
      return { choices: report.games, network: 'online' };
    case 'closed':
      return { closed: report.why };
    case 'game':
      return { ...changeByGame(state, report.game), view: report.game, readAt: sentAt, network: 'online' };
    case 'sequel':
      return { sequel: report.sequel, notice: report.rematch ? rematchNotice(state, report.rematch) : state.notice };
    case 'hint':
      return report.turn === state.view?.turn ? { hint: report } : {};
    case 'analysis':
      return report.analysis ? changeByAnalysis(state, report.analysis) : { analysis: null };
    case 'edited':
      return settleEdit(state);
    case 'notes':
      return { notes: report.notes };
    case 'saved': {
      const { copy } = report;
      const notice: State['notice'] = ({ analysis }) => analysis.keptCopy(`“${copy}”`).replaceAll('`', '');
      return { saves: state.saves + 1, notice: copy === null ? null : notice };
    }
    case 'progress':
      return { review: report.share };
    case 'review':
      return { review: report.review };
    case 'advice':
      return { advice: report.advice };
    case 'refused':
      return { ...takeBack(state, report), notice: () => report.text };
    case 'moved':
    case 'pong':
      return {};
  }
}

const rematchNotice =
  (state: State, rematch: 'declined' | 'withdrawn'): State['notice'] =>
  (words) =>
    words.live.offers[rematch === 'declined' ? 'rematchDeclined' : 'rematchWithdrawn'](opponentIn(words, state));

/**
 * What was on its way is forgotten, and never sent again: the next view says whether it arrived.
 * The clocks stop, as they do on a bot that is down.
 */
export function changeByDrop(state: State, now: number): Partial<State> {
  const { review, advice, welcome, view } = state;
  return {
    network: welcome ? 'offline' : 'connecting',
    view: view && { ...view, leftMs: [timeLeft(state, 0, now), timeLeft(state, 1, now)], ticking: null },
    pending: [],
    edits: 0,
    review: typeof review === 'number' ? null : review,
    advice: advice === 'thinking' ? null : advice,
  };
}

function changeByGame(state: State, view: GameView): Partial<State> {
  const { view: before, pending, welcome, network, confirming, takenBackTo } = state;
  if (before?.turn === view.turn) {
    const isDeclined = before.offer && before.offer.seat === welcome?.seat && !view.offer;
    if (isDeclined) return { notice: ({ live }) => live.offers.declined };
    return network === 'online' ? {} : { notice: null };
  }
  // A waiting act is kept only on the very position that it was made for.
  const expected = before && pending.length > 1 && writeActs([...readActs(before.acts), pending[0]]);
  const isTakenBack = before !== null && !view.acts.startsWith(before.acts);
  return {
    pending: view.acts === expected && !view.outcome ? pending.slice(1) : [],
    // A pass holds for the turn that it was tapped on.
    confirming: confirming === 'resign' && !view.outcome ? confirming : null,
    takenBackTo: isTakenBack ? view.turn : takenBackTo,
    cursor: null,
    notice: isTakenBack ? ({ live }) => live.offers.takenBack : null,
    hint: null,
    ...(view.outcome ? {} : { sequel: 'none' }),
  };
}

function changeByAnalysis(state: State, analysis: AnalysisView): Partial<State> {
  const { analysis: before, cursor, edits, view, review } = state;
  const isOtherGame = !view && before && !sameLine(mainLine(treeIn(before)), mainLine(treeIn(analysis)));
  const change = { analysis, network: 'online', review: isOtherGame ? null : review } as const;
  if (edits > 0) return change;
  // Everyone at one board sees what any of them plays.
  const isMoved = before ? !sameLine(before.line, analysis.line) : !view;
  if (!isMoved) return { ...change, cursor: cursor && knownPart(storedTree({ ...state, analysis }), cursor) };
  const isNews = before !== null && !sameLine(analysis.line, sceneOf(state).position.moves);
  return { ...change, cursor: analysis.line, notice: isNews ? ({ live }) => live.movedByOther : state.notice };
}

function settleEdit(state: State): Partial<State> {
  const { edits, cursor } = state;
  return { edits: edits - 1, cursor: cursor && edits === 1 ? knownPart(storedTree(state), cursor) : cursor };
}

function takeBack(state: State, { request }: Extract<Report, { type: 'refused' }>): Partial<State> {
  if (request === 'add' || request === 'prune' || request === 'restore') return settleEdit(state);
  if (request === 'review') return { review: null };
  if (request === 'engine') return { advice: null };
  return request === 'play' ? { pending: [] } : {};
}
