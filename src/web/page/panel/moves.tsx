import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { describeRenjuOpening } from '../../../i18n/describe-game.js';
import { describeAct } from '../../../i18n/describe-rules.js';
import {
  colorOfMove,
  hasLine,
  type Line,
  type MoveTree,
  mainLine,
  switchVariation,
  treeOfLine,
  writeAct,
} from '../../../rules/index.js';
import { sameLine, sceneOf } from '../scene.js';
import { useWords } from '../words/index.js';
import type { PanelProps } from './controls.js';
import { Tool } from './icon.js';

const STEPS = ['first', 'back', 'forward', 'last'] as const;

/** Steps through the moves, by button or by the arrow keys. Up and down switch between variations. */
export function Steps({ store, state }: PanelProps): JSX.Element {
  const { live } = useWords();
  const scene = sceneOf(state);
  const { tree, setup } = scene;
  const { moves } = scene.position;
  // A game that was resigned may have been played on in the tree, and its own end comes first.
  const end = scene.parting === null && moves.length < scene.mainLine.length ? scene.mainLine : mainLine(tree, moves);
  const targets = {
    first: moves.slice(0, setup),
    back: moves.slice(0, Math.max(setup, moves.length - 1)),
    forward: end.slice(0, moves.length + 1),
    last: end,
  };

  useEffect(() => {
    function step(event: KeyboardEvent): void {
      if (event.altKey || event.metaKey || (event.target as Element).matches('input, dialog *')) return;
      const byKey: Record<string, Line> = {
        Home: targets.first,
        ArrowLeft: targets.back,
        ArrowRight: targets.forward,
        End: targets.last,
        ArrowUp: switchVariation(tree, moves, -1),
        ArrowDown: switchVariation(tree, moves, 1),
      };
      const target = byKey[event.key];
      if (!target || sameLine(target, moves)) return;
      event.preventDefault();
      store.goTo(target);
    }
    addEventListener('keydown', step);
    return () => removeEventListener('keydown', step);
  });

  return (
    <div class="row steps" data-group="steps">
      {STEPS.map((name) => (
        <Tool
          key={name}
          icon={name}
          label={live.steps[name]}
          disabled={targets[name].length === moves.length}
          onClick={() => store.goTo(targets[name])}
        />
      ))}
    </div>
  );
}

/** A library of thousands of moves would stall a phone, so side lines past this many show their first move alone. */
const MOST_SHOWN = 600;

/** The main line in columns, with each variation set in under the move that it replaces. */
export function Moves({ store, state }: PanelProps): JSX.Element {
  const words = useWords();
  const { game, tree, position, setup } = sceneOf(state);
  const opening = game && describeRenjuOpening(words, game);
  const walked = treeOfLine(position.moves);
  const list = useRef<HTMLElement>(null);
  const findings = typeof state.review === 'object' ? (state.review?.findings ?? []) : [];

  // Only the list scrolls: `scrollIntoView` would move the whole panel from under the finger.
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current]');
    list.current?.scrollTo({ top: current ? current.offsetTop - list.current.clientHeight / 2 : 0 });
  }, [position]);

  let shown = 0;
  function moveButton(line: Line, isMain: boolean, hasNote: boolean): JSX.Element {
    const index = line.length - 1;
    const move = describeAct(words, line[index]);
    const fault = isMain ? findings.find(({ after }) => after === index)?.kind : undefined;
    shown++;
    return (
      <button
        key={`${index} ${writeAct(line[index])}`}
        type="button"
        class={`move ${colorOfMove(index)} ${fault ?? ''} ${hasNote ? 'noted' : ''}`}
        tabIndex={-1}
        aria-label={`${words.board.move(line.length - setup)}: ${move}`}
        aria-current={sameLine(line, position.moves) || undefined}
        onClick={() => store.goTo(line)}
      >
        <small>{line.length - setup}</small>
        {move}
      </button>
    );
  }

  function lineFrom(first: MoveTree['children'], before: Line, isMain: boolean): JSX.Element[] {
    const items: JSX.Element[] = [];
    let line = before;
    for (let next = first; next.length > 0; next = next[0].children) {
      const [main, ...others] = next;
      const parent = line;
      line = [...parent, main.data];
      if (line.length > setup) items.push(moveButton(line, isMain, main.note !== undefined));
      if (!isMain && shown > MOST_SHOWN && !hasLine(walked, [...before, first[0].data])) break;
      for (const other of others) {
        items.push(
          <div key={`${line.length} ${writeAct(other.data)} variation`} class="variation">
            {lineFrom([other], parent, false)}
          </div>,
        );
      }
    }
    return items;
  }

  return (
    <nav class="moves" data-group="moves" ref={list} aria-label={words.live.moves}>
      {opening && <small class="opening">{opening}</small>}
      {lineFrom(tree.children, [], true)}
    </nav>
  );
}
