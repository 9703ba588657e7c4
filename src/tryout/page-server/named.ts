// The people, roles and channels that a command's options can name.
import { type CommandOption, OPTION } from '../discord/command-schema.js';
import type { Role } from '../discord/model.js';
import type { Chat } from '../driver/chat.js';
import type { Person } from '../driver/person.js';

export type Named = Person | Role | Chat;

export const NOUNS: Partial<Record<number, string>> = {
  [OPTION.user]: 'person',
  [OPTION.role]: 'role',
  [OPTION.channel]: 'channel',
};

/** Those that the option can take, each with its name as it is typed. */
export function candidatesFor(
  { type }: Pick<CommandOption, 'type'>,
  named: readonly Named[],
): { typed: string; value: Named }[] {
  return named.flatMap((value): { typed: string; value: Named }[] => {
    if ('user' in value) return type === OPTION.user ? [{ typed: `@${value.user.name}`, value }] : [];
    if ('channel' in value) return type === OPTION.channel ? [{ typed: `#${value.channel.name}`, value }] : [];
    return type === OPTION.role ? [{ typed: `@${value.name}`, value }] : [];
  });
}
