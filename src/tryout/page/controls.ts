// A message's buttons and selects. From a tap until the bot has taken it, they take no other, as on Discord.
import type { ButtonView, Request, SelectView } from '../page-server/protocol.js';
import { ask, delayPushes } from './connection.js';
import { button, type Child, elementOf, h } from './dom.js';
import { follow, selectOf } from './forms.js';
import { link, plain } from './markdown.js';

/** On loopback the answer would come between the two halves of a double tap, and the second would hit its buttons. */
const ROUND_TRIP_MS = 450;

/** The control that was used, by its message's id. */
const held = new Map<string, HTMLElement>();

function markHeld(message: string, isHeld: boolean): void {
  // Not `disabled`, which would drop the keyboard's focus.
  for (const control of elementOf(message)?.querySelectorAll('.row button, .row select') ?? [])
    control.ariaDisabled = isHeld ? 'true' : null;
}

export function release(message: string): void {
  held.get(message)?.removeAttribute('aria-busy');
  held.delete(message);
  markHeld(message, false);
}

async function interact(control: HTMLElement, request: Request & { message: string }): Promise<void> {
  const { message } = request;
  if (held.has(message)) return;
  held.set(message, control);
  markHeld(message, true);
  control.ariaBusy = 'true';
  elementOf(message)?.querySelector('.error')?.remove();
  delayPushes(ROUND_TRIP_MS);
  const result = await ask(request);
  if (held.get(message) === control) release(message);
  if (result.error)
    elementOf(message)
      ?.querySelector('.body')
      ?.append(h('p', { className: 'error', role: 'alert' }, result.error));
  follow(result);
}

export function controlOf(message: string, view: ButtonView | SelectView): Child {
  const { customId = '' } = view;
  if (view.kind === 'select') {
    const select = selectOf(view);
    const choose = (): Promise<void> =>
      interact(select, {
        type: 'choose',
        message,
        customId,
        values: [...select.selectedOptions].map(({ value }) => value),
      });
    if (view.multiple) return h('div', { className: 'row' }, select, button('button style-2', choose, 'Choose'));
    select.onchange = choose;
    return select;
  }
  const className = `button style-${view.style}`;
  if (view.url && !view.disabled) return link(view.url, className, plain(view.label));
  const element = button(className, () => interact(element, { type: 'press', message, customId }), plain(view.label));
  element.disabled = view.disabled;
  if (held.has(message)) element.ariaDisabled = 'true';
  return element;
}
