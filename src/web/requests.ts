// What the page can ask of the server. The page takes only the type from here.
import { z } from 'zod';
import { LEVEL_CHANGES } from '../engine/levels.js';
import { LANGUAGES } from '../i18n/index.js';
import { CHOICES, MAX_SIZE } from '../rules/index.js';

const coordinate = z
  .int()
  .min(0)
  .max(MAX_SIZE - 1);
const move = z.union([z.object({ x: coordinate, y: coordinate }), z.literal('pass')]);
const line = z
  .array(move)
  .max(2 * MAX_SIZE ** 2)
  .readonly();
const turn = z.int().min(0);
const kind = z.enum(['undo', 'draw']);

const REQUEST = z.discriminatedUnion('type', [
  // One of these two comes first.
  z.object({ type: z.literal('hello'), secret: z.string().max(100) }),
  z.object({
    type: z.literal('activity'),
    code: z.string().max(200),
    // It goes into the path of a request to Discord.
    instanceId: z.string().regex(/^[\w-]{1,200}$/),
  }),
  // In an Activity, one of the games on offer.
  z.object({ type: z.literal('choose'), id: z.string().regex(/^[a-z0-9]{1,40}$/) }),
  z.object({ type: z.literal('ping') }),
  z.object({ type: z.literal('presence'), visible: z.boolean(), language: z.enum(LANGUAGES) }),
  // The page has drawn this turn for the player who must act.
  z.object({ type: z.literal('seen'), turn }),
  z.object({ type: z.literal('play'), turn, act: z.union([move, z.enum(CHOICES), z.int()]) }),
  z.object({ type: z.literal('offer'), turn, kind }),
  z.object({
    type: z.literal('answer'),
    offer: z.object({ kind, seat: z.literal([0, 1]), turn }),
    accept: z.boolean(),
  }),
  z.object({ type: z.literal('hint'), turn }),
  z.object({ type: z.literal('rematch'), change: z.enum(LEVEL_CHANGES).optional() }),
  z.object({ type: z.enum(['resign', 'ready', 'no-rematch', 'next', 'review']) }),
  z.object({ type: z.enum(['engine', 'notes']), line }),
  z.object({ type: z.enum(['add', 'prune']), line }),
  // Undoes the deletion that the page was told of.
  z.object({ type: z.literal('restore'), version: z.int() }),
  // Sets the person's own comment, and `uncomment` deletes someone else's.
  z.object({ type: z.literal('comment'), line, text: z.string() }),
  z.object({ type: z.literal('uncomment'), line, writtenAt: z.number() }),
  z.object({ type: z.literal('keep'), name: z.string() }),
]);
export type Request = z.output<typeof REQUEST>;

/** Null for anything that the page would not send. Fields that it does not know are dropped. */
export function readRequest(text: string): Request | null {
  try {
    return REQUEST.parse(JSON.parse(text));
  } catch {
    return null;
  }
}
