import {
  ApplicationCommandOptionType,
  type ChatInputCommandInteraction,
  Client,
  Events,
  GatewayIntentBits,
} from 'discord.js';

/** Logs in as a discord.js bot whose only command is /move. */
export async function answerMoves(answer: (move: ChatInputCommandInteraction) => Promise<unknown>): Promise<void> {
  // Interactions are exempt from Discord's global limit.
  const rest = { api: process.env.DISCORD_API_URL, globalRequestsPerSecond: Number.POSITIVE_INFINITY };
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest });
  client.on(Events.InteractionCreate, async (interaction) => {
    if (interaction.isChatInputCommand()) await answer(interaction);
  });
  client.once(Events.ClientReady, async ({ application }) => {
    const at = { type: ApplicationCommandOptionType.String, name: 'at', description: 'A point' } as const;
    await application.commands.set([{ name: 'move', description: 'Play', options: [at] }]);
    console.log(JSON.stringify({ msg: 'ready' }));
  });
  await client.login(process.env.DISCORD_TOKEN);
}
