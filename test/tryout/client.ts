import { once } from 'node:events';
import { Client, type ClientOptions, Events } from 'discord.js';
import { type StandInOptions, startStandIn } from '../../src/tryout/index.js';
import { newScene, type SceneOptions } from '../support/scene.js';

const COMMANDS = [
  {
    name: 'do',
    description: 'Does it',
    options: [
      { type: 3, name: 'text', description: 'Some text', autocomplete: true },
      { type: 4, name: 'size', description: 'A size', min_value: 5, max_value: 20 },
      { type: 6, name: 'who', description: 'A person' },
      { type: 11, name: 'file', description: 'A file' },
      { type: 5, name: 'loud', description: 'Yes or no' },
      { type: 3, name: 'color', description: 'A colour', choices: [{ name: 'Black stones', value: 'black' }] },
    ],
  },
  {
    name: 'admin',
    description: 'For managers',
    default_member_permissions: '32',
    contexts: [0],
    options: [
      {
        type: 1,
        name: 'void',
        description: 'Voids',
        options: [{ type: 3, name: 'game', description: 'Id', required: true }],
      },
    ],
  },
];

export const button = (label: string, extra = {}) => ({ type: 2, style: 2, label, custom_id: label, ...extra });
export const row = (...components: object[]) => ({ type: 1, components });
export const file = (name: string, extra = {}) => ({ name, attachment: Buffer.from(`bytes of ${name}`), ...extra });

/** A stand-in with the real discord.js client logged in, in this process. */
export async function connect(options: StandInOptions = {}, clientOptions: Partial<ClientOptions> = {}) {
  const standIn = await startStandIn(options);
  const client = new Client({ intents: ['Guilds'], rest: { api: standIn.apiUrl, retries: 0 }, ...clientOptions });
  await Promise.all([once(client, Events.ClientReady), client.login(standIn.token)]);
  await client.rest.put(`/applications/${client.user.id}/commands`, {
    body: [...standIn.driver.commands(), ...COMMANDS],
  });
  return {
    standIn,
    client,
    discord: standIn.driver,
    scene: (sceneOptions?: SceneOptions) => newScene(standIn.driver, sceneOptions),
    /** Starts an act, and gives the interaction as the bot receives it, with the person's pending reply. */
    async receive(act: () => Promise<unknown>) {
      const received = once(client, Events.InteractionCreate);
      const reply = act();
      reply.catch(() => {});
      const [interaction] = await received;
      return { interaction, reply };
    },
    post: (chat: { id: string }, body: object, files?: object[]) =>
      client.rest.post(`/channels/${chat.id}/messages`, { body, files }),
    async close() {
      await client.destroy();
      await standIn.close();
    },
  };
}
