// `npm run bench` runs them all, and `npm run bench -- move memory` only those.

import { benchAnimations } from './animations.js';
import { benchData } from './bot/data.js';
import { benchFlags } from './bot/flags.js';
import { benchGreedy } from './bot/greedy.js';
import { benchIdle, benchMemory } from './bot/memory.js';
import { benchMove } from './bot/move.js';
import { benchNeighbour } from './bot/neighbour.js';
import { benchRerate } from './bot/rerate.js';
import { benchRestart } from './bot/restart.js';
import { benchScale } from './bot/scale.js';
import { benchThinking } from './bot/thinking.js';
import { benchTurns } from './bot/turns.js';
import { benchFairPlay } from './fair-play.js';
import { benchRecords } from './records.js';
import { benchRender } from './render.js';
import { benchReview } from './review.js';
import { benchTaps } from './taps.js';
import { benchTournaments } from './tournaments.js';
import { benchClick, benchPage, benchSockets } from './web/index.js';

const BENCHMARKS: Readonly<Record<string, () => unknown>> = {
  render: benchRender,
  move: benchMove,
  turns: benchTurns,
  scale: benchScale,
  data: benchData,
  rerate: benchRerate,
  thinking: benchThinking,
  greedy: benchGreedy,
  flags: benchFlags,
  restart: benchRestart,
  neighbour: benchNeighbour,
  idle: benchIdle,
  memory: benchMemory,
  review: benchReview,
  'fair-play': benchFairPlay,
  animations: benchAnimations,
  tournaments: benchTournaments,
  taps: benchTaps,
  click: benchClick,
  sockets: benchSockets,
  page: benchPage,
  records: benchRecords,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark ${unknown}. There are: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(1);
}
for (const name of names) {
  console.log(`\n${name}`);
  await BENCHMARKS[name]();
}
