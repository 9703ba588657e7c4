// Plays `gomoku engine` against another Gomocup engine, refereed by c-gomoku-cli.
import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { describeScore } from './score.js';

const USAGE = `Usage: match --referee PATH --opponent PATH --openings FILE
  [--nodes N (the opponent's cap)] [--rule freestyle|standard|renju] [--games N] [--ms N] [--engine SCRIPT] [--sgf FILE]`;
const RULE_CODES: Readonly<Record<string, string>> = { freestyle: '0', standard: '1', renju: '4' };

const { values } = parseArgs({
  options: {
    referee: { type: 'string' },
    opponent: { type: 'string' },
    openings: { type: 'string' },
    nodes: { type: 'string' },
    sgf: { type: 'string' },
    rule: { type: 'string', default: 'freestyle' },
    games: { type: 'string', default: '100' },
    ms: { type: 'string', default: '200' },
    engine: { type: 'string', default: fileURLToPath(new URL('../../src/cli/main.js', import.meta.url)) },
  },
});
if (!values.referee || !values.opponent || !values.openings || !RULE_CODES[values.rule]) throw new Error(USAGE);

const referee = spawn(
  resolve(values.referee),
  [
    ...['-each', `tc=0/${Number(values.ms) / 1000}`, 'thread=1'],
    ...['-engine', 'name=ours', `cmd=${process.execPath} ${resolve(values.engine)} engine`],
    ...[
      '-engine',
      'name=theirs',
      `cmd=${resolve(values.opponent)}`,
      ...(values.nodes ? [`nodes=${values.nodes}`] : []),
    ],
    ...['-rule', RULE_CODES[values.rule], '-boardsize', '15', '-games', values.games, '-repeat'],
    ...['-openings', `file=${values.openings}`, 'type=pos'],
    ...(values.sgf ? ['-sgf', values.sgf] : []),
  ],
  { stdio: ['ignore', 'pipe', 'inherit'] },
);

/** Null for a game that the opponent forfeited, which says nothing of strength. */
const points: (number | null)[] = [];
/** Without the openings that lack one of their two games. */
const scored = (): number[] =>
  points.filter((point, at): point is number => point !== null && typeof points[at ^ 1] === 'number');
const endings = new Map<string, number>();
for await (const line of createInterface({ input: referee.stdout })) {
  const [, first, result, reason] = /Finished game \d+ \((\w+) vs \w+\): (\S+) \{(.*)\}/.exec(line) ?? [];
  if (!result) continue;
  const point = result === '1/2-1/2' ? 0.5 : Number((result === '1-0') === (first === 'ours'));
  const ending = `${['lost', 'drew', 'won'][point * 2]}: ${reason}`;
  points.push(point === 1 && reason.includes('forfeit') ? null : point);
  endings.set(ending, (endings.get(ending) ?? 0) + 1);
  if (points.length % 20 === 0) console.error(`After ${points.length}: ${describeScore(scored())}`);
}
if (points.length === 0) throw new Error('The referee finished no game.');
console.log(describeScore(scored()));
for (const [ending, count] of [...endings].sort()) console.log(`${String(count).padStart(4)} ${ending}`);
