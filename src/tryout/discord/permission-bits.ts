const BITS = {
  Administrator: 3n,
  ManageGuild: 5n,
  ViewChannel: 10n,
  SendMessages: 11n,
  ManageMessages: 13n,
  EmbedLinks: 14n,
  AttachFiles: 15n,
  ReadMessageHistory: 16n,
  MentionEveryone: 17n,
  ManageRoles: 28n,
  UseApplicationCommands: 31n,
  ManageThreads: 34n,
  CreatePublicThreads: 35n,
  CreatePrivateThreads: 36n,
  SendMessagesInThreads: 38n,
} as const;

export type Permission = keyof typeof BITS;

/** What everyone, the bot included, may do in a new channel. */
export const USUAL_PERMISSIONS: ReadonlySet<Permission> = new Set([
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'UseApplicationCommands',
  'CreatePublicThreads',
  'SendMessagesInThreads',
]);

export interface PermissionChanges {
  readonly allow?: readonly Permission[];
  readonly deny?: readonly Permission[];
}

export function changed(held: Iterable<Permission>, { allow = [], deny = [] }: PermissionChanges): Set<Permission> {
  return new Set([...held, ...allow].filter((it) => !deny.includes(it)));
}

export function toBits(permissions: Iterable<Permission>): bigint {
  let bits = 0n;
  for (const permission of permissions) bits |= 1n << BITS[permission];
  return bits;
}
