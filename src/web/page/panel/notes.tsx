import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Line, noteAt, pointName, writeActs } from '../../../rules/index.js';
import { LONGEST_TEXT } from '../../protocol.js';
import { notesIn, sceneOf } from '../scene.js';
import { useWords } from '../words/index.js';
import type { PanelProps } from './controls.js';
import { Icon, Tool } from './icon.js';

/** Someone who holds an arrow key asks only about the position where they stop. */
const SETTLE_MS = 60;

/** What has been written about the position. A lesson's text can be megabytes, so it comes one position at a time. */
export function Notes({ store, state }: PanelProps): JSX.Element | null {
  const { analysis: words, names } = useWords();
  const { analysis, welcome, network } = state;
  const { tree, position } = sceneOf(state);
  const line = position.moves;
  const isWanted = noteAt(tree, line) !== undefined || (!state.view && line.length === analysis?.gameLength);
  useEffect(() => {
    if (!isWanted || network !== 'online') return;
    const timer = setTimeout(() => store.tell({ type: 'notes', line }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [writeActs(line), analysis, isWanted, network]);

  const { note, comments = [] } = notesIn(state) ?? {};
  const longLabels = note?.marks?.flatMap((mark) => (mark.kind === 'label' && [...mark.text].length > 3 ? mark : []));
  if (!note?.name && !note?.comment && !longLabels?.length && comments.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section key={writeActs(line)} class="notes" aria-label={words.comment} tabIndex={0}>
      {note?.name && <h3 dir="auto">{note.name}</h3>}
      {note?.comment && <p dir="auto">{note.comment}</p>}
      {!!longLabels?.length && (
        <small>{words.marks(longLabels.map(({ text, point }) => `${text} ${pointName(point)}`).join(', '))}</small>
      )}
      {comments.map(({ name, text, writtenAt, isOwn }) => (
        <article key={writtenAt}>
          {welcome?.mayDelete && !isOwn && (
            <button
              type="button"
              title={words.delete}
              aria-label={words.delete}
              onClick={() => store.ask({ type: 'uncomment', line, writtenAt })}
            >
              <Icon name="prune" />
            </button>
          )}
          <small dir="auto">{name ?? names.anonymous}</small>
          <p dir="auto">{text}</p>
        </article>
      ))}
    </section>
  );
}

/** A comment is for the position at which its form was opened, wherever the board goes meanwhile. */
type Draft = { readonly kind: 'comment'; readonly line: Line; readonly text: string } | { readonly kind: 'keep' };

function Form({ store, state, draft, close }: PanelProps & { draft: Draft; close(): void }): JSX.Element {
  const words = useWords();
  const say = words.analysis;
  const dialog = useRef<HTMLDialogElement>(null);
  const savesBefore = useRef(state.saves);
  useEffect(() => dialog.current?.showModal(), []);
  // It stays open, with its text, until the server has taken that.
  useEffect(() => {
    if (state.saves !== savesBefore.current) dialog.current?.close();
  }, [state.saves]);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget as HTMLFormElement).get('text'));
    store.ask(draft.kind === 'keep' ? { type: 'keep', name: text } : { type: 'comment', line: draft.line, text });
  }

  const name = state.analysis?.name ?? '';
  return (
    <dialog ref={dialog} class="writing" onClose={close}>
      <form onSubmit={submit}>
        {draft.kind === 'keep' ? (
          <label>
            {say.keepLabel}
            <input name="text" defaultValue={name} maxLength={LONGEST_TEXT} autocomplete="off" />
          </label>
        ) : (
          <label>
            {say.commentLabel}
            <textarea name="text" defaultValue={draft.text} maxLength={LONGEST_TEXT} rows={6} />
          </label>
        )}
        <small>{draft.kind === 'keep' ? (name ? say.renameHint : say.keepHint) : say.commentHint}</small>
        <p role="alert">{state.notice?.(words)}</p>
        <div class="row">
          <button type="button" onClick={() => dialog.current?.close()}>
            {words.buttons.cancel}
          </button>
          <button type="submit" class="main">
            {say.save}
          </button>
        </div>
      </form>
    </dialog>
  );
}

/** Comment, Keep and Undo, and how long the board lasts. */
export function Writing({ store, state }: PanelProps): JSX.Element {
  const { analysis: words } = useWords();
  const { analysis, welcome } = state;
  const { tree, position } = sceneOf(state);
  const line = position.moves;
  const [draft, setDraft] = useState<Draft | null>(null);
  const notes = notesIn(state);
  const deletion = welcome?.mayDelete ? analysis?.deletion : undefined;
  const lapse = analysis?.lapsesAt;
  const days = lapse && Math.round((lapse - Date.now()) / 86_400_000);

  function open(wanted: Draft): void {
    store.set({ notice: null });
    setDraft(wanted);
  }

  return (
    <>
      <div class="row tools">
        <Tool
          icon="comment"
          label={words.comment}
          // An empty form would write over a comment of theirs that has not arrived yet.
          disabled={noteAt(tree, line) !== undefined && !notes}
          onClick={() => open({ kind: 'comment', line, text: notes?.comments.find(({ isOwn }) => isOwn)?.text ?? '' })}
        />
        <Tool icon="keep" label={words.keep} onClick={() => open({ kind: 'keep' })} />
        {deletion && <Tool icon="undo" label={words.restore} onClick={() => store.restore(deletion)} />}
      </div>
      {analysis && (
        <small class="lasting">
          {typeof days === 'number'
            ? words.lapses(new Intl.RelativeTimeFormat(document.documentElement.lang).format(days, 'day'))
            : words.keptAs(analysis.name ?? '')}
        </small>
      )}
      {draft && <Form store={store} state={state} draft={draft} close={() => setDraft(null)} />}
    </>
  );
}
