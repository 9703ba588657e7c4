const isShown = (element: HTMLElement | null): boolean => (element?.getClientRects().length ?? 0) > 0;

/** When the control that a keyboard was on goes away, the focus goes back to where it came from, or else to the board. */
export function keepFocus(): void {
  /** Null while a pointer is in use, which needs no focus. */
  let focused: HTMLElement | null = null;
  let beforeQuestion: HTMLElement | null = null;
  addEventListener('focusin', ({ target }) => {
    const element = target as HTMLElement;
    focused = element.matches(':focus-visible') ? element : null;
    if (!element.closest('.question')) beforeQuestion = element;
  });
  addEventListener('pointerdown', () => {
    focused = null;
  });
  new MutationObserver(() => {
    if (!focused || isShown(focused)) return;
    (isShown(beforeQuestion) ? beforeQuestion : document.querySelector<HTMLElement>('.points [tabindex="0"]'))?.focus();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['hidden'] });
}
