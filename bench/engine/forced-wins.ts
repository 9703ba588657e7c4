// Counts the forced wins found in labelled positions: lines of {"rule", "moves", "mover": "wins" | "loses"} on 15x15.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Score } from '../../src/engine/scores.js';
import { search } from '../../src/engine/search.js';
import { solve } from '../../src/engine/solver.js';
import { type Move, type Position, positionOf, type Rule, readActs } from '../../src/rules/index.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { ms: { type: 'string', default: '1000' }, nodes: { type: 'string' }, only: { type: 'string' } },
});
if (positionals.length !== 1) throw new Error('Usage: forced-wins FILE [--ms N | --nodes N] [--only search|solver]');

const budget = values.nodes ? { nodes: Number(values.nodes) } : { nodes: Infinity, ms: Number(values.ms) };
const FINDERS: Readonly<Record<string, (position: Position) => boolean>> = {
  search: (position) => search(position, { ...budget, thorough: true }).score >= Score.DECIDED,
  solver: (position) => solve(position, { ...budget, threats: 'threes', moves: 30 }).verdict === 'proven',
};

const rows: { rule: Rule; moves: string; mover: string }[] = readFileSync(positionals[0], 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

for (const [name, findsWin] of Object.entries(FINDERS)) {
  if (values.only && values.only !== name) continue;
  for (const label of ['wins', 'loses']) {
    const labelled = rows.filter(({ mover }) => mover === label);
    const found = labelled.filter(({ rule, moves }) => findsWin(positionOf(rule, 15, readActs(moves) as Move[])));
    console.log(`${name}: a win in ${found.length} of ${labelled.length} "${label}" rows`);
  }
}
