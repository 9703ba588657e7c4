import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { MINUTE } from '../../src/match/index.js';
import { gamesOfRound, openTournament, resignTo } from '../support/club.js';
import { startWorld, type World } from '../support/world.js';

const BREAK_MS = 2 * MINUTE;

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

async function started(size: number, options) {
  const scene = world.newChannel({ permissions: { allow: ['ManageRoles'] } });
  const people = ['Ann', 'Ben', 'Cat', 'Dan'].slice(0, size).map((name) => scene.join(name));
  await scene.alice.press(await openTournament(scene.alice, people, options), 'Start');
  return { ...scene, people, round: (number: number) => gamesOfRound(world, scene.channel, number, people) };
}

describe('a restart', () => {
  it("keeps a knockout's slips open to correction, and the champion's role follows the final", async () => {
    const { alice, manager, server, channel, people, round } = await started(4, { format: 'knockout' });
    const role = world.discord.addRole(server, 'Champion');
    await manager.run('setup champion', { role });
    const holders = () => world.settle().then(() => [...role.members]);
    const [semi] = await round(1);
    await resignTo(semi.first, semi.second, semi.id);
    await alice.run('tournament result', { player: people[1], result: 'double-forfeit' });
    await world.restart();
    await alice.run('tournament result', { player: people[1], result: 'win' });
    await world.pass(BREAK_MS);
    const [{ first, second, id }] = await round(2);
    expect(channel.messages().filter(({ text }) => text.includes('wins the tournament'))).toEqual([]);
    await resignTo(first, second, id);
    const won = await channel.waitFor(`${first.mention} wins the tournament`);
    expect(await holders()).toEqual([first.user]);

    await alice.run('tournament result', { player: first, result: 'draw' });
    const decider = await channel.waitFor(`${second.mention} vs ${first.mention}`, { after: won });
    expect([decider.pinged, await holders()]).toEqual([[second.id, first.id], []]);
    await world.kill('SIGKILL');
    await world.restart();
    await first.in(channel.threads().at(-1)).run('resign');
    await channel.waitFor(`${second.mention} wins the tournament`, { after: decider });
    expect(await holders()).toEqual([second.user]);
  });

  it('gives an arena its lost time, and a missed call to check in its five minutes', async () => {
    const arena = await started(3, { format: 'arena', length: '30m' });
    await arena.channel.waitFor('have begun');
    const { alice, bob, carol, channel } = world.newChannel();
    await openTournament(alice, [alice, bob, carol], { start: 'in 40m', 'check-in': true });
    await world.kill('SIGKILL');
    await world.skip(40 * MINUTE - 13_000);
    await world.restart();

    const call = await channel.waitFor('the start is put off');
    expect(call.pinged).toEqual([alice.id, bob.id, carol.id]);
    const minutesTo = ({ text }) =>
      Math.round((Number(/<t:(\d+):R>/.exec(text)[1]) * 1000 - world.discord.now()) / MINUTE);
    expect([minutesTo(call), minutesTo(await arena.alice.run('tournament standings'))]).toEqual([5, 30]);
    for (const person of [alice, bob, carol]) await person.press(call, 'Check in');
    await world.pass(5 * MINUTE);
    await channel.waitFor('Round 1 of 3 has begun');
  });
});
