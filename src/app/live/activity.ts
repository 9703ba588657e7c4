import type { StoredMatch } from '../../store/matches.js';
import { linksOf } from '../../store/web-links.js';
import type { App, Viewer } from '../app.js';
import { runningGamesHere, runningGamesOf } from '../matches/lookup.js';
import { endLinks } from './index.js';
import type { Link } from './links.js';

/** Someone in an Activity. `place.language` is their own. */
export interface Visitor extends Viewer {
  /** The page hands it on to Discord's client. */
  readonly accessToken: string;
}

/** Null where Discord does not vouch for the person in that instance. */
export type Identify = (code: string, instanceId: string) => Promise<Visitor | null>;

/** The link to the board from which the person has just opened the Activity here. It is given once. */
export async function takeLaunch(app: App, { userId, place }: Viewer): Promise<Link | null> {
  const launches = (await linksOf(app.database.sql, userId)).filter(({ launchedIn }) => launchedIn === place.channelId);
  if (launches.length === 0) return null;
  await app.database.write((sql) => endLinks(sql, launches));
  return launches[0].expiresAt > app.clock.now() ? launches[0] : null;
}

/** For an Activity that was opened from no board: the person's own running games, then the others in its channel. */
export async function gamesToOpen(app: App, viewer: Viewer): Promise<StoredMatch[]> {
  const games = [...(await runningGamesOf(app, viewer, viewer.userId)), ...(await runningGamesHere(app, viewer))];
  return [...new Map(games.map((game) => [game.id, game])).values()];
}
