// Selects and modals.
import type { InputView, ModalView, Result, SelectView } from '../page-server/protocol.js';
import { ask } from './connection.js';
import { button, byId, h } from './dom.js';
import { markdown } from './markdown.js';

export function selectOf({
  customId,
  placeholder = 'Make a selection',
  disabled,
  multiple,
  options,
}: SelectView): HTMLSelectElement {
  const isBlank = !options.some(({ selected }) => selected);
  return h(
    'select',
    { name: customId, disabled, multiple, ariaLabel: placeholder },
    !multiple && h('option', { value: '', hidden: true, defaultSelected: isBlank }, placeholder),
    ...options.map(({ label, value, selected }) => h('option', { value, defaultSelected: selected }, label)),
  );
}

function inputOf({ customId, long, required, maxLength, value, placeholder }: InputView): HTMLElement {
  return h(long ? 'textarea' : 'input', {
    name: customId,
    required,
    maxLength,
    value,
    placeholder,
    autocomplete: 'off',
  });
}

/** Shows what an act led to: a modal, or a new message at the foot of the chat. */
export function follow({ modal, posted }: Result): void {
  if (modal) openModal(modal);
  if (posted) byId('scroller').scrollTop = 0;
}

function openModal({ title, parts }: ModalView): void {
  const error = h('p', { className: 'error', role: 'alert' });
  const submit = h('button', { className: 'button style-1' }, 'Submit');
  const fields = parts.map((part) => {
    if (typeof part === 'string') return markdown(part);
    const control = part.control.kind === 'select' ? selectOf(part.control) : inputOf(part.control);
    control.ariaLabel = part.label;
    return h('label', {}, h('strong', {}, part.label), part.description && h('small', {}, part.description), control);
  });
  const cancel = button('button style-2', () => dialog.close(), 'Cancel');
  const form = h('form', {}, h('h2', {}, title), ...fields, error, h('footer', {}, cancel, submit));
  const dialog = h('dialog', { ariaLabel: title, onclose: () => dialog.remove() }, form);

  form.onsubmit = async (event) => {
    event.preventDefault();
    const data = new FormData(form);
    const names = parts.flatMap((part) => (typeof part === 'string' ? [] : part.control.customId));
    const values = Object.fromEntries(names.map((name) => [name, data.getAll(name).map(String).filter(Boolean)]));
    submit.disabled = true;
    const result = await ask({ type: 'submit', values });
    submit.disabled = false;
    error.textContent = result.error ?? '';
    if (!result.error) dialog.close();
    follow(result);
  };
  document.body.append(dialog);
  dialog.showModal();
}
