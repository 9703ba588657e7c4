import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Appraisal, appraise, reviewOf } from '../../src/engine/review.js';
import {
  type Move,
  type Point,
  positionOf,
  readActs,
  SYMMETRIES,
  transform,
  writeActs,
} from '../../src/rules/index.js';
import { withDatabase } from '../support/database.js';
import { idOf, playMoves, startGame } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';
import { finishGame, review } from './support.js';

/** Black lets an open three be blocked, and then leaves White's open. */
const THROWN_AWAY = 'h8 c3 i8 d3 j8 a15 o1 k8 o3 e3 o15 f3 g3 b3';

describe('the findings', () => {
  function findingsIn(text: string) {
    const moves = readActs(text) as Move[];
    const { result } = positionOf('freestyle', 15, moves);
    const budget = { nodes: 20_000, ms: Infinity };
    const appraisals = Array.from({ length: moves.length + (result ? 0 : 1) }, (_, at) =>
      appraise({ rule: 'freestyle', size: 15, moves: moves.slice(0, at), played: moves[at], budget }),
    );
    return reviewOf(appraisals, result && Number(result.winner === 'black')).findings;
  }

  it('hold lines that really end in a five for the side that had the win', () => {
    const lined = findingsIn(THROWN_AWAY).filter(({ line }) => line);
    expect(lined).toContainEqual(expect.objectContaining({ kind: 'missed', after: 6 }));
    for (const { after, line } of lined) {
      const { result } = positionOf('freestyle', 15, [
        ...(readActs(THROWN_AWAY).slice(0, after) as Move[]),
        ...(line ?? []),
      ]);
      expect(result?.winner).toBe(after % 2 === 0 ? 'black' : 'white');
    }
  });

  it('do not call a slower win missed, and show one left to play', () => {
    const findings = findingsIn('h8 a1 i8 a3 j8 a5 k8 a7 o15 o1');
    expect(findings.filter(({ kind, after }) => kind !== 'lost' && after >= 6)).toMatchObject([
      { kind: 'unplayed', after: 10 },
    ]);
  });

  const guess = (chance: number): Appraisal => ({ chance, better: { x: 0, y: 0 }, win: null, kept: null });

  it('claim no forced win on an estimate, and no losing move in a level game', () => {
    expect(reviewOf([0.5, 0.5, 0.5, 0.95, 0.02].map(guess), null).findings).toMatchObject([
      { kind: 'lost', after: 3, line: null },
    ]);
    expect(reviewOf([0.5, 0.4, 0.6].map(guess), null).findings).toEqual([]);
  });

  it('do not blame a move that the solver could not decide, while its side still wins', () => {
    const undecided: Appraisal = { chance: 1, better: null, win: [{ x: 0, y: 0 }], kept: 'out-of-budget' };
    expect(reviewOf([undecided, guess(0.02), guess(0.98)], null).findings).toEqual([]);
    expect(reviewOf([undecided, guess(0.5), guess(0.5)], null).findings).toMatchObject([{ kind: 'missed' }]);
  });
});

describe('in Discord', () => {
  let world: World;
  beforeAll(async () => {
    world = await startWorld();
  });
  afterAll(() => world.stop());

  it('shows progress, then the chart and each moment, and keeps the review', async () => {
    const { alice, bob } = world.newChannel();
    const { id } = await finishGame(alice, bob, THROWN_AWAY);
    const [hers, his] = await Promise.all([alice, bob].map((player) => player.run('replay')));
    const [progress, summary] = await Promise.all([alice.press(hers, 'Review'), review(bob, his)]);
    expect(progress.text).toMatch(/^Reviewing the game: \d+ of 14/);
    expect(summary.text).toMatch(/Move 7 missed a win.*Black played O1, but had a forced win in 2 moves/);
    expect(summary.text).toMatch(/Move \d+ lost the game.*Black played/);
    expect([summary.private, summary.files[0].name]).toEqual([true, 'review.png']);
    expect(withDatabase(world, (db) => db.prepare('select match_id from reviews').pluck().all())).toEqual([id]);

    await world.restart();
    const moment = await bob.choose(summary, 'Move 7: a missed win');
    expect(moment.text).toMatch(/longest defence: 1\s[GK]8, 2\s\w+, 3\s\w8\./);
    expect(moment.files[0].description).toContain('9 stones');
    expect((await bob.press(summary, 'Summary')).text).toBe(summary.text);
    for (let asked = 0; asked < 6; asked++) expect((await bob.press(his, 'Review')).text).toBe(summary.text);
    expect((await bob.press(his, 'Review')).text).toContain('6 reviews a minute');

    const plain = bob.in(world.newChannel({ deny: ['AttachFiles'] }).channel);
    await world.skip(60_000);
    expect(await review(plain, await plain.run('replay'))).toMatchObject({
      files: [],
      text: expect.stringContaining('Attach Files'),
    });
  });

  it('is refused, kept or not, just while a record holds the position of a game between people', async () => {
    const { alice, bob, carol, join } = world.newChannel();
    const live = 'h8 a1 i8 a3 j8 a5 k8 a7 c13 n2';
    const replay = await carol.run('replay', { record: `${live} l8` });
    const id = idOf(await startGame(alice, bob));
    await playMoves(alice, bob, live.replace(' n2', ''));
    const kept = await review(carol, replay);
    expect(kept.text).toContain('**Review**');

    // More games than one batch, all sorting before the real one.
    withDatabase(world, (db) => {
      const row = db.prepare('select * from matches where id = ?').get(id) as object;
      const insert = db.prepare(`insert into matches values (${Object.keys(row).map((name) => `@${name}`)})`);
      const idle = { player0: null, player1: null, channel_id: '1' };
      db.transaction(() => {
        for (let copy = 0; copy < 250; copy++) insert.run({ ...row, ...idle, id: `0000${copy}` });
      })();
    });
    await playMoves(bob, alice, 'n2');
    expect((await review(carol, replay)).text).toContain('playing now');
    expect((await carol.press(kept, 'Next')).text).toContain('playing now');
    const reordered = readActs('c13 n2 k8 a7 j8 a5 i8 a3 h8 a1 l8') as Point[];
    for (const symmetry of SYMMETRIES) {
      const person = join(`Helper ${symmetry}`);
      const record = writeActs(reordered.map((point) => transform(15, point, symmetry)));
      const other = await person.run('replay', { record, rule: 'standard', size: 15 + (symmetry % 2) });
      expect((await review(person, other)).text).toContain('playing now');
    }

    await playMoves(alice, bob, 'o15');
    expect((await review(carol, replay)).text).toBe(kept.text);
  });
});
