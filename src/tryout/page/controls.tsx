// A message's buttons and selects. From a tap until the bot has taken it, they take no other, as on Discord.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Button, Select } from '../discord/component-schema.js';
import { COMPONENT } from '../discord/component-types.js';
import type { Request } from '../page-server/protocol.js';
import { follow } from './actions.js';
import { ask, delayPushes } from './connection.js';
import { labelOf, SelectMenu } from './forms.js';
import { link, plain } from './markdown.js';
import { state, update, withTap } from './state.js';

/** On loopback the answer would come between the two halves of a double tap, and the second would hit its buttons. */
const ROUND_TRIP_MS = 450;

const isHeld = (message: string): boolean => state.taps[message] !== undefined && !state.taps[message].error;

async function interact(request: Extract<Request, { customId: string }>): Promise<void> {
  const { message, customId } = request;
  if (isHeld(message)) return;
  const tap = { customId };
  update(withTap(message, tap));
  delayPushes(ROUND_TRIP_MS);
  const result = await ask(request);
  if (result.error) update(withTap(message, { customId, error: result.error }));
  else if (state.taps[message] === tap) update(withTap(message, undefined));
  follow(result);
}

export function Control({ message, view }: { message: string; view: Button | Select }): VNode {
  const { custom_id: customId = '' } = view;
  const select = useRef<HTMLSelectElement>(null);
  // Not `disabled`, which would drop the keyboard's focus.
  const held = isHeld(message) && { 'aria-disabled': true, 'aria-busy': state.taps[message]?.customId === customId };
  const button = (style: number, label: string, onClick: () => void): VNode => (
    <button type="button" class={`button style-${style}`} disabled={view.disabled} onClick={onClick} {...held}>
      {plain(label)}
    </button>
  );
  if (view.type === COMPONENT.button) {
    if (view.url && !view.disabled) return link(view.url, `button style-${view.style}`, plain(labelOf(view)));
    return button(view.style, labelOf(view), () => interact({ type: 'press', message, customId }));
  }
  const choose = (): void => {
    const values = [...(select.current?.selectedOptions ?? [])].map(({ value }) => value);
    interact({ type: 'choose', message, customId, values });
  };
  if (view.max_values === 1) return <SelectMenu view={view} element={select} onChange={choose} {...held} />;
  return (
    <div class="row">
      <SelectMenu view={view} element={select} />
      {button(2, 'Choose', choose)}
    </div>
  );
}
