// The least bot that the harness can run: /time tells its clock, and /complain logs an error.
import { Client } from 'discord.js';

const client = new Client({ intents: ['Guilds'], rest: { api: process.env.DISCORD_API_URL } });
client.on('interactionCreate', (interaction) => {
  if (interaction.commandName === 'complain') console.log(JSON.stringify({ level: 50, msg: 'a complaint' }));
  return interaction.reply(`${Date.now()} ${Date.parse(new Date().toISOString())}`);
});
client.once('clientReady', async () => {
  await client.application.commands.set(['time', 'complain'].map((name) => ({ name, description: name })));
  console.log(JSON.stringify({ level: 30, msg: 'ready' }));
});
await client.login(process.env.DISCORD_TOKEN);
