// One rule for the whole page: a control that has just appeared, moved, changed or been tapped
// takes no tap for a moment.

/** Longer than the gap of a slow double tap. */
export const SETTLE_MS = 1000;

/**
 * An element with `data-group` counts as one control, whose parts may come and go and be tapped again at once.
 * The attribute's value changes when a tap there would come to mean something else.
 * The button that confirms a point is exempt: only a tap on the board brings it, so it never comes under a finger.
 */
const CONTROLS = '[data-group], button:not([data-group] *, .aimed)';

const timers = new WeakMap<Element, ReturnType<typeof setTimeout>>();

/** The style sheet keeps pointers off it meanwhile. */
function settle(control: Element): void {
  control.toggleAttribute('data-settling', true);
  clearTimeout(timers.get(control));
  timers.set(
    control,
    setTimeout(() => control.removeAttribute('data-settling'), SETTLE_MS),
  );
}

/** Where each control within reach stands, and what it says. */
function controlsInReach(): Map<Element, string> {
  const dialog = document.querySelector('dialog[open]');
  const controls = dialog ? [dialog] : [...document.querySelectorAll(CONTROLS)];
  return new Map(
    controls.map((control) => {
      const { left, top, right, bottom } = control.getBoundingClientRect();
      // A part that is uncovered has appeared too.
      const edge = Math.min(bottom, (control.closest('.reading') ?? control).getBoundingClientRect().bottom);
      const meaning = control.getAttribute('data-group') ?? control.ariaLabel ?? control.textContent;
      return [control, [meaning, ...[left, top, right, edge].map(Math.round)].join()];
    }),
  );
}

function guardPointers(): void {
  let known = controlsInReach();
  function compare(): void {
    const before = known;
    known = controlsInReach();
    for (const [control, now] of known) if (before.get(control) !== now) settle(control);
  }
  const attributeFilter = ['class', 'data-group', 'hidden', 'open'];
  new MutationObserver(compare).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter,
  });
  addEventListener('resize', compare);
  // What the person scrolls is where they have put it.
  const rebase = (): void => {
    known = controlsInReach();
  };
  addEventListener('scroll', rebase, { capture: true });
  addEventListener('click', ({ target }) => {
    const control = (target as Element).closest(CONTROLS);
    if (control?.matches('button')) settle(control);
  });
}

/** A key goes to the focus and not to a place, so all that can go astray is a second press with no key between. */
function guardKeys(): void {
  let last: { readonly target: Element; readonly at: number } | null = null;
  function check(event: KeyboardEvent): void {
    const target = event.target as Element;
    const isPress = (event.key === 'Enter' || event.key === ' ') && target.matches('button');
    const isSecond = last !== null && (event.repeat || performance.now() - last.at < SETTLE_MS);
    const mayRepeat = last?.target === target && !target.matches(CONTROLS);
    if (isPress && isSecond && !mayRepeat) event.preventDefault();
    else last = isPress ? { target, at: performance.now() } : null;
  }
  addEventListener('keydown', check, { capture: true });
}

export function guardAgainstStrayTaps(): void {
  guardPointers();
  guardKeys();
}
