const isShown = (element: HTMLElement | null): boolean => (element?.getClientRects().length ?? 0) > 0;

/** When the control that a keyboard was on goes away, the focus goes back to where it came from, or else to the board. */
export function keepFocus(): void {
  let isByKeyboard = false;
  let focused: HTMLElement | null = null;
  let beforeQuestion: HTMLElement | null = null;
  for (const type of ['keydown', 'pointerdown']) {
    addEventListener(
      type,
      () => {
        isByKeyboard = type === 'keydown';
      },
      { capture: true },
    );
  }
  addEventListener('focusin', ({ target }) => {
    focused = target as HTMLElement;
    if (!focused.closest('.question')) beforeQuestion = focused;
  });
  new MutationObserver(() => {
    if (!isByKeyboard || !focused || isShown(focused)) return;
    (isShown(beforeQuestion) ? beforeQuestion : document.querySelector<HTMLElement>('.points [tabindex="0"]'))?.focus();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['hidden'] });
}
