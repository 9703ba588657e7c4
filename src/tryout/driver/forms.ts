// Checks what a person chose or filled in, as Discord's client does before sending it.
import type { Select } from '../discord/component-schema.js';
import { COMPONENT } from '../discord/component-types.js';
import type { Modal, ModalField } from '../discord/modal-schema.js';
import { ClientRefusal } from './refusal.js';

/** By each field's custom id or label. */
export type FormValues = Readonly<Record<string, string | readonly string[]>>;

/** Each pick is an option's value or its label. */
export function chosenValues(select: Select, picks: readonly string[]): string[] {
  if (picks.length < select.min_values || picks.length > select.max_values) {
    throw new ClientRefusal(`Choose from ${select.min_values} to ${select.max_values} options.`);
  }
  return picks.map((pick) => {
    const option = select.options.find((it) => it.value === pick) ?? select.options.find((it) => it.label === pick);
    if (!option)
      throw new ClientRefusal(`No option ${pick} among: ${select.options.map((it) => it.label).join(', ')}.`);
    return option.value;
  });
}

function filledIn({ label, component }: ModalField, given: FormValues[string] | undefined): object {
  if (component.type === COMPONENT.select) {
    const picks = [given ?? component.options.filter((it) => it.default).map((it) => it.value)].flat();
    return { values: picks.length === 0 && component.required === false ? [] : chosenValues(component, picks) };
  }
  const value = String(given ?? component.value ?? '');
  const [min, max] = [Math.max(component.min_length, 1), component.max_length];
  if ((value || component.required) && (value.length < min || value.length > max)) {
    throw new ClientRefusal(`${label} needs ${min} to ${max} characters.`);
  }
  return { value };
}

/** A lone string fills the first field. */
export function modalData(modal: Modal, given: FormValues | string): object {
  const fields = modal.components.filter((part) => part.type === COMPONENT.label);
  const values = typeof given === 'string' ? { [fields[0]?.label]: given } : given;
  for (const key of Object.keys(values)) {
    if (!fields.some((it) => it.label === key || it.component.custom_id === key)) {
      throw new ClientRefusal(`The form has no field ${key}.`);
    }
  }
  const components = modal.components.map((part, index) => {
    const id = 2 * index + 1;
    if (part.type === COMPONENT.text) return { type: part.type, id };
    const { type, custom_id } = part.component;
    return {
      type: part.type,
      id,
      component: { type, id: id + 1, custom_id, ...filledIn(part, values[custom_id] ?? values[part.label]) },
    };
  });
  return { custom_id: modal.custom_id, components };
}
