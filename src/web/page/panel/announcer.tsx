import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { describeAct } from '../../../i18n/describe-rules.js';
import { colorOfMove } from '../../../rules/index.js';
import { nameAt, sceneOf } from '../scene.js';
import { playSound, type Sound } from '../sound.js';
import type { State } from '../state.js';
import { useWords, type Words } from '../words/index.js';
import { LOW_TIME_MS, timeLeft } from './clock.js';
import { describeState } from './status.js';

/** The last turn's acts, or the move that was stepped to. */
function describeLatest(words: Words, state: State): string {
  const { status, game, position } = sceneOf(state);
  const { live, names } = words;
  if (game && state.cursor === null) {
    const actor = game.actors.at(-1);
    // The notice says that a move was taken back, and the status that someone passed.
    const isTakenBack = state.takenBackTo === state.view?.turn && state.pending.length === 0;
    if (actor === undefined || isTakenBack || status?.passer === actor) return '';
    const acts = game.acts.slice(game.actors.findLastIndex((seat) => seat !== actor) + 1);
    return live.did(nameAt(words, state, actor), names.list(acts.map((act) => describeAct(words, act))));
  }
  const { moves } = position;
  const last = moves.at(-1);
  return last
    ? live.did(`${moves.length}. ${names.colors[colorOfMove(moves.length - 1)]}`, describeAct(words, last))
    : '';
}

/** Tells the ear what changed: in sounds, and in words for a screen reader. */
export function Announcer({ state, withSound }: { state: State; withSound: boolean }): JSX.Element {
  const words = useWords();
  const { view, welcome, sequel } = state;
  const seat = welcome?.seat ?? null;
  const [lowTurn, setLowTurn] = useState<number | null>(null);
  const isLow = lowTurn === view?.turn;

  // Each sound plays when its count rises. Layout effects run in a hidden tab too, where a sound matters most.
  const counts: Record<Sound, number> = {
    stone: sceneOf(state).position.moves.length,
    offer: Number(Boolean(view?.offer && seat !== null && view.offer.seat !== seat) || sequel === 'invited'),
    lowTime: Number(isLow),
    end: Number(Boolean(view?.outcome)),
  };
  const before = useRef({ ...counts, offer: view?.outcome === null ? -1 : counts.offer });
  useLayoutEffect(() => {
    for (const sound of Object.keys(counts) as Sound[]) {
      if (withSound && counts[sound] > before.current[sound]) playSound(sound);
    }
    before.current = counts;
  });

  useEffect(() => {
    if (seat === null || view?.ticking !== seat) return;
    const untilLow = timeLeft(state, seat, performance.now()) - LOW_TIME_MS;
    if (untilLow <= 0) return;
    const timer = setTimeout(() => setLowTurn(view.turn), untilLow);
    return () => clearTimeout(timer);
  }, [state, seat, view]);

  const said = [describeLatest(words, state), ...describeState(words, state)].filter(Boolean).join(' ');
  return (
    <p class="unseen" aria-live="polite" aria-atomic="true">
      {isLow ? words.live.lowTime : said}
    </p>
  );
}
