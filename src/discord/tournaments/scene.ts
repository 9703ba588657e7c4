import type { App, StoredMatch } from '../../app/app.js';
import { serverLanguage } from '../../app/people/settings.js';
import type { FullTournament, StoredTournament } from '../../app/tournaments/tournament.js';
import type { StoredPairing } from '../../competition/index.js';
import { type Catalogue, wordsIn } from '../../i18n/index.js';
import { loadMatch } from '../../store/matches.js';
import type { Chat } from '../chat.js';
import { messageIdsOf } from '../play/display.js';
import { gameLink, type KnownNames } from './views/parts.js';

/** For what everyone in the tournament's channel reads. */
export async function sharedWords(app: App, { place }: StoredTournament): Promise<Catalogue> {
  return wordsIn((await serverLanguage(app, place.guildId)) ?? place.language);
}

export function namesIn({ names }: Chat, { entrants }: FullTournament): Promise<KnownNames> {
  return names.learn(entrants.flatMap(({ player }) => player ?? []));
}

export interface Links {
  /** By game id. */
  readonly links: ReadonlyMap<string, string>;
  /** How long the newest game that has no board yet has waited for one. Infinite if all have theirs. */
  readonly unshownForMs: number;
}

export async function linksTo(chat: Chat, pairings: readonly StoredPairing[]): Promise<Links> {
  const { app } = chat;
  const read = async (): Promise<StoredMatch[]> => {
    const found: (StoredMatch | null)[] = [];
    for (const { matchId } of pairings) if (matchId) found.push(await loadMatch(app.database.sql, matchId));
    return found.filter((game) => game !== null);
  };
  const boards = await messageIdsOf(chat, await read());
  // Read again, since a board may be in a thread that its game had not yet moved to.
  const games = await read();
  const unshown = games.filter(({ id, parentId }) => !parentId && !boards.has(id));
  return {
    links: new Map(games.map((game) => [game.id, gameLink(game, boards.get(game.id))])),
    unshownForMs: Math.min(...unshown.map(({ match }) => app.clock.now() - match.createdAt)),
  };
}
