import { seatOf } from '../../match/index.js';
import type { App, Asker, StoredMatch, Viewer } from '../app.js';
import { isPlayedIn } from '../matches/lookup.js';
import { checkPace, type PaceRefusal } from '../pace.js';

export interface ShareRefusal {
  readonly refused: 'players-share';
}

/** Whether all who are in the viewer's place may see this finished game anyway. */
export function isKnownHere(game: StoredMatch, { place }: Viewer): boolean {
  return place.guildId === null ? isPlayedIn(game, place.channelId) : game.place.guildId === place.guildId;
}

export function checkMayShare(viewer: Viewer, game: StoredMatch | null): ShareRefusal | null {
  const may = !game || isKnownHere(game, viewer) || seatOf(game.match, viewer.userId) !== null;
  return may ? null : { refused: 'players-share' };
}

/** Counts one thing shown to the asker's channel, about a game played here or about none, unless they may not show it. */
export function claimShare(app: App, asker: Asker, game: StoredMatch | null): ShareRefusal | PaceRefusal | null {
  return checkMayShare(asker, game) ?? checkPace(app, asker.userId, 'shares');
}
