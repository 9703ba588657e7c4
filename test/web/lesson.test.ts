import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { Client, lineOf, linkFrom, press, startLiveWorld } from './support.js';

const LESSON = `(;GM[4]SZ[15]RE[B+R]AB[hh][ih][jg]AW[gh]PL[B]N[Lesson 1]C[Black wins. <b>Where?</b>]
  LB[jh:a][ji:黑胜][kk:a long one]TR[hh]SQ[gh]CR[ff]MA[ee];B[jh]C[Right.];W[kh])`;

describeInBrowser('a lesson on the live board', (open) => {
  let world: Awaited<ReturnType<typeof startLiveWorld>>;
  beforeAll(async () => {
    world = await startLiveWorld();
  });
  afterAll(() => world.stop());

  test('shows its words and marks, takes comments, and lets only the teacher delete and undo', async () => {
    const { alice, bob, manager, channel } = world.newChannel();
    const board = await alice.run('analyse', { file: { name: 'lesson.sgf', data: Buffer.from(LESSON) } });
    const teacher = await open(await linkFrom(alice, board));
    const pupil = await open(await linkFrom(bob, board), 'smallPhone');
    await pupil.getByText('Black wins. <b>Where?</b>').waitFor();
    expect(await pupil.locator('.authors > g').count()).toBe(7);

    await press(pupil, 'J6');
    await press(pupil, 'Comment');
    await pupil.getByLabel('Your comment on this position').fill('Why not\nthis?');
    await press(pupil, 'Save');
    await channel.waitFor(/Move 1: Black, J6.*`Bob`\n```\nWhy not\nthis\?/s);
    await teacher.getByRole('article').filter({ hasText: 'Bob' }).getByText('Why not').waitFor();
    expect(await pupil.getByRole('button', { name: /^Delete/ }).count()).toBe(0);

    await press(teacher, 'Delete branch');
    await pupil.getByText('Lesson 1').waitFor();
    await press(teacher, 'Undo delete');
    await pupil.getByText('Why not').waitFor();
    await teacher.getByText('Why not').waitFor();
    await press(teacher, 'Delete');
    await pupil.getByText('Why not').waitFor({ state: 'detached' });

    await pupil.getByText('lapses in 30 days').waitFor();
    await press(teacher, 'Keep');
    await teacher.getByLabel('A name for this board').fill('Week 1');
    await press(teacher, 'Save');
    await pupil.getByText('Kept as Week 1').waitFor();
    await teacher.getByRole('dialog').waitFor({ state: 'hidden' });
    await teacher.keyboard.press('Home');
    await press(teacher, 'Engine');
    await teacher.getByText('Main line').waitFor();
    await teacher.keyboard.press('End');
    await teacher.getByRole('heading', { name: 'Black won by resignation' }).waitFor();

    const { line } = (await (await Client.greet(await linkFrom(bob, board))).next('analysis')).analysis;
    expect(line.at(-1)).toEqual(lineOf('j6')[0]);
    for (const [person, answer] of [
      [bob, 'refused'],
      [manager, 'edited'],
    ] as const) {
      const client = await Client.open(await linkFrom(person, board), 'analysis');
      client.send({ type: 'prune', line });
      await client.next(answer);
    }
  });
});
