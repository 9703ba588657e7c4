/* Proves every puzzle again, with a tenth of the nodes that play allows. Exits with 1 if any has a flaw. */
import { parseArgs } from 'node:util';
import { JUDGING_NODES } from '../../src/engine/attempt.js';
import { allPuzzles } from '../../src/puzzles/collection.js';
import { flawOf } from './prove.js';

const { values } = parseArgs({ options: { from: { type: 'string', default: '1' } } });
const first = Number(values.from);
const puzzles = allPuzzles().slice(first - 1);
const flawed = puzzles.filter((puzzle, index) => {
  const flaw = flawOf(puzzle, JUDGING_NODES / 10);
  if (flaw) console.log(`Puzzle ${first + index}: ${flaw}`);
  return flaw;
});
console.log(`${puzzles.length - flawed.length} of ${puzzles.length} puzzles proved.`);
process.exitCode = flawed.length > 0 ? 1 : 0;
