import { copyFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { movesOf, playMoves } from '../support/games.js';
import { startWorld } from '../support/world.js';

const FIXTURES = new URL('../fixtures/', import.meta.url);

/** Each was written by the bot at that schema version. None may ever be changed or removed. */
const DATABASES = readdirSync(FIXTURES).filter((name) => /^schema-\d+\.db$/.test(name));

it.each(DATABASES)('%s opens, and its game goes on', async (name) => {
  const world = await startWorld({ start: false });
  try {
    const { discord } = world;
    const channel = discord.addChannel(discord.addServer('Club', { key: 'fixture server' }), 'games', {
      key: 'fixture channel',
    });
    const [alice, bob] = ['Alice', 'Bob'].map((person) =>
      discord.addUser(person, { key: `fixture ${person}` }).in(channel),
    );
    copyFileSync(new URL(name, FIXTURES), world.databasePath);
    await world.restart();

    expect((await alice.run('games')).text).toContain(`9×9 · move 9 · won by ${alice.mention}`);
    expect(await movesOf(bob)).toBe('h8 a1 h9 a2 h10 a3');
    expect((await playMoves(alice, bob, 'h11 a4 h12')).text).toContain(`${alice.mention} wins`);
  } finally {
    await world.stop();
  }
});
