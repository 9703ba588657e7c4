import type { App } from '../app/app.js';
import type { Chat, ChatFeature } from './chat.js';
import type { ClientSettings } from './gateway/client.js';
import { playInChat } from './play/index.js';
import { Mender } from './posting/mender.js';
import { Names } from './posting/names.js';
import { Requests } from './posting/requests.js';
import { Sender } from './posting/sender.js';
import { Tidier } from './posting/tidy.js';
import { puzzlesInChat } from './puzzles/index.js';
import { studyInChat } from './study/index.js';
import { tournamentsInChat } from './tournaments/index.js';

const FEATURES: readonly ((chat: Chat) => ChatFeature)[] = [playInChat, tournamentsInChat, studyInChat, puzzlesInChat];

/** Makes chat a front end of the app. */
export function attachChat(app: App, { token, apiUrl }: ClientSettings): Chat {
  const requests = new Requests(app, apiUrl, token);
  const sender = new Sender(apiUrl, requests);
  const names = new Names(requests);
  const tidier = new Tidier(app, sender);
  const chat: Chat = {
    app,
    apiUrl,
    requests,
    sender,
    names,
    tidier,
    get mender() {
      return mender;
    },
  };
  const features = FEATURES.map((feature) => feature(chat));
  const mender = new Mender(
    chat,
    features.flatMap(({ displays = [] }) => displays),
  );
  app.parts.push(...features, {
    jobs: { ...mender.jobs, tidy: { run: (_, channelId) => tidier.sweep(channelId), slots: 64, isPrompt: true } },
    namesOf: (ids) => names.learn(ids),
    erasePerson: async (_, __, player) => names.forget(player),
  });
  // What an interaction changed is shown by its answer. Anything else has a job that is due now.
  app.database.subscribe(({ id }) => mender.isAnswering(id) || app.jobs.wake());
  return chat;
}
