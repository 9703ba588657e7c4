import type { Command } from '../src/discord/command.js';
import { exportGame } from './export.js';
import { puzzle } from './puzzle.js';
import { replay } from './replay.js';

export const STUDY_COMMANDS: readonly Command[] = [replay, exportGame, puzzle];
