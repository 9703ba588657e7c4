import { expect, it, onTestFinished } from 'vitest';
import { startGame } from '../support/games.js';
import { hasPostgres, newPostgres } from '../support/postgres.js';
import { startWorld } from '../support/world.js';
import { Client, linkFrom, liveSettings } from './support.js';

it.skipIf(!hasPostgres)('plays one game through two processes, whichever a socket reaches', async () => {
  const postgres = await newPostgres();
  const world = await startWorld({ start: false, shards: 2, env: { DATABASE_URL: postgres.url, SHARD_COUNT: '2' } });
  onTestFinished(() => world.stop().finally(() => postgres.drop()));
  const [home, away] = [await liveSettings(), await liveSettings()];
  await Promise.all([world.spawn({ SHARDS: '0', ...home }), world.spawn({ SHARDS: '1', ...away })]);

  const { alice, bob, channel } = world.newChannel({ shard: [0, 2] });
  const board = await startGame(alice, bob, { clock: '5+3' });
  const black = await Client.open(await linkFrom(alice, board));
  const white = await Client.open((await linkFrom(bob, board)).replace(home.PUBLIC_URL, away.PUBLIC_URL));
  expect(white.game.names).toEqual(['Alice', 'Bob']);
  white.send({ type: 'presence', visible: true, language: 'en' });
  white.send({ type: 'offer', kind: 'draw', turn: white.game.turn });
  await black.next('game', ({ game }) => game.offer);

  // The process that answers chat knows that Bob is watching through the other.
  expect((await alice.run('move', { at: 'h8' })).pinged).toEqual([]);
  await white.play('h9', 'h8');
  await black.play('i8', 'h8 h9');
  await channel.waitFor('I8');

  const question = await bob.run('privacy delete');
  await bob.press(question, question.buttons[0]);
  expect(await white.next('closed')).toMatchObject({ why: 'expired' });
  await black.next('game', ({ game }) => game.outcome && game.players[1] === 'anonymous');
});
