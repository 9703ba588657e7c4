import { execFileSync } from 'node:child_process';
import { MAX_RECORD_BYTES } from '../src/records/index.js';
import { allPoints, isRefusal, type Point, playMove, positionOf } from '../src/rules/index.js';

const SIZE = 15;
const READING = new URL('../src/app/study/import-reading.js', import.meta.url).href;

/** Reads standard input as the bot does, in a fresh process, and watches how late the event loop runs meanwhile. */
const OPENER = `
  import { readFileSync } from 'node:fs';
  import { monitorEventLoopDelay } from 'node:perf_hooks';
  import { readInTurn } from '${READING}';
  const bytes = readFileSync(0);
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const [before, started, used] = [process.memoryUsage.rss(), performance.now(), process.cpuUsage()];
  const read = await readInTurn(bytes, { rule: 'renju' });
  const ms = Math.round(performance.now() - started);
  const { user, system } = process.cpuUsage(used);
  const more = Math.round((process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20);
  const outcome = read.refused ?? read.faults[0]?.refused ?? (read.games[0].leftOut?.overLimit ?? 0) + ' moves over the limit';
  console.log(ms + ' ms (' + Math.round((user + system) / 1000) + ' ms of CPU), ' + more + ' MiB more, longest pause ' + Math.round(delay.max / 1e6) + ' ms: ' + outcome);`;

/** A line that no rule ends, in an order that scatters it over the board. */
function quietLine(length: number): Point[] {
  const points = allPoints(SIZE);
  let position = positionOf('renju', SIZE);
  for (let index = 0; position.moves.length < length; index++) {
    const next = playMove(position, points[(index * 97) % points.length]);
    if (!isRefusal(next) && !next.result) position = next;
  }
  return position.moves as Point[];
}

/** A node of a tree that is written depth first. */
interface Written {
  readonly point: Point;
  readonly depth: number;
  readonly hasChild: boolean;
  readonly isLast: boolean;
}

/** After a line of `stem` moves, `levels` more with `width` choices each. */
function* nodesOf(stem: number, width: number, levels: number): Generator<Written> {
  const line = quietLine(stem + width * levels);
  function* from(depth: number): Generator<Written> {
    const choices = depth < stem ? [line[depth]] : line.slice(stem + (depth - stem) * width).slice(0, width);
    const hasChild = depth + 1 < stem + levels;
    for (const [index, point] of choices.entries()) {
      yield { point, depth, hasChild, isLast: index === choices.length - 1 };
      if (hasChild) yield* from(depth + 1);
    }
  }
  yield* from(0);
}

function sgfOf(nodes: Iterable<Written>): Buffer {
  let text = '(;SZ[15]';
  let open = 0;
  for (const { point, depth } of nodes) {
    if (text.length > MAX_RECORD_BYTES - 1000) break;
    const vertex = String.fromCharCode(97 + point.x, 97 + SIZE - 1 - point.y);
    text += `${')'.repeat(open - depth)}(;${depth % 2 ? 'W' : 'B'}[${vertex}]`;
    open = depth + 1;
  }
  return Buffer.from(text + ')'.repeat(open + 1));
}

function renLibOf(nodes: Iterable<Written>): Buffer {
  const bytes = [...Buffer.from('\xffRenLib\xff\x03\x04'.padEnd(20, '\xff'), 'latin1')];
  for (const { point, hasChild, isLast } of nodes) {
    bytes.push(16 * (SIZE - 1 - point.y) + point.x + 1, (hasChild ? 0 : 0x40) | (isLast ? 0 : 0x80));
  }
  return Buffer.from(bytes);
}

/** Times the opening of trees near the 10 MiB limit under renju, whose barred points make it the slowest rule to judge. */
export function benchRecords(): void {
  const files: Readonly<Record<string, () => Buffer>> = {
    'SGF, wide': () => sgfOf(nodesOf(1, 40, 4)),
    'SGF, deep': () => sgfOf(nodesOf(120, 2, 21)),
    'SGF, nested without end': () => Buffer.from('(;B[aa]'.repeat(MAX_RECORD_BYTES / 8)),
    'RenLib, wide': () => renLibOf(nodesOf(1, 21, 5)),
    'RenLib, deep': () => renLibOf(nodesOf(120, 2, 21)),
  };
  for (const [name, write] of Object.entries(files)) {
    const input = write();
    const figures = execFileSync(process.execPath, ['--input-type=module', '-e', OPENER], { input, encoding: 'utf8' });
    console.log(`${name} (${(input.length / 2 ** 20).toFixed(1)} MiB): ${figures.trim()}`);
  }
}
