import type { JSX } from 'preact';
import { describeAct } from '../../../i18n/describe-rules.js';
import { describeMoment } from '../../../i18n/describe-shapes.js';
import type { AdviceView, ReviewView } from '../../protocol.js';
import { adviceIn } from '../board/marks.js';
import { sceneOf } from '../scene.js';
import { useWords } from '../words/index.js';
import type { PanelProps } from './controls.js';
import { Tool } from './icon.js';

/** On a small screen, an answer would otherwise arrive out of sight. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

function Review({
  store,
  state,
  review: { chances, findings, isFinished, moment },
}: PanelProps & { review: ReviewView }): JSX.Element {
  const words = useWords();
  const { study } = words.live;
  const { mainLine, position, parting, setup } = sceneOf(state);
  const last = Math.max(setup + 1, chances.length - 1);
  const at = parting === null ? position.moves.length : null;
  const goTo = (count: number): void => store.goTo(mainLine.slice(0, count));
  const outline = chances.map((chance, move) => `L${move} ${1 - chance}`).join('');
  const upright = (move: number, className: string): JSX.Element => (
    <path key={className + move} class={className} d={`M${move} 0v1`} />
  );
  return (
    <div class="review" ref={bringIntoView}>
      {moment && (
        <div class="moment">
          <button
            type="button"
            class="finding"
            onClick={() => store.goTo([...mainLine.slice(0, moment.after), ...moment.line])}
          >
            {describeMoment(words, moment, setup)}
          </button>
          <button type="button" onClick={() => goTo(moment.after)}>
            {words.shapes.review.again}
          </button>
          <small>
            {words.shapes.review.lesson(moment.lesson)} <code>/learn</code>
          </small>
        </div>
      )}
      <div class="chart" data-group="chart">
        <svg viewBox={`${setup} 0 ${last - setup} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path class="share" d={`M0 1${outline}V1z`} />
          <path class="even" d={`M0 .5H${last}`} />
          {findings.map(({ kind, after }) => upright(Math.min(last, after + 1), kind))}
          {at !== null && upright(at, 'here')}
        </svg>
        <input
          type="range"
          min={setup}
          max={last}
          value={at ?? setup}
          aria-label={study.chart}
          aria-valuetext={`${words.board.move((at ?? setup) - setup)}: ${Math.round(chances[at ?? 0] * 100)}%`}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
      </div>
      {findings.map(({ kind, after, better }) => (
        <button key={kind + after} type="button" class={`finding ${kind}`} onClick={() => goTo(after)}>
          {kind === 'unplayed'
            ? study.unplayed
            : study[kind === 'lost' && !isFinished ? 'mistake' : kind](after + 1 - setup)}
          {better && (
            <small>{kind === 'unplayed' ? describeAct(words, better) : study.better(describeAct(words, better))}</small>
          )}
        </button>
      ))}
    </div>
  );
}

function Advice({ store, advice: { moves } }: PanelProps & { advice: AdviceView }): JSX.Element {
  const words = useWords();
  const { study } = words.live;
  const verdicts = { win: study.forcedWin, loss: study.forcedLoss };
  return (
    <div class="advice" role="status" ref={bringIntoView}>
      <div class="row">
        {moves.map(({ move, chance, proved }) => (
          <button key={describeAct(words, move)} type="button" onClick={() => store.play(move)}>
            <small>{proved ? verdicts[proved] : `${Math.round(chance * 100)}%`}</small>
            <strong>{describeAct(words, move)}</strong>
          </button>
        ))}
      </div>
      <p>{study.mainLine((moves[0]?.line ?? []).map((move) => describeAct(words, move)).join(' '))}</p>
    </div>
  );
}

/** Engine and Review, which stay in sight with the board. */
export function StudyTools({ store, state }: PanelProps): JSX.Element {
  const { study } = useWords().live;
  const { position, mainLine } = sceneOf(state);
  const isThinking = state.advice === 'thinking';
  return (
    <div class="row tools">
      <Tool
        icon="engine"
        label={study.engine}
        disabled={isThinking || adviceIn(state) !== null || position.result !== null}
        onClick={() => store.ask({ type: 'engine', line: position.moves }) && store.set({ advice: 'thinking' })}
      />
      <Tool
        icon="review"
        label={study.review}
        disabled={state.review !== null || mainLine.length === 0}
        onClick={() => store.ask({ type: 'review' }) && store.set({ review: 0 })}
      />
    </div>
  );
}

/** For a finished game or an analysis board: what the engine and the review say, and the variations' tools. */
export function Study({ store, state }: PanelProps): JSX.Element {
  const { live } = useWords();
  const { study } = live;
  const { review, view, analysis, welcome } = state;
  const { position, parting } = sceneOf(state);
  const line = position.moves;
  const advice = adviceIn(state);
  const isVariation = parting !== null;
  return (
    <>
      {review !== null && typeof review === 'object' && <Review store={store} state={state} review={review} />}
      {typeof review === 'number' && <progress ref={bringIntoView} value={review} aria-label={study.review} />}
      {state.advice === 'thinking' && <progress ref={bringIntoView} aria-label={study.thinking} />}
      {advice && <Advice store={store} state={state} advice={advice} />}
      <div class="row tools">
        {isVariation && <Tool icon="undo" label={live.backToGame} onClick={() => store.goTo(line.slice(0, parting))} />}
        {welcome?.mayDelete && (isVariation || (!view && line.length > (analysis?.gameLength ?? 0))) && (
          <Tool icon="prune" label={study.deleteBranch} onClick={() => store.prune(line)} />
        )}
      </div>
    </>
  );
}
