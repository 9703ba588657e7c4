import { once } from 'node:events';
import { Events } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { connect } from './client.js';

async function connected(...options: Parameters<typeof connect>) {
  const bot = await connect(...options);
  onTestFinished(() => bot.close());
  return bot;
}

test('a bad token and a privileged intent close the connection with their codes', async () => {
  const { standIn } = await connected();
  async function closeCode(d: object) {
    const socket = new WebSocket(new URL('/gateway', standIn.apiUrl));
    await once(socket, 'message');
    socket.send(JSON.stringify({ op: 2, d }));
    return (await once(socket, 'close'))[0];
  }
  expect(await closeCode({ token: 'wrong', intents: 1 })).toBe(4004);
  expect(await closeCode({ token: standIn.token, intents: 1 << 15 })).toBe(4014);
});

test('a resumed session gets the events that it missed', async () => {
  const { client, discord } = await connected();
  discord.dropGateway();
  expect(discord.connectedShards).toEqual([]);
  const server = discord.addServer('Joined meanwhile');
  const [guild] = await once(client, Events.GuildCreate);
  expect([guild.id, discord.logins, discord.connectedShards]).toEqual([server.id, 1, [0]]);
});

test('an outage is told apart from a removal', async () => {
  const { client, discord } = await connected();
  const server = discord.addServer('Club');
  await once(client, Events.GuildCreate);
  const seen = [];
  for (const event of [Events.GuildUnavailable, Events.GuildDelete]) client.on(event, () => seen.push(event));
  for (const presence of ['outage', 'member', 'absent']) discord.setPresence(server, presence);
  await expect.poll(() => seen, { timeout: 10_000 }).toEqual([Events.GuildUnavailable, Events.GuildDelete]);
});

test("a shard gets its own servers' interactions, and DMs go to shard 0", async () => {
  const bot = await connected({ shards: 2 }, { shards: [1], shardCount: 2 });
  const { interaction } = await bot.receive(() => bot.scene({ shard: [1, 2] }).alice.run('do'));
  expect((BigInt(interaction.guildId) >> 22n) % 2n).toBe(1n);
  await expect(bot.scene({ shard: [0, 2] }).alice.run('do')).rejects.toThrow(/not connected/);
  await expect(bot.scene({ kind: 'dm' }).alice.run('do')).rejects.toThrow(/not connected/);
});
