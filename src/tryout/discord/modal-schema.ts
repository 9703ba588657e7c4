// What Discord accepts as a modal.
import { z } from 'zod';
import { select, textDisplay } from './component-schema.js';
import { COMPONENT } from './component-types.js';
import { customId, distinct, text } from './field-schema.js';

const textInput = z.object({
  type: z.literal(COMPONENT.textInput),
  custom_id: customId,
  style: z.literal([1, 2]),
  min_length: z.int().min(0).max(4000).default(0),
  max_length: z.int().min(1).max(4000).default(4000),
  required: z.boolean().default(true),
  value: text(0, 4000).nullish(),
  placeholder: text(0, 100).nullish(),
  label: z.null('The label belongs on the label component').optional(),
});
const labelled = z.object({
  type: z.literal(COMPONENT.label),
  label: text(1, 45),
  description: text(0, 100).nullish(),
  component: z.discriminatedUnion('type', [textInput, select.refine((it) => !it.disabled, 'Cannot be disabled')]),
});
export type ModalField = z.output<typeof labelled>;

export const modalBody = z.object({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(
      z.discriminatedUnion('type', [labelled, textDisplay], {
        error: 'The stand-in takes labels and text displays; inputs in action rows are deprecated',
      }),
    )
    .min(1)
    .max(5)
    .refine(
      (parts) => distinct(parts.flatMap((part) => (part.type === COMPONENT.label ? part.component.custom_id : []))),
      'Component custom id cannot be duplicated',
    ),
});
export type Modal = z.output<typeof modalBody>;
