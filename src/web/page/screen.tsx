import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isPoint, otherSeat, type Point, pointName, samePoint } from '../../rules/index.js';
import { Board } from './board/board.js';
import { marksOf } from './board/marks.js';
import { Announcer } from './panel/announcer.js';
import { Controls } from './panel/controls.js';
import { Header, type Settings } from './panel/header.js';
import { Moves, Steps } from './panel/moves.js';
import { NextGame } from './panel/next-game.js';
import { Notes, Writing } from './panel/notes.js';
import { Player } from './panel/player.js';
import { Status } from './panel/status.js';
import { Study, StudyTools } from './panel/study.js';
import { TypedMove } from './panel/typed-move.js';
import type { Preferences } from './preferences.js';
import { sceneOf } from './scene.js';
import type { State } from './state.js';
import type { Store } from './store.js';
import { useWords } from './words/index.js';

/** Under this many pixels across, a finger covers several points. */
const SMALL_SCREEN = 600;

interface Props {
  readonly store: Store;
  readonly state: State;
  readonly settings: Settings;
  prefer(change: Partial<Preferences>): void;
}

export function Screen({ store, state, settings, prefer }: Props): JSX.Element {
  const words = useWords();
  const { live, buttons } = words;
  const { view, welcome, network, pending, takenBackTo } = state;
  const scene = sceneOf(state);
  const { position, isRunning, isBehind } = scene;
  const mayPlay = (point: Point): boolean => !isBehind && !store.objectionTo(point);

  // A first tap holds only for the board that it was made on.
  const moment = `${view?.turn} ${pending.length} ${position.moves.length}`;
  const [firstTap, setFirstTap] = useState<{ point: Point; moment: string } | null>(null);
  const aimed = firstTap?.moment === moment && mayPlay(firstTap.point) ? firstTap.point : null;

  function pick(point: Point, byTouch: boolean): void {
    const isCareful = byTouch && isRunning && settings.confirm && Math.min(innerWidth, innerHeight) < SMALL_SCREEN;
    const isFirst = isCareful && mayPlay(point) && !(aimed && samePoint(aimed, point));
    setFirstTap(isFirst ? { point, moment } : null);
    if (isFirst) store.set({ notice: null });
    else store.play(point);
  }

  // A short panel may have been scrolled to the moves.
  const turn = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    turn.current?.scrollIntoView({ block: 'nearest' });
  }, [view?.turn, aimed, state.hint]);

  const hinted = pending.length === 0 ? (state.hint?.acts ?? []) : [];
  const near = welcome?.seat ?? 0;
  const last = position.moves.at(-1);
  const classes = [
    'screen',
    settings.theme,
    !isRunning && 'over',
    isBehind && 'behind',
    view && welcome?.mayEdit && 'seated',
  ];
  const isOffline = network === 'offline';
  return (
    <main class={classes.filter(Boolean).join(' ')}>
      <Header state={state} settings={settings} prefer={prefer} />
      {view && <Player state={state} seat={otherSeat(near)} side="far" />}
      <div class="stage">
        <Board
          marks={marksOf(state, settings)}
          toMove={position.toMove}
          start={isPoint(last) ? last : null}
          aimed={aimed}
          meaning={[isRunning, isBehind, takenBackTo].join()}
          mayPlay={mayPlay}
          onPick={pick}
        >
          <p class={isOffline ? 'banner offline' : 'banner'} role="status">
            {isOffline ? live.offline : isBehind && live.earlier(position.moves.length, scene.mainLine.length)}
          </p>
        </Board>
      </div>
      {view && <Player state={state} seat={near} side="near" />}
      <section class="panel">
        <div class="reading">
          <div class="turn" ref={turn}>
            <Status state={state} />
            {!aimed && hinted.length > 1 && (
              <button type="button" class="main" onClick={() => hinted.every((act) => store.answerStep(act))}>
                {buttons.playAll}
              </button>
            )}
            {aimed && (
              <button type="button" class="main aimed" onClick={() => pick(aimed, false)}>
                {buttons.play(pointName(aimed))}
              </button>
            )}
          </div>
          {isRunning ? <Steps store={store} state={state} /> : <Study store={store} state={state} />}
          {!isRunning && <Notes store={store} state={state} />}
          <Moves store={store} state={state} />
          {!isRunning && welcome?.mayEdit && <Writing store={store} state={state} />}
          {welcome?.mayEdit && <TypedMove store={store} state={state} />}
        </div>
        <div class="actions">
          <p class="notice" role="alert">
            {state.notice?.(words)}
          </p>
          {isRunning ? (
            <Controls store={store} state={state} />
          ) : (
            <>
              <NextGame store={store} state={state} />
              <div class="study">
                <Steps store={store} state={state} />
                <StudyTools store={store} state={state} />
              </div>
            </>
          )}
        </div>
      </section>
      <Announcer state={state} withSound={settings.sound} />
    </main>
  );
}
