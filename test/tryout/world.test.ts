import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { InteractionFailed } from '../../src/tryout/index.js';
import { startWorld } from '../support/world.js';

const args = [fileURLToPath(new URL('clock-bot.js', import.meta.url))];
const DAY = 86_400_000;

test('skipped time reaches the bot and outlasts a kill, and a logged error fails the stop', async () => {
  const world = await startWorld({ args });
  const { alice } = world.newChannel();
  const daysAhead = async () =>
    (await alice.run('time')).text.split(' ').map((time) => Math.abs(Math.round((Number(time) - Date.now()) / DAY)));

  expect(await daysAhead()).toEqual([0, 0]);
  await world.skip(2 * DAY);
  expect(await daysAhead()).toEqual([2, 2]);
  expect(await world.kill('SIGKILL')).toBe('SIGKILL');
  await expect(alice.run('time')).rejects.toThrow(InteractionFailed);
  await world.restart();
  expect(await daysAhead()).toEqual([2, 2]);
  expect(world.discord.violations).toEqual([]);

  await alice.run('complain');
  await expect(world.stop()).rejects.toThrow(/a complaint/);
});

test('a bot that cannot start is reported with its output', async () => {
  await expect(startWorld({ args, env: { DISCORD_TOKEN: 'wrong' } })).rejects.toThrow(/invalid token/);
});
