// Selects and modals.
import { type AriaAttributes, createRef, type RefObject, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Button, Select } from '../discord/component-schema.js';
import { COMPONENT } from '../discord/component-types.js';
import type { Modal, ModalField } from '../discord/modal-schema.js';
import { follow } from './actions.js';
import { ask } from './connection.js';
import { markdown } from './markdown.js';
import { update } from './state.js';

export const labelOf = ({ emoji, label }: Pick<Button, 'emoji' | 'label'>): string =>
  [emoji?.name, label].filter(Boolean).join(' ');

interface SelectProps extends AriaAttributes {
  readonly view: Select;
  readonly element?: RefObject<HTMLSelectElement | null>;
  readonly id?: string;
  readonly onChange?: () => void;
}

export function SelectMenu({ view, element = createRef(), ...attributes }: SelectProps): VNode {
  const { custom_id: name, disabled, options } = view;
  const placeholder = view.placeholder ?? 'Make a selection';
  const multiple = view.max_values > 1;
  // What a person picked stands until the bot edits the message.
  useLayoutEffect(() => {
    for (const option of element.current?.options ?? [])
      option.selected = options.some((it) => it.default && it.value === option.value);
  }, [options]);
  return (
    <select ref={element} aria-label={placeholder} {...{ name, disabled, multiple }} {...attributes}>
      {!multiple && (
        <option value="" hidden>
          {placeholder}
        </option>
      )}
      {options.map((option) => (
        <option value={option.value}>{[labelOf(option), option.description].filter(Boolean).join(' · ')}</option>
      ))}
    </select>
  );
}

function field({ label, component }: ModalField): VNode {
  const name = component.custom_id;
  if (component.type === COMPONENT.select) return <SelectMenu view={component} id={name} aria-label={label} />;
  const attributes = {
    id: name,
    name,
    required: component.required,
    maxLength: component.max_length,
    defaultValue: component.value ?? '',
    placeholder: component.placeholder ?? '',
    autocomplete: 'off',
    'aria-label': label,
  };
  return component.style === 2 ? <textarea {...attributes} /> : <input {...attributes} />;
}

export function ModalForm({ modal: { title, components: parts } }: { modal: Modal }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [{ isSending, error }, setSubmission] = useState<{ isSending?: boolean; error?: string }>({});
  useLayoutEffect(() => dialog.current?.showModal(), []);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    const names = parts.flatMap((part) => (part.type === COMPONENT.text ? [] : part.component.custom_id));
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
          part.type === COMPONENT.text ? (
            markdown(part.content)
          ) : (
            <label for={part.component.custom_id}>
              <strong>{part.label}</strong>
              {part.description && <small>{part.description}</small>}
              {field(part)}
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
