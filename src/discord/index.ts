import type { App } from '../app/app.js';
import type { Chat, ChatFeature } from './chat.js';
import type { ClientSettings } from './gateway/client.js';
import { lobbyInChat } from './lobby/index.js';
import { playInChat } from './play/index.js';
import { Names } from './posting/names.js';
import { Poster } from './posting/poster.js';
import { Requests } from './posting/requests.js';
import { puzzlesInChat } from './puzzles/index.js';
import { studyInChat } from './study/index.js';
import { tournamentsInChat } from './tournaments/index.js';

const FEATURES: readonly ((chat: Chat) => ChatFeature)[] = [
  playInChat,
  lobbyInChat,
  tournamentsInChat,
  studyInChat,
  puzzlesInChat,
];

/** Makes chat a front end of the app. */
export function attachChat(app: App, { token, apiUrl }: ClientSettings): Chat {
  const requests = new Requests(app, apiUrl, token);
  const names = new Names(app.clock, requests);
  const poster = new Poster(app, apiUrl, requests);
  const chat: Chat = { app, apiUrl, requests, names, poster };
  const features = FEATURES.map((feature) => feature(chat));
  app.parts.push(...features, {
    jobs: poster.serve(features.flatMap(({ displays = [] }) => displays)),
    namesOf: (ids) => names.learn(ids),
    erasePerson: async (_, __, player) => names.forget(player),
  });
  return chat;
}
