// What more than one part of the page can do.
import type { Result } from '../page-server/protocol.js';
import { ask } from './connection.js';
import { elementOf } from './focus.js';
import { state, update } from './state.js';

export function scrollToFoot(): void {
  document.getElementById('scroller')?.scrollTo({ top: 0 });
}

/** Shows what an act led to: a modal, or a new message at the foot of the chat. */
export function follow({ modal, posted }: Result): void {
  if (modal) update({ modal });
  if (posted) scrollToFoot();
}

/** Opens a chat, and scrolls to a message in it if that is still there. */
export async function goTo(chat: string, message = ''): Promise<void> {
  update({ isMenuOpen: false });
  if (chat !== state.directory.chat) await ask({ type: 'view', chat });
  elementOf(message)?.scrollIntoView({ block: 'center' });
  elementOf(message)?.animate({ background: ['#5865f255', 'transparent'] }, 1500);
}

/** Puts a line in the message box, ready to send. */
export function propose(line: string): void {
  update({ line, isPicking: true, notice: undefined });
  const box = document.getElementById('line');
  box?.focus();
  box?.scrollTo({ left: box.scrollWidth });
}
