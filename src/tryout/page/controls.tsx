// A message's buttons and selects. From a tap until the bot has taken it, they take no other, as on Discord.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { ButtonView, Request, SelectView } from '../page-server/protocol.js';
import { follow } from './actions.js';
import { ask, delayPushes } from './connection.js';
import { Select } from './forms.js';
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

export function Control({ message, view }: { message: string; view: ButtonView | SelectView }): VNode {
  const { customId = '' } = view;
  const select = useRef<HTMLSelectElement>(null);
  // Not `disabled`, which would drop the keyboard's focus.
  const held = isHeld(message) && { 'aria-disabled': true, 'aria-busy': state.taps[message]?.customId === customId };
  const button = (style: number, label: string, onClick: () => void): VNode => (
    <button type="button" class={`button style-${style}`} disabled={view.disabled} onClick={onClick} {...held}>
      {plain(label)}
    </button>
  );
  if (view.kind === 'button') {
    if (view.url && !view.disabled) return link(view.url, `button style-${view.style}`, plain(view.label));
    return button(view.style, view.label, () => interact({ type: 'press', message, customId }));
  }
  const choose = (): void => {
    const values = [...(select.current?.selectedOptions ?? [])].map(({ value }) => value);
    interact({ type: 'choose', message, customId, values });
  };
  if (!view.multiple) return <Select view={view} element={select} onChange={choose} {...held} />;
  return (
    <div class="row">
      <Select view={view} element={select} />
      {button(2, 'Choose', choose)}
    </div>
  );
}
