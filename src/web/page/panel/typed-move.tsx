import type { JSX } from 'preact';
import { centreOf, describeRulesRefusal } from '../../../i18n/describe-rules.js';
import { gameOf, isRefusal, parseActs, pointName } from '../../../rules/index.js';
import { sceneOf } from '../scene.js';
import { useWords } from '../words/index.js';
import type { PanelProps } from './controls.js';

/** It reads what `/move` reads, which for a screen reader is quicker than walking the board. */
export function TypedMove({ store, state }: PanelProps): JSX.Element {
  const { live } = useWords();
  const { game, position, isRunning } = sceneOf(state);
  const { size } = position.board;
  const label = live.typeMove(pointName(centreOf(size)));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const played = isRunning && game ? game : gameOf({ rule: position.rule, size, opening: 'free' }, position.moves);
    const acts = parseActs(played, String(new FormData(form).get('move')));
    if (isRefusal(acts)) store.set({ notice: (words) => describeRulesRefusal(words, acts, size) });
    else if (acts.every((act) => (isRunning ? store.answerStep(act) : store.play(act)))) form.reset();
  }

  return (
    <form class="typed" onSubmit={submit}>
      <input name="move" aria-label={label} placeholder={label} autocomplete="off" spellcheck={false} maxLength={100} />
    </form>
  );
}
