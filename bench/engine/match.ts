// Plays `gomoku engine` against another Gomocup engine, refereed by c-gomoku-cli.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { describeScore } from './score.js';

const USAGE = `Usage: match --referee PATH --opponent PATH --openings FILE
  [--nodes N (the opponent's cap)] [--rule freestyle|standard|renju] [--games N] [--ms N] [--their-ms N]
  [--engine SCRIPT] [--sgf FILE]`;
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
    'their-ms': { type: 'string' },
    engine: { type: 'string', default: fileURLToPath(new URL('../../src/cli/main.js', import.meta.url)) },
  },
});
if (!values.referee || !values.opponent || !values.openings || !RULE_CODES[values.rule]) throw new Error(USAGE);

const clock = (ms: string): string => `tc=0/${Number(ms) / 1000}`;
const referee = spawn(
  resolve(values.referee),
  [
    ...['-each', 'thread=1'],
    ...['-engine', 'name=ours', clock(values.ms), `cmd=${process.execPath} ${resolve(values.engine)} engine`],
    ...[
      '-engine',
      'name=theirs',
      clock(values['their-ms'] ?? values.ms),
      `cmd=${resolve(values.opponent)}`,
      ...(values.nodes ? [`nodes=${values.nodes}`] : []),
    ],
    ...['-rule', RULE_CODES[values.rule], '-boardsize', '15', '-games', values.games, '-repeat'],
    ...['-openings', `file=${values.openings}`, 'type=pos'],
    ...(values.sgf ? ['-sgf', values.sgf] : []),
  ],
  { stdio: ['ignore', 'pipe', 'pipe'] },
);

const games: { point: number; forfeit: boolean }[] = [];
const tally = new Map<string, number>();
const count = (what: string): unknown => tally.set(what, (tally.get(what) ?? 0) + 1);
let blamedUs = false;

// A failed START is booked against the side to move, so only these lines say whose fault a forfeit was.
function noteFault(line: string): void {
  const [, name, fault] = /engine (ours|theirs) (output error|output illegal move|timeout|crashed)/.exec(line) ?? [];
  if (!name) return;
  blamedUs ||= name === 'ours';
  count(`fault, ${name}: ${fault}`);
}

/** The opponent's forfeits say nothing of strength, so their openings are left out. Once we are blamed, all count as lost. */
function scored(): number[] {
  const counts = (at: number): boolean => at < games.length && (blamedUs || !games[at].forfeit);
  return games.filter((_, at) => counts(at) && counts(at ^ 1)).map(({ point, forfeit }) => (forfeit ? 0 : point));
}

const closed = once(referee, 'close');
createInterface({ input: referee.stderr }).on('line', (line) => {
  console.error(line);
  noteFault(line);
});
for await (const line of createInterface({ input: referee.stdout })) {
  noteFault(line);
  const [, first, result, reason] = /Finished game \d+ \((\w+) vs \w+\): (\S+) \{(.*)\}/.exec(line) ?? [];
  if (!result) continue;
  const point = result === '1/2-1/2' ? 0.5 : Number((result === '1-0') === (first === 'ours'));
  const forfeit = /forfeit|crash|illegal/.test(reason);
  games.push({ point, forfeit });
  count(forfeit ? 'forfeited' : `${['lost', 'drew', 'won'][point * 2]}: ${reason}`);
  if (games.length % 2 === 0) console.error(`After ${games.length}: ${describeScore(scored())}`);
}
await closed;
if (games.length === 0) throw new Error('The referee finished no game.');
console.log(describeScore(scored()));
for (const [what, times] of [...tally].sort()) console.log(`${String(times).padStart(4)} ${what}`);
