import { SnowflakeUtil } from 'discord.js';
import { expect, it } from 'vitest';
import { isSecondTap } from '../../src/discord/interactions/second-taps.js';
import { button, rowsOf } from '../../src/discord/posting/message.js';

const EPOCH = Number(SnowflakeUtil.epoch);
const POSTED_SINCE = String(SnowflakeUtil.generate({ timestamp: EPOCH + 600 }));

/** Rows as they stand, top first. The tapped button is starred. */
function tap(rows: string[], { game = 'one', turn = 1, ...changes } = {}) {
  const idOf = (label: string) => ['tap', game, turn, label.replace('*', '')];
  const labels = rows.map((row) => row.split('|'));
  return {
    at: EPOCH + turn * 500,
    customId: idOf(labels.flat().find((label) => label.startsWith('*'))).join(':'),
    components: labels.flatMap((row) => rowsOf(row.map((label) => button(label.replace('*', ''), idOf(label))))),
    messageId: '1',
    isPrivate: false,
    isBuried: false,
    ...changes,
  };
}
const next = (rows: string[], changes = {}) => tap(rows, { turn: 2, ...changes });
const point = tap(['A2|B2|C2', 'A1|*B1|C1']);

it.each([
  ['a new point in the same spot', point, next(['B2|C2|D2', 'B1|*C1|D1']), true],
  ['the same, but after a pause', point, next(['B2|C2|D2', 'B1|*C1|D1'], { at: EPOCH + 1700 }), false],
  ['the point beside it', point, next(['B2|C2|D2', 'B1|C1|*D1']), false],
  ['a button that was there already', point, tap(['A2|B2|C2', 'A1|*B1|C1']), false],
  ['either point under a wide button', tap(['*Take White|Take Black']), next(['A1|*B1|C1|D1']), true],
  ['Play, under the arrow that moved it', tap(['*←|↑', 'Play A1']), next(['←|↑', '*Play B1']), false],
  ['a point clear of it', tap(['*Take White|Take Black']), next(['A1|B1|C1|*D1']), false],
  ['a point above a row that wraps', tap(['*Rematch|Replay|Review|Open board']), next(['A2|B2|*C2', 'A1|B1|C1']), true],
  [
    "any point of another game's new board",
    point,
    next(['A2|B2|*C2', 'A1'], { game: 'two', messageId: POSTED_SINCE }),
    true,
  ],
  [
    'any point of a board that was buried',
    { ...point, isBuried: true },
    next(['A2|B2|*C2', 'A1'], { messageId: POSTED_SINCE }),
    true,
  ],
  [
    'the far answer to a question',
    tap(['*Resign|Draw']),
    next(['Keep playing|*Yes, resign'], { messageId: POSTED_SINCE, isPrivate: true }),
    false,
  ],
])('tells whether a tap on %s was meant', (_, last, now, expected) => {
  expect(isSecondTap(last, now)).toBe(expected);
});
