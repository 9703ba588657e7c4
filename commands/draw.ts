import type { Command } from '../src/discord/command.js';
import { offerCommand } from '../src/discord/flows/offers.js';

export const draw: Command = offerCommand('draw');
