import { copyFileSync, readFileSync } from 'node:fs';
import { idOf } from './games.js';
import { startWorld } from './world.js';

/**
 * A world as a release left it when it was killed: its database, and from the JSON beside that its chat, with one
 * channel for each thing under way. `keyPrefix` gives the ids that they hold. The bot is not started yet.
 */
export async function worldLeftIn(fixture: string, keyPrefix: string) {
  const file = (extension: string) => new URL(`../fixtures/${fixture}.${extension}`, import.meta.url);
  const { stoppedAt, channels, history } = JSON.parse(readFileSync(file('json'), 'utf8'));
  const world = await startWorld({ start: false });
  // A tap on an old board can cross the edit that corrects its deadline, and with that its picture.
  world.expectProblems(/Attachment data not found/);
  const { discord } = world;
  await world.skip(stoppedAt + 10_000 - Date.now());
  const users = ['Alice', 'Bob', 'Carol', 'Dave'].map((name) =>
    discord.addUser(name, { key: `${keyPrefix} ${name}`, manager: name === 'Alice' }),
  );
  const servers = {};
  const scenes = {};
  for (const [name, server] of Object.entries(channels)) {
    servers[server] ??= discord.addServer(server, { key: `${keyPrefix} ${server}`, userInstall: server === 'gone' });
    const channel = discord.addChannel(servers[server], name, { key: `${keyPrefix} #${name}` });
    const people = users.map((user) => user.in(channel));
    const [alice, bob, carol, dave] = people;
    scenes[name] = { name, channel, people, alice, bob, carol, dave };
  }
  discord.restore(history);
  for (const scene of Object.values(scenes)) {
    scene.old = [scene.channel, ...scene.channel.threads()].flatMap((chat) => chat.messages(scene.dave.user));
    scene.id = scene.old.map(idOf).find(Boolean);
  }
  copyFileSync(file('db'), world.databasePath);
  return { world, scenes };
}
