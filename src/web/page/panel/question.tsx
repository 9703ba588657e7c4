import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly text: string;
  /** What a yes would do. */
  readonly details?: string;
  readonly yes?: string;
  readonly no: string;
  onAnswer(isYes: boolean): void;
}

/** It takes the focus, on the harmless answer, which Escape gives too. */
export function Question({ text, details, yes, no, onAnswer }: Props): JSX.Element {
  const harmless = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const typing = document.activeElement instanceof HTMLInputElement && document.activeElement.value !== '';
    if (!typing) harmless.current?.focus();
  }, []);

  useLayoutEffect(() => {
    function dismiss(event: KeyboardEvent): void {
      // One press closes one thing: the settings, or else the lowest question.
      const lowest = [...document.querySelectorAll('.question')].at(-1);
      const isOurs = lowest?.contains(harmless.current) && !document.querySelector('dialog[open]');
      if (event.key !== 'Escape' || event.repeat || event.defaultPrevented || !isOurs) return;
      event.preventDefault();
      onAnswer(false);
    }
    addEventListener('keydown', dismiss);
    return () => removeEventListener('keydown', dismiss);
  });

  return (
    <div class="question">
      <p role="alert">
        {details ? (
          <>
            <strong>{text}</strong> <span class="details">{details}</span>
          </>
        ) : (
          text
        )}
      </p>
      <div class="row">
        {yes && (
          <button type="button" class="main" onClick={() => onAnswer(true)}>
            {yes}
          </button>
        )}
        <button type="button" ref={harmless} onClick={() => onAnswer(false)}>
          {no}
        </button>
      </div>
    </div>
  );
}
