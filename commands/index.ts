import type { Command } from '../src/discord/interactions/command.js';
import { analyse } from './analyse.js';
import { away } from './away.js';
import { board } from './board.js';
import { challenge } from './challenge.js';
import { computer } from './computer.js';
import { draw } from './draw.js';
import { exportGame } from './export.js';
import { games } from './games.js';
import { helpFor } from './help.js';
import { hint } from './hint.js';
import { leaderboard } from './leaderboard.js';
import { learn } from './learn.js';
import { move } from './move.js';
import { play } from './play.js';
import { privacy } from './privacy.js';
import { puzzle } from './puzzle.js';
import { replay } from './replay.js';
import { resign } from './resign.js';
import { settings } from './settings.js';
import { setup } from './setup.js';
import { stats } from './stats.js';
import { tournament } from './tournament.js';
import { undo } from './undo.js';

/** In the order that `/help` lists them. */
const DESCRIBED: readonly Command[] = [
  play,
  challenge,
  move,
  board,
  games,
  away,
  undo,
  draw,
  resign,
  computer,
  hint,
  replay,
  analyse,
  exportGame,
  learn,
  puzzle,
  stats,
  leaderboard,
  tournament,
  settings,
  setup,
  privacy,
];

export const COMMANDS: readonly Command[] = [...DESCRIBED, helpFor(DESCRIBED)];
