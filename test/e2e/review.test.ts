import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Point, readActs, SYMMETRIES, transform, writeActs } from '../../src/rules/index.js';
import { withDatabase } from '../support/database.js';
import { playMoves, startGame } from '../support/games.js';
import { finishGame, review, THROWN_AWAY } from '../support/study.js';
import { startWorld, type World } from '../support/world.js';

describe('a review', () => {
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
    expect((await review(plain, await plain.run('replay'))).files[0].name).toBe('review.png');

    const finding = await bob.choose(summary, 'Move 7: a missed win');
    expect(finding.text).toMatch(/Red marks O1, which was played\. Blue marks [GK]8/);
    expect(await bob.press(finding, 'Analyse')).toMatchObject({
      private: true,
      text: expect.stringContaining('Move 7: Black, O1'),
    });
    const shared = await bob.press(finding, 'Share');
    expect(shared).toMatchObject({ private: false, pinged: [], buttons: ['Analyse'] });
    expect(shared.text).toMatch(/Black `Alice`.*Move 7 missed a win.*Shared by `Bob`/s);
    expect(shared.files[0].data).toEqual(finding.files[0].data);
  });

  it('finishes its message after a kill', async () => {
    const { alice } = world.newChannel();
    const progress = await alice.press(await alice.run('replay', { record: 'h8 i9 j8 i8' }), 'Review');
    expect(progress).toMatchObject({ text: expect.stringMatching(/^Reviewing the game/), buttons: ['Refresh'] });
    await world.kill();
    const requests = () => withDatabase(world, (db) => db.prepare('select * from review_requests').all());
    expect(requests()).toHaveLength(1);
    await world.restart();
    await world.skip(5000);
    await alice.waitFor(({ id, text }) => id === progress.message.id && text.includes('**Review**'), {
      timeoutMs: 50_000,
    });
    await expect.poll(requests).toEqual([]);
  });

  it("gives a player no advice from just before their game's position, and names the game", async () => {
    const { alice, bob } = world.newChannel();
    const won = 'i11 g11 i9 f11 i10 i8 j10 g10 h9 e11 h11 d11 c11 g9';
    await startGame(alice, bob);
    await playMoves(alice, bob, won);
    const board = await alice.press(await alice.run('analyse', { record: `a1 o15 ${won}`, private: true }), 'Back');
    const own = new RegExp(`playing now.*your own game \`\\w+\` \\(<@${bob.id}>\\)`, 's');
    expect(await alice.press(board, 'Engine')).toMatchObject({ private: true, text: expect.stringMatching(own) });
  });

  it('is refused, kept or not, just while a record holds the position of a game between people', async () => {
    const { alice, bob, carol, join } = world.newChannel();
    const live = 'h8 a1 i8 a3 j8 a5 k8 a7 c13 n2';
    const replay = await carol.run('replay', { record: `${live} l8` });
    await startGame(alice, bob);
    await playMoves(alice, bob, live.replace(' n2', ''));
    const kept = await review(carol, replay);
    expect(kept.text).toContain('**Review**');

    await playMoves(bob, alice, 'n2');
    expect((await review(carol, replay)).text).toContain('playing now');
    for (const label of ['Share', 'Next']) expect((await carol.press(kept, label)).text).toContain('playing now');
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
