// Node compares boards many times faster than `expect` does.
import { deepStrictEqual } from 'node:assert';
import sabaki from '@sabaki/sgf';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { records } from '../../src/i18n/en/records.js';
import { describeRecordRefusal } from '../../src/i18n/record-refusals.js';
import { readRecords, writeGomocalcLink, writeMoveList, writePsq, writeSgf } from '../../src/records/index.js';
import { isRefusal, playMove, positionOf, RULE_SETS, RULES, readActs } from '../../src/rules/index.js';
import { seedOr } from '../support/seed.js';
import { SAMPLES } from './support.js';

const SEEDED = { seed: seedOr(20260101), numRuns: 200 };

/** Legal games, rich in corners and passes. */
const positions = fc
  .constantFrom(...RULES)
  .chain((rule) => fc.tuple(fc.constant(rule), fc.constantFrom(...RULE_SETS[rule].sizes)))
  .chain(([rule, size]) => {
    const line = fc.oneof(fc.constantFrom(0, size - 1), fc.nat(size - 1));
    const move = fc.oneof({ arbitrary: fc.record({ x: line, y: line }), weight: 12 }, fc.constant('pass'));
    return fc.array(move, { maxLength: 120, size: 'max' }).map((tries) =>
      tries.reduce(
        (position, attempt) => {
          const next = playMove(position, attempt === 'pass' ? attempt : { ...attempt });
          return isRefusal(next) ? position : next;
        },
        positionOf(rule, size, [{ x: size - 1, y: 0 }]),
      ),
    );
  });

const names = fc
  .array(fc.constantFrom(...'aZ]\\[();,-1"五é😀', '8,8,0', ';B[aa]', '2,Caro', 'Piskvorky 9x9'), {
    minLength: 1,
    maxLength: 4,
  })
  .map((parts) => parts.join(''));
const players = fc.record({ black: names, white: names }, { noNullPrototype: true });
const scoreOf = ({ rule, board, moves }) => ({ rule, size: board.size, moves });

describe('round trips', () => {
  it('SGF keeps moves, passes, rule, size and names', () => {
    fc.assert(
      fc.property(positions, players, (position, players) => {
        const score = { ...scoreOf(position), players, result: position.result };
        const text = writeSgf(score);
        deepStrictEqual(readRecords(Buffer.from(text)), [{ ...score, position }]);
        expect(sabaki.parse(text)[0].data).toMatchObject({ GM: ['4'], PB: [players.black], PW: [players.white] });
      }),
      SEEDED,
    );
  });

  it.each([
    ['a move list', writeMoveList, null],
    ['a Gomocalc link', writeGomocalcLink, 'gomocalc'],
    ['psq', writePsq, 'psq'],
  ])('%s keeps the game or names the pass it cannot hold', (_name, write, format) => {
    fc.assert(
      fc.property(positions, players, (position, players) => {
        const score = scoreOf(position);
        const text = write({ ...score, players });
        const number = score.moves.indexOf('pass') + 1;
        if (format && number) expect(text).toEqual({ refused: 'cannot-hold-pass', format, number });
        else {
          const games = readRecords(text, format === 'psq' ? {} : score);
          deepStrictEqual(
            games.map(({ rule, size, moves, position }) => [{ rule, size, moves }, position]),
            [[score, position]],
          );
        }
      }),
      SEEDED,
    );
  });

  it('writes the corners as other programs do', () => {
    const score = { rule: 'renju', size: 15, moves: readActs('a1 h8 o15'), players: { black: 'Ann' } };
    expect(writeSgf({ ...score, result: { winner: 'white', by: 'resign' } })).toBe(
      '(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]PB[Ann]RE[W+R]\n;B[ao];W[hh];B[oa])\n',
    );
    expect(writePsq(score)).toContain('\r\n1,15,0\r\n8,8,0\r\n15,1,0\r\nAnn\r\n?\r\n-1\r\n0,Renju\r\n');
    expect(readRecords(writePsq(score))[0].players).toEqual({ black: 'Ann' });
    expect(writeGomocalcLink(score)).toBe('https://www.gomocalc.com/#/a1h8o15');
  });
});

describe('fuzz', () => {
  const pieces = fc.oneof(
    fc
      .constantFrom(...'()[];:,"\\\n -019az', 'AB[aa:zz]', 'SZ[5]', 'RU[4]', ';W[]', 'pass', 'h8', '99,99')
      .map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(5), pieces), { maxLength: 6 });

  it.each(Object.entries(SAMPLES))('damaged %s gives legal games or a sentence', (_format, text) => {
    fc.assert(
      fc.property(edits, (edits) => {
        let bytes = Buffer.from(text);
        for (const [place, cut, piece] of edits) {
          const at = place % (bytes.length + 1);
          bytes = Buffer.concat([bytes.subarray(0, at), piece, bytes.subarray(at + cut)]);
        }
        const games = readRecords(bytes);
        if (isRefusal(games)) {
          expect(describeRecordRefusal(records, games)).toMatch(/^(?!.*(undefined|NaN))\P{Cc}+\.$/u);
          return;
        }
        for (const { rule, size, moves, setup = 0, position } of games) {
          deepStrictEqual(moves.slice(setup).reduce(playMove, positionOf(rule, size, moves.slice(0, setup))), position);
        }
      }),
      { ...SEEDED, numRuns: 1500 },
    );
  });
});
