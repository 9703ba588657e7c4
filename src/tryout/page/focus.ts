// Keeps the keyboard's place while messages are edited, and replaced by new ones.
import { byId } from './dom.js';

/** The control that last had the focus. It is remembered while the focus rests on a whole message. */
let place = { label: '', index: 0 };

const controlsIn = (message: Element): HTMLElement[] => [
  ...message.querySelectorAll<HTMLElement>('.row :is(button, select, a)'),
];

/** The same control if it is there, or else the nearest column or point: never Resign, or its like, by a guess. */
function focusIn(message: HTMLElement): void {
  const controls = controlsIn(message);
  const usable = controls.filter((it) => !it.matches(':disabled'));
  const distance = (control: HTMLElement): number => Math.abs(controls.indexOf(control) - place.index);
  const [nearest] = usable
    .filter((it) => /^[A-Z]\d*$/.test(it.textContent ?? ''))
    .sort((a, b) => distance(a) - distance(b));
  (usable.find((it) => it.textContent === place.label) ?? nearest ?? message).focus({ preventScroll: true });
}

/** Makes a change that takes `old` away. Without a `successor`, the focus goes to the newest message with controls. */
export function keepingFocus(old: HTMLElement, change: () => void, successor?: HTMLElement): void {
  const focused = document.activeElement as HTMLElement;
  const hadFocus = old.contains(focused);
  const index = controlsIn(old).indexOf(focused);
  if (index >= 0) place = { label: focused.textContent ?? '', index };
  change();
  if (!hadFocus) return;
  const messages = [...byId('messages').querySelectorAll('article')];
  const next = successor ?? messages.findLast((it) => controlsIn(it).length > 0) ?? messages.at(-1);
  if (next) focusIn(next);
}

/** A new message with controls takes a focus that was left with none, as when a challenge gives way to its board. */
export function offerFocus(message: HTMLElement): void {
  if (document.activeElement?.matches('article') && controlsIn(message).length > 0) focusIn(message);
}
