// The message box and the command picker above it.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Picker, Suggestion } from '../page-server/protocol.js';
import { follow, propose } from './actions.js';
import { ask } from './connection.js';
import { personOf, state, update } from './state.js';

const MAX_FILE_BYTES = 10 * 2 ** 20;
const TYPING_PAUSE_MS = 60;
const FAILED: Picker = { title: 'Loading options failed', items: [], options: [] };

/** The latest picker, with the line that it was made for. */
function usePicker(line: string, isWanted: boolean): (Picker & { line: string }) | undefined {
  const [picker, setPicker] = useState<Picker & { line: string }>();
  useLayoutEffect(() => {
    if (!isWanted) return setPicker(undefined);
    const timer = setTimeout(async () => {
      const result = await ask({ type: 'suggest', line });
      if (line === state.line && state.isPicking) setPicker({ ...(result.picker ?? FAILED), line });
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [line, isWanted]);
  return picker;
}

const closePicker = (): void => update({ isPicking: false });

export function Composer(): VNode {
  const { line, notice, directory } = state;
  const chooser = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<{ name: string; base64: string }>();
  const [highlighted, highlight] = useState(-1);
  const picker = usePicker(line, Boolean(state.isPicking) && line.trimStart().startsWith('/'));
  useLayoutEffect(() => highlight(picker?.unfinished ? 0 : -1), [picker]);
  useEffect(() => {
    document.getElementById(`suggestion-${highlighted}`)?.scrollIntoView({ block: 'nearest' });
  }, [highlighted]);
  useEffect(() => {
    addEventListener('pointerdown', ({ target }) => (target as Element).closest('#composer') || closePicker());
  }, []);

  function pick(suggestion: Suggestion): void {
    propose(suggestion.line);
    if (suggestion.file) chooser.current?.click();
  }

  function attach(input: HTMLInputElement): void {
    const chosen = input.files?.[0];
    input.value = '';
    if (!chosen) return;
    const reader = new FileReader();
    reader.onload = () => setFile({ name: chosen.name, base64: String(reader.result).split(',')[1] ?? '' });
    reader.onerror = () => update({ notice: `${chosen.name} could not be read.` });
    if (chosen.size <= MAX_FILE_BYTES) reader.readAsDataURL(chosen);
    else update({ notice: 'A file can be 10 MiB at most.' });
  }

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!line.trim()) return;
    setFile(undefined);
    update({ line: '', isPicking: false, notice: undefined });
    const result = await ask({ type: 'send', line, file });
    const isHandedBack = result.error && !state.line;
    if (isHandedBack) setFile(file);
    update({ notice: result.error, ...(isHandedBack && { line }) });
    follow(result);
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') closePicker();
    const items = picker?.line === line ? picker.items : [];
    if (event.isComposing || items.length === 0) return;
    if (event.key === 'ArrowDown') highlight((highlighted + 1) % items.length);
    else if (event.key === 'ArrowUp') highlight(highlighted > 0 ? highlighted - 1 : items.length - 1);
    else if (event.key === 'Tab' && !event.shiftKey) pick(items[Math.max(highlighted, 0)]);
    else if (event.key === 'Enter' && highlighted >= 0) pick(items[highlighted]);
    else return;
    event.preventDefault();
  }

  return (
    <form id="composer" autocomplete="off" onSubmit={send}>
      {/* A press keeps the focus in the box, and so a phone's keyboard open. */}
      <div id="picker" role="none" hidden={!picker} onMouseDown={(event) => event.preventDefault()}>
        <p id="picker-title">
          <strong>{picker?.title}</strong>
          <span>{picker?.detail}</span>
        </p>
        <div id="picker-items" role="listbox" aria-label="Suggestions">
          {picker?.items.map((item, index) => (
            <button
              type="button"
              id={`suggestion-${index}`}
              role="option"
              tabIndex={-1}
              aria-selected={index === highlighted}
              onClick={() => pick(item)}
            >
              <span>{item.label}</span>
              {item.detail && <small>{item.detail}</small>}
            </button>
          ))}
        </div>
        <div id="picker-options">
          {picker?.options.map((option) => (
            <button type="button" class="chip" onClick={() => pick(option)}>
              {option.label}
            </button>
          ))}
        </div>
      </div>
      <p class="error" role="alert">
        {notice}
      </p>
      <button id="attached" type="button" title="Remove the file" hidden={!file} onClick={() => setFile(undefined)}>
        {file?.name} ×
      </button>
      <div id="bar">
        <button
          id="slash"
          type="button"
          aria-label="Show the commands"
          onClick={() => (picker ? closePicker() : propose(line.startsWith('/') ? line : '/'))}
        >
          /
        </button>
        <input
          id="line"
          role="combobox"
          aria-label="Message"
          aria-controls="picker-items"
          aria-expanded={picker !== undefined}
          aria-activedescendant={highlighted < 0 ? undefined : `suggestion-${highlighted}`}
          aria-autocomplete="list"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="send"
          maxLength={8000}
          placeholder={`Type / or chat as ${personOf(directory.me).name}`}
          value={line}
          onInput={({ currentTarget }) => update({ line: currentTarget.value, isPicking: true, notice: undefined })}
          onClick={() => update({ isPicking: true })}
          onKeyDown={onKey}
        />
        <button id="send" type="submit">
          Send
        </button>
      </div>
      <input ref={chooser} type="file" hidden onChange={({ currentTarget }) => attach(currentTarget)} />
    </form>
  );
}
