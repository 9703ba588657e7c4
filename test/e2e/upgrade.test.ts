import { copyFileSync, readdirSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { inWorld, sharedGomoku } from '../support/cli.js';
import { pointsIn } from '../support/club.js';
import { movesOf, playMoves } from '../support/games.js';
import { startWorld } from '../support/world.js';

const FIXTURES = new URL('../fixtures/', import.meta.url);

/** Each was written by the bot at that schema version. None may ever be changed or removed. */
const DATABASES = readdirSync(FIXTURES).filter((name) => /^schema-\d+\.db$/.test(name));

const gomoku = sharedGomoku();

/** A world on a copy of a fixture. The keys give the ids that the fixture holds. */
async function opened(name: string) {
  const world = await startWorld({ start: false });
  onTestFinished(() => world.stop());
  const { discord } = world;
  const server = discord.addServer('Club', { key: 'fixture server' });
  const channel = discord.addChannel(server, 'games', { key: 'fixture channel' });
  const hall = discord.addChannel(server, 'hall', { key: 'fixture hall' });
  const person = (who: string, chat = channel) => discord.addUser(who, { key: `fixture ${who}` }).in(chat);
  copyFileSync(new URL(name, FIXTURES), world.databasePath);
  return { person, hall, withBot: (play) => gomoku(['bot'], inWorld(world), play) };
}

it.each(DATABASES)('%s opens, and its game goes on', async (name) => {
  const { person, withBot } = await opened(name);
  const [alice, bob] = [person('Alice'), person('Bob')];
  await withBot(async () => {
    expect((await alice.run('games')).text).toContain(`9×9 · move 9 · won by ${alice.mention}`);
    expect(await movesOf(bob)).toBe('h8 a1 h9 a2 h10 a3');
    expect((await playMoves(alice, bob, 'h11 a4 h12')).text).toContain(`${alice.mention} wins`);
  });
});

it('schema-003.db keeps its ratings, tournament, settings and game against the computer', async () => {
  const { person, hall, withBot } = await opened('schema-003.db');
  const [carol, dave, erin] = ['Carol', 'Dave', 'Erin'].map((who) => person(who, hall));
  await withBot(async () => {
    expect((await carol.run('leaderboard')).text).toContain(`${carol.mention} **1662?**`);
    const standings = await carol.run('tournament standings');
    expect(standings.text).toContain('Winter Cup');
    expect(pointsIn(standings)).toEqual({ [erin.mention]: 1, [carol.mention]: 0, [dave.mention]: 0 });
    expect((await erin.run('settings')).text).toContain('日本語');
    expect((await dave.run('games')).text).toMatch(/Caro[\s\S]*Swap2|Swap2[\s\S]*Caro/);
    expect((await carol.run('challenge')).text).toContain('Renju');
  });
});
