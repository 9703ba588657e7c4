import type { z } from 'zod';

/** Status, Discord's code and its wording. */
const ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  noRoute: [404, 0, '404: Not Found'],
  notFound: [404, 0, '404: Not Found'],
  invalidClient: [401, 0, 'invalid_client'],
  invalidGrant: [400, 0, 'invalid_grant'],
  unknownApplication: [404, 10002, 'Unknown Application'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownServer: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownRole: [404, 10011, 'Unknown Role'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  missingAccess: [403, 50001, 'Missing Access'],
  notAuthor: [403, 50005, 'Cannot edit a message authored by another user'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  // An edit that was overtaken may list a file that is gone, or meet a message that has turned V2. No bot can help that.
  overtaken: [400, 50035, 'Invalid Form Body'],
  threadArchived: [400, 50083, 'Thread is archived'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  noActivities: [400, 50234, 'This application does not have Activities enabled'],
  entryPointRemoved: [400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation"],
  threadExists: [400, 160004, 'A thread has already been created for this message'],
  threadLocked: [403, 160005, 'Thread is locked'],
} as const;

type ErrorName = keyof typeof ERRORS;

/** The errors that a correct bot never meets, whatever people and the network do. */
const BUGS: ReadonlySet<ErrorName> = new Set([
  'noRoute',
  'unknownApplication',
  'unknownInteraction',
  'tooLarge',
  'alreadyAcknowledged',
  'notAuthor',
  'emptyMessage',
  'invalidBody',
  'invalidJson',
  'entryPointRemoved',
]);

export class ApiError extends Error {
  readonly status: number;
  readonly body: object;
  readonly isBug: boolean;
  /** A late or repeated acknowledgement, which an injected fault can force on a correct bot. */
  readonly isTiming: boolean;

  constructor(name: ErrorName, field?: { path: readonly PropertyKey[]; message: string }) {
    const [status, code, message] = ERRORS[name];
    super(field ? `${message}: ${field.path.join('.')}: ${field.message}` : message);
    const errors = field?.path.reduceRight<object>((inner, key) => ({ [key]: inner }), {
      _errors: [{ code: 'INVALID', message: field.message }],
    });
    this.status = status;
    this.body = name === 'invalidClient' || name === 'invalidGrant' ? { error: message } : { message, code, errors };
    this.isBug = BUGS.has(name);
    this.isTiming = name === 'unknownInteraction' || name === 'alreadyAcknowledged';
  }
}

export function invalidField(path: string, message: string): ApiError {
  return new ApiError('invalidBody', { path: path.split('.'), message });
}

export function parseBody<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const result = schema.safeParse(body);
  if (!result.success) throw new ApiError('invalidBody', result.error.issues[0]);
  return result.data;
}
