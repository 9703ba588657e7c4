// The message box and the command picker above it.
import type { Picker, Suggestion } from '../page-server/protocol.js';
import { ask } from './connection.js';
import { button, byId, h } from './dom.js';
import { follow } from './forms.js';

const MAX_FILE_BYTES = 10 * 2 ** 20;
const TYPING_PAUSE_MS = 60;

const input = byId<HTMLInputElement>('line');
const fileInput = byId<HTMLInputElement>('file');

/** What the picker shows, and the line it was made for. */
let shown: { picker: Picker; line: string } | undefined;
let highlighted = -1;
let attached: { name: string; base64: string } | undefined;
let timer: number | undefined;
/** Rises with each change, so that a slow answer for an earlier line is dropped. */
let revision = 0;

export function notify(text: string | undefined): void {
  Object.assign(byId('notice'), { hidden: !text, textContent: text ?? '' });
}

function highlight(index: number): void {
  highlighted = index;
  const items = [...byId('picker-items').children];
  for (const item of items) item.ariaSelected = String(item === items[index]);
  items[index]?.scrollIntoView({ block: 'nearest' });
  input.setAttribute('aria-activedescendant', items[index]?.id ?? '');
}

function showPicker(picker: Picker | undefined): void {
  revision++;
  shown = picker && { picker, line: input.value };
  byId('picker').hidden = !picker;
  input.ariaExpanded = String(picker !== undefined);
  byId('picker-title').replaceChildren(h('strong', {}, picker?.title), h('span', {}, picker?.detail));
  const items = (picker?.items ?? []).map((item, index) =>
    h(
      'div',
      { id: `suggestion-${index}`, role: 'option', onclick: () => pick(item) },
      h('span', {}, item.label),
      item.detail && h('small', {}, item.detail),
    ),
  );
  byId('picker-items').replaceChildren(...items);
  byId('picker-options').replaceChildren(
    ...(picker?.options ?? []).map((item) => button('chip', () => pick(item), item.label)),
  );
  highlight(picker?.unfinished ? 0 : -1);
}

function closePicker(): void {
  clearTimeout(timer);
  showPicker(undefined);
}

function lineChanged(): void {
  notify(undefined);
  clearTimeout(timer);
  const line = input.value;
  const asked = ++revision;
  if (!line.trimStart().startsWith('/')) {
    closePicker();
    return;
  }
  timer = setTimeout(async () => {
    const { picker } = await ask({ type: 'suggest', line });
    if (asked === revision) showPicker(picker ?? { title: 'Loading options failed', items: [], options: [] });
  }, TYPING_PAUSE_MS);
}

export function setLine(line: string): void {
  input.value = line;
  input.focus();
  input.scrollLeft = input.scrollWidth;
  lineChanged();
}

function pick({ line, file }: Suggestion): void {
  setLine(line);
  if (file) fileInput.click();
}

function attach(file: typeof attached): void {
  attached = file;
  Object.assign(byId('attached'), { hidden: !file, textContent: `${file?.name} ×` });
}

function readChosenFile(): void {
  const file = fileInput.files?.[0];
  fileInput.value = '';
  if (!file) return;
  if (file.size > MAX_FILE_BYTES) {
    notify('A file can be 10 MiB at most.');
    return;
  }
  const reader = new FileReader();
  reader.onload = () => attach({ name: file.name, base64: String(reader.result).split(',')[1] ?? '' });
  reader.onerror = () => notify(`${file.name} could not be read.`);
  reader.readAsDataURL(file);
}

async function send(): Promise<void> {
  const [line, file] = [input.value, attached];
  if (!line.trim()) return;
  input.value = '';
  attach(undefined);
  lineChanged();
  const result = await ask({ type: 'send', line, file });
  if (result.error && !input.value) {
    input.value = line;
    attach(file);
  }
  notify(result.error);
  follow(result);
}

function onKey(event: KeyboardEvent): void {
  if (event.key === 'Escape') closePicker();
  const items = shown?.line === input.value ? shown.picker.items : [];
  if (event.isComposing || items.length === 0) return;
  if (event.key === 'ArrowDown') highlight((highlighted + 1) % items.length);
  else if (event.key === 'ArrowUp') highlight(highlighted > 0 ? highlighted - 1 : items.length - 1);
  else if (event.key === 'Tab' && !event.shiftKey) pick(items[Math.max(highlighted, 0)]);
  else if (event.key === 'Enter' && highlighted >= 0) pick(items[highlighted]);
  else return;
  event.preventDefault();
}

export function startComposer(): void {
  input.oninput = lineChanged;
  input.onkeydown = onKey;
  input.onclick = lineChanged;
  fileInput.onchange = readChosenFile;
  byId('attached').onclick = () => attach(undefined);
  byId('slash').onclick = () => (shown ? closePicker() : setLine(input.value.startsWith('/') ? input.value : '/'));
  // Keeps the focus in the box, and so a phone's keyboard open.
  byId('picker').onmousedown = (event) => event.preventDefault();
  byId('composer').onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  document.addEventListener('pointerdown', ({ target }) => {
    if (!byId('composer').contains(target as Node)) closePicker();
  });
  document.addEventListener('propose', (event) => setLine((event as CustomEvent<string>).detail));
}
