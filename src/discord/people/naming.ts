import type { Answer } from '../interactions/answer.js';
import type { Message } from '../posting/message.js';

/**
 * A public answer that mentions people without calling them. It arrives as an edit, where every mention can be
 * allowed, and so shows as a name rather than as @unknown-user, and still nobody is pinged.
 */
export const namingPeople = (work: () => Promise<Message>): Answer => ({ kind: 'later', as: 'public', work });
