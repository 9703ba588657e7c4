// The catalogues name a command in a code span. As a message is sent, that becomes a mention, which can be tapped.
import { chatInputApplicationCommandMention } from 'discord.js';

/** By what can be run, such as `tournament create`. A process serves one application, and learns them as it starts. */
let commandIds: ReadonlyMap<string, string> = new Map();

export function setCommandIds(ids: ReadonlyMap<string, string>): void {
  commandIds = ids;
}

/** A code block or a code span. Both are matched, so that the text between two is never taken for one. */
const CODE = /```.*?```|`[^`]+`/gs;

/** A mention holds no options, so they stay behind it as code. */
function mentionFor(code: string): string {
  if (!code.startsWith('`/')) return code;
  const words = code.slice(2, -1).split(' ');
  for (const length of [2, 1]) {
    const [name, options] = [words.slice(0, length).join(' '), words.slice(length).join(' ')];
    const id = commandIds.get(name);
    if (id) return chatInputApplicationCommandMention(name, id) + (options && ` \`${options}\``);
  }
  return code;
}

export const withCommandMentions = (text: string): string => text.replace(CODE, mentionFor);
