import type { Command } from '../src/discord/interactions/command.js';
import { offerCommand } from '../src/discord/play/offers.js';

export const undo: Command = offerCommand('undo');
