// What the page can ask of its server.
import { z } from 'zod';

const line = z.string().max(8000, 'That line is too long.');
const [message, customId] = [z.string(), z.string()];

export const requestSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('view'),
    me: z.string().optional(),
    chat: z
      .string()
      .regex(/^\d{1,20}$/)
      .optional(),
  }),
  z.object({ type: z.literal('addPerson') }),
  z.object({ type: z.literal('language'), locale: z.string().regex(/^[a-z]{2}(-\w{2,3})?$/) }),
  z.object({ type: z.literal('suggest'), line }),
  z.object({ type: z.literal('send'), line, file: z.object({ name: z.string(), base64: z.string() }).optional() }),
  z.object({ type: z.literal('runOn'), command: z.string(), person: z.string() }),
  z.object({ type: z.literal('press'), message, customId }),
  z.object({ type: z.literal('choose'), message, customId, values: z.array(z.string()) }),
  z.object({ type: z.literal('submit'), values: z.record(z.string(), z.array(z.string())) }),
  z.object({ type: z.literal('dismiss'), message }),
]);
export type Request = z.output<typeof requestSchema>;
