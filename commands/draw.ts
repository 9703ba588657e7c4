import type { Command } from '../src/discord/interactions/command.js';
import { offerCommand } from '../src/discord/play/offers.js';

export const draw: Command = offerCommand('draw');
