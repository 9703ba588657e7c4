import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describePoints } from '../../../i18n/describe-game.js';
import { awayUntilAt, isAgainstComputer, SECOND } from '../../../match/index.js';
import { colorOfSeat, type Seat } from '../../../rules/index.js';
import { nameAt, sceneOf } from '../scene.js';
import type { State } from '../state.js';
import { useWords } from '../words/index.js';
import { clockFace, LOW_TIME_MS, timeLeft } from './clock.js';

const MONTH_AND_DAY = { month: 'short', day: 'numeric' } as const;

function Clock({ state, seat, baseMs }: { state: State; seat: Seat; baseMs: number }): JSX.Element {
  const words = useWords();
  const [, setTicks] = useState(0);
  const left = timeLeft(state, seat, performance.now());
  const isTicking = state.view?.ticking === seat;
  useEffect(() => {
    if (!isTicking || left === 0) return;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), left % (left < LOW_TIME_MS ? 100 : SECOND));
    return () => clearTimeout(timer);
  });
  const isLow = isTicking && left < Math.min(baseMs / 3, 2 * LOW_TIME_MS);
  return (
    <>
      <span
        class={isLow ? 'clock low' : 'clock'}
        role="timer"
        aria-label={words.live.clockOf(nameAt(words, state, seat))}
      >
        {clockFace(left, document.documentElement.lang)}
      </span>
      <span class={isLow ? 'fuse low' : 'fuse'} style={{ scale: `${Math.min(1, left / baseMs)} 1` }} />
    </>
  );
}

export function Player({ state, seat, side }: { state: State; seat: Seat; side: 'near' | 'far' }): JSX.Element | null {
  const words = useWords();
  const { view, welcome } = state;
  const { status, game, isRunning } = sceneOf(state);
  if (!view || !game) return null;
  const color = colorOfSeat(game, seat);
  const { terms } = view;
  const score = status?.series?.score;
  const rating = view.ratings?.[seat];
  const awayUntil = awayUntilAt(view, seat);
  const isActing = isRunning && game.stage?.seat === seat;
  return (
    <div class={`player ${side}${isActing ? ' acting' : ''}${rating ? ' rated' : ''}`}>
      <span class={`stone ${color}`} />
      <bdi>{nameAt(words, state, seat)}</bdi>
      <small>
        {words.names.colors[color]}
        {welcome?.seat === seat && ` · ${words.live.you}`}
        {rating && ` · ${rating.before} → ${rating.after}`}
      </small>
      {awayUntil !== null && (
        <span class="away" title={new Date(awayUntil).toLocaleString(document.documentElement.lang)}>
          {words.live.awayUntil(new Date(awayUntil).toLocaleString(document.documentElement.lang, MONTH_AND_DAY))}
        </span>
      )}
      {score && (
        <span class="score" title={words.series.score(score.map(describePoints).join('–'))}>
          {describePoints(score[seat])}
        </span>
      )}
      {!isAgainstComputer(terms) && <Clock state={state} seat={seat} baseMs={terms.time.baseMs} />}
    </div>
  );
}
