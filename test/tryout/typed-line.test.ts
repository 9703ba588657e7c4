import { afterAll, expect, test } from 'vitest';
import { startStandIn } from '../../src/tryout/index.js';
import { pickerFor } from '../../src/tryout/page-server/picker.js';
import { parseLine, valuesOf } from '../../src/tryout/page-server/typed-line.js';

const standIn = await startStandIn();
afterAll(() => standIn.close());
const bob = standIn.driver.addUser('Bob');
const server = standIn.driver.addServer('Club');
const [role, channel] = [standIn.driver.addRole(server, 'Champion'), standIn.driver.addChannel(server, 'hall')];
const runnable = (name: string, ...options: object[]) => ({
  name,
  options,
  command: { description: name },
  branches: [],
});
const commands = [
  runnable('move', { name: 'at', type: 3, required: true }, { name: 'game', type: 3 }),
  runnable(
    'challenge',
    { name: 'opponent', type: 6 },
    { name: 'clock', type: 3 },
    { name: 'rule', type: 3, choices: [{ name: 'Free style', value: 'freestyle' }] },
    { name: 'size', type: 4 },
    { name: 'rated', type: 5 },
  ),
  runnable('setup', { name: 'role', type: 8 }, { name: 'channel', type: 7 }),
  runnable('club create', { name: 'name', type: 3 }, { name: 'rounds', type: 4 }),
];
const read = (line: string) => valuesOf(parseLine(line, commands, [bob, role, channel]), [bob, role, channel]);

test.each([
  ['/move h8', { at: 'h8' }],
  [' /MOVE  h8 i9  game: k3 ', { at: 'h8 i9', game: 'k3' }],
  ['/challenge opponent:@Bob size:9', { opponent: bob, size: 9 }],
  ['/challenge bob ９ 10+5 freestyle', { opponent: bob, size: 9, clock: '10+5', rule: 'freestyle' }],
  ['/challenge rule:free style Rated：yes size:', { rule: 'freestyle', rated: true }],
  ['/club  create name:Cup: the final rounds:3', { name: 'Cup: the final', rounds: 3 }],
  ['/setup #hall @champion', { role, channel }],
])('%s', (line, values) => {
  expect(read(line)).toEqual(values);
});

test('an unknown command or a stray word is not guessed at', () => {
  expect(parseLine('/moves h8', commands, [])).toBeUndefined();
  expect(() => read('/challenge 3d what')).toThrow(/“what” fits no option/);
});

test.each(['/challenge @Zed', '/challenge 10+5 ＠Zed', '/challenge opponent:Zed'])('%s names nobody', (line) => {
  expect(() => read(line)).toThrow(/no person called .?Zed here. Choose from @Bob/);
});

test.each([
  ['/setup channel:', ['/setup channel:#hall ']],
  ['/cl', ['/club create ']],
  ['/challenge @b', ['/challenge @Bob ']],
  ['/challenge opponent:@Bob si', ['/challenge opponent:@Bob size:']],
  ['/challenge rated:', ['/challenge rated:True ', '/challenge rated:False ']],
  ['/move h8 ', ['/move h8 game:']],
])('the picker completes %s', async (line, lines) => {
  const { items } = await pickerFor(line, { me: bob, commands, named: [bob, role, channel] });
  expect(items.map((item) => item.line)).toEqual(lines);
});
