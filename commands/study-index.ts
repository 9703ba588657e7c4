import type { Command } from '../src/discord/command.js';

export const STUDY_COMMANDS: readonly Command[] = [];
