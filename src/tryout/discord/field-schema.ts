// The fields that Discord's request bodies share.
import { z } from 'zod';

export const text = (min: number, max: number): z.ZodString => z.string().min(min).max(max);
export const distinct = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

export const snowflake = z.string().regex(/^\d{1,20}$/, 'Value is not snowflake');
export const customId = text(1, 100);
export const link = text(1, 2048).regex(/^https?:\/\/\S+$/, 'Not a well formed URL');
export const mediaUrl = text(1, 2048).regex(/^(https?|attachment):\/\/\S+$/, 'Not a well formed URL');
const ONE_EMOJI =
  /^(?:\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?\u200d?)+$|^[\d#*]\ufe0f?\u20e3$|^\p{RI}{2}$/u;
export const emoji = z
  .object({ id: snowflake.nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => id || ONE_EMOJI.test(name ?? ''), {
    error: 'Invalid emoji',
  });
