// Selects and modals.
import { type AriaAttributes, createRef, type RefObject, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { InputView, ModalView, SelectView } from '../page-server/protocol.js';
import { follow } from './actions.js';
import { ask } from './connection.js';
import { markdown } from './markdown.js';
import { update } from './state.js';

interface SelectProps extends AriaAttributes {
  readonly view: SelectView;
  readonly element?: RefObject<HTMLSelectElement | null>;
  readonly id?: string;
  readonly onChange?: () => void;
}

export function Select({ view, element = createRef(), ...attributes }: SelectProps): VNode {
  const { customId, placeholder = 'Make a selection', disabled, multiple, options } = view;
  // What a person picked stands until the bot edits the message.
  useLayoutEffect(() => {
    for (const option of element.current?.options ?? [])
      option.selected = options.some(({ value, selected }) => selected && value === option.value);
  }, [options]);
  return (
    <select ref={element} name={customId} aria-label={placeholder} {...{ disabled, multiple }} {...attributes}>
      {!multiple && (
        <option value="" hidden>
          {placeholder}
        </option>
      )}
      {options.map(({ label, value }) => (
        <option value={value}>{label}</option>
      ))}
    </select>
  );
}

function field(control: InputView | SelectView, label: string): VNode {
  if (control.kind === 'select') return <Select view={control} id={control.customId} aria-label={label} />;
  const { customId: name, required, maxLength, value: defaultValue, placeholder } = control;
  const attributes = {
    id: name,
    name,
    required,
    maxLength,
    defaultValue,
    placeholder,
    autocomplete: 'off',
    'aria-label': label,
  };
  return control.long ? <textarea {...attributes} /> : <input {...attributes} />;
}

export function Modal({ modal: { title, parts } }: { modal: ModalView }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [{ isSending, error }, setSubmission] = useState<{ isSending?: boolean; error?: string }>({});
  useLayoutEffect(() => dialog.current?.showModal(), []);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    const names = parts.flatMap((part) => (typeof part === 'string' ? [] : part.control.customId));
    const values = Object.fromEntries(names.map((name) => [name, data.getAll(name).map(String).filter(Boolean)]));
    setSubmission({ isSending: true });
    const result = await ask({ type: 'submit', values });
    setSubmission({ error: result.error });
    if (!result.error) dialog.current?.close();
    follow(result);
  }

  return (
    <dialog ref={dialog} aria-label={title} onClose={() => update({ modal: undefined })}>
      <form onSubmit={submit}>
        <h2>{title}</h2>
        {parts.map((part) =>
          typeof part === 'string' ? (
            markdown(part)
          ) : (
            <label for={part.control.customId}>
              <strong>{part.label}</strong>
              {part.description && <small>{part.description}</small>}
              {field(part.control, part.label)}
            </label>
          ),
        )}
        <p class="error" role="alert">
          {error}
        </p>
        <footer>
          <button type="button" class="button style-2" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" class="button style-1" disabled={isSending}>
            Submit
          </button>
        </footer>
      </form>
    </dialog>
  );
}
