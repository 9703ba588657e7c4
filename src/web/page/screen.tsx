import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isPoint, otherSeat, type Point, pointName, samePoint } from '../../rules/index.js';
import { Board } from './board/board.js';
import { marksOf } from './board/marks.js';
import { Announcer } from './panel/announcer.js';
import { Controls } from './panel/controls.js';
import { Header, type Settings } from './panel/header.js';
import { Moves, Steps } from './panel/moves.js';
import { Notes, Writing } from './panel/notes.js';
import { Player } from './panel/player.js';
import { Status } from './panel/status.js';
import { Study } from './panel/study.js';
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
  const { live, buttons } = useWords();
  const { view, welcome, network, pending } = state;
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

  const near = welcome?.seat ?? 0;
  const last = position.moves.at(-1);
  return (
    <main class={`screen ${settings.theme}${isRunning ? '' : ' over'}`}>
      <Header state={state} settings={settings} prefer={prefer} />
      {view && <Player state={state} seat={otherSeat(near)} side="far" />}
      <div class="stage">
        <Board
          marks={marksOf(state, settings)}
          toMove={position.toMove}
          start={isPoint(last) ? last : null}
          aimed={aimed}
          mayPlay={mayPlay}
          onPick={pick}
        />
        <p class="offline" role="status">
          {network === 'offline' && live.offline}
        </p>
      </div>
      {view && <Player state={state} seat={near} side="near" />}
      <section class="panel">
        <div class="turn">
          <Status state={state} />
          {aimed && (
            <button type="button" class="main" onClick={() => pick(aimed, false)}>
              {buttons.play(pointName(aimed))}
            </button>
          )}
        </div>
        <Controls store={store} state={state} />
        <Steps store={store} state={state} />
        {!isRunning && <Notes store={store} state={state} />}
        <Moves store={store} state={state} />
        {!isRunning && <Study store={store} state={state} />}
        {!isRunning && welcome?.mayEdit && <Writing store={store} state={state} />}
        {welcome?.mayEdit && <TypedMove store={store} state={state} />}
      </section>
      <Announcer state={state} withSound={settings.sound} />
    </main>
  );
}
