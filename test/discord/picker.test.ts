import { describe, expect, it } from 'vitest';
import { matchMessage } from '../../src/discord/play/views/board.js';
import { ARROW_NAMES, padFor, padPoints, shifted } from '../../src/discord/play/views/pad.js';
import { wordsIn } from '../../src/i18n/index.js';
import { DEFAULT_TIME, newMatch } from '../../src/match/index.js';
import { checkAct, gameOf, pointName, RULE_SETS, readActs } from '../../src/rules/index.js';

const SIZES = RULE_SETS.freestyle.sizes;
const variantOf = (changes) => ({ rule: 'freestyle', opening: 'free', size: 15, ...changes });
const padAfter = (acts, changes = {}) => pointName(padFor(gameOf(variantOf(changes), readActs(acts))));

describe('the pad', () => {
  it.each([
    ['', 'H8'],
    ['d4', 'D4'],
    ['h8 j10', 'I9'],
    ['a1 a2', 'C3'],
    ['a1 l12', 'J10'],
  ])('after "%s" is centred on %s', (acts, centre) => expect(padAfter(acts)).toBe(centre));

  it('goes where the opening sends the stone', () => {
    const game = gameOf(variantOf({ opening: 'long-pro' }), readActs('h8 i9'));
    expect(padPoints(padFor(game)).some((point) => !checkAct(game, point))).toBe(true);
    expect(padAfter('h8 white i9 black j10 white', { rule: 'renju', opening: 'taraguchi-10' })).toBe('H8');
  });

  it.each(SIZES)('reaches every point of size %i, and none beyond', (size) => {
    const pads = new Map([['C3', { x: 2, y: 2 }]]);
    for (const pad of pads.values())
      for (const next of ARROW_NAMES.map((arrow) => shifted(size, pad, arrow))) pads.set(pointName(next), next);
    expect(new Set([...pads.values()].flatMap(padPoints).map(pointName)).size).toBe(size * size);
  });
});

describe.each([
  ['casual', { rule: 'freestyle' }, {}, undefined],
  ['rated', { rule: 'freestyle' }, { rated: true }, () => {}],
  ['omok', { rule: 'omok' }, {}, () => {}],
  ['computer', { rule: 'freestyle' }, { level: 'club' }, undefined],
])('a double tap in a %s game', (_, rules, changes, liveBoard) => {
  function rowsOn(size, picking?) {
    const terms = {
      variant: variantOf({ ...rules, size }),
      time: DEFAULT_TIME,
      level: null,
      tournamentId: null,
      ...changes,
    };
    const match = { ...newMatch('running', terms, { players: ['1', '2'], challenger: 0 }, 0), acts: 'a1 b3 e5 d1' };
    const stored = { id: 'bcdfgh', match, unseenSince: null };
    const scene = { stored, words: wordsIn('en'), profiles: [], names: new Map(), now: 0, liveBoard };
    return matchMessage(scene, { picking }).rows.map((row) => row.components);
  }
  /** The verb of the live button that comes to stand where `label` stood, counting rows from the bottom. */
  function verbUnder(before, label, after) {
    const row = before.findIndex((buttons) => buttons.some((button) => button.label === label));
    const button = after[row + after.length - before.length]?.[before[row].findIndex((each) => each.label === label)];
    return button && !button.disabled ? button.custom_id.split(':')[0] : 'nothing';
  }

  it('does no harm on any column, Back, point, Pad or Columns', () => {
    for (const size of SIZES) {
      const columns = rowsOn(size);
      for (let x = 0; x < size; x++) {
        const points = rowsOn(size, { kind: 'column', x });
        const letter = pointName({ x, y: 0 })[0];
        expect(points.length).toBe(columns.length);
        expect(verbUnder(columns, letter, points), `${size} ${letter}`).toBe('nothing');
        expect(verbUnder(points, 'Back', columns), `${size} Back`).toMatch(/^(nothing|pad)$/);
        // Resign only asks.
        expect(verbUnder(points, `${letter}${size}`, columns)).toMatch(/^(nothing|column|resign)$/);
      }
      const pad = rowsOn(size, { kind: 'pad', centre: { x: 2, y: 2 } });
      expect(verbUnder(columns, 'Pad', pad)).toMatch(/^(nothing|pad)$/);
      expect(verbUnder(pad, 'Columns', columns), `${size} Columns`).toMatch(/^(nothing|resign|live)$/);
    }
  });

  it('finds nothing where Accept, Rematch or Play stood', () => {
    for (const size of SIZES)
      expect(rowsOn(size).at(-1)[0]).toMatchObject({ disabled: true, label: "⚫ Black's turn" });
  });
});
