// Keeps the keyboard's place while messages are edited, and replaced by new ones.

/** The control that last had the focus. It is remembered while the focus rests on a whole message. */
let place = { label: '', index: 0 };

export const elementOf = (message: string): HTMLElement | null => document.getElementById(`message-${message}`);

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

/**
 * Posts, edits or deletes a message. The focus passes from a deleted one to the newest with controls, and a new one
 * with controls takes a focus that was left with none, as when a challenge gives way to its board.
 */
export function keepingFocus(message: string, change: () => void): void {
  const [old, focused] = [elementOf(message), document.activeElement as HTMLElement];
  const hadFocus = old ? old.contains(focused) : focused.matches('article');
  const index = old ? controlsIn(old).indexOf(focused) : -1;
  if (index >= 0) place = { label: focused.textContent ?? '', index };
  change();
  if (!hadFocus) return;
  const messages = [...document.querySelectorAll('article')];
  const edited = old?.isConnected ? old : undefined;
  const next = edited ?? messages.findLast((it) => controlsIn(it).length > 0) ?? messages.at(-1);
  if (next) focusIn(next);
}
