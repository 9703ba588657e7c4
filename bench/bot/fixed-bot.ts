// The yardstick: a plain discord.js bot that answers /move with the same picture every time, and stores nothing.
import { readFileSync } from 'node:fs';
import { ApplicationCommandOptionType, Client, Events, GatewayIntentBits } from 'discord.js';

const picture = readFileSync(process.argv[2]);
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });

client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isChatInputCommand())
    await interaction.reply({ content: 'A board', files: [{ attachment: picture, name: 'board.png' }] });
});
client.once(Events.ClientReady, async ({ application }) => {
  const at = { type: ApplicationCommandOptionType.String, name: 'at', description: 'A point' } as const;
  await application.commands.set([{ name: 'move', description: 'Play', options: [at] }]);
  console.log(JSON.stringify({ msg: 'ready' }));
});
await client.login(process.env.DISCORD_TOKEN);
