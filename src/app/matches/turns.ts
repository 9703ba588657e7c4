import { type Action, gameIn, isAgainstComputer, type PlayerId, step } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import type { StoredMatch } from '../../store/matches.js';
import type { App, Asker, Viewer } from '../app.js';
import { checkFairPlay, type FairPlayRefusal } from '../study/fair-play.js';
import { type CommitRefusal, commit } from './commit.js';
import { judge } from './outages.js';

type WithoutPlayer<Each> = Each extends { readonly player: PlayerId } ? Omit<Each, 'player'> : never;

/** What a person may do in a match. Accepting a challenge has a use case of its own, with its limit. */
export type PlayerAction =
  | WithoutPlayer<Extract<Action, { type: 'play' | 'offer' | 'answer' }>>
  | { readonly type: 'decline' | 'cancel' | 'resign' | 'ready' };

/** The computer's reply is advice. It is the move that is refused, so that the game never waits for a reply in vain. */
async function checkReply(
  app: App,
  player: PlayerId,
  { match }: StoredMatch,
  action: PlayerAction,
): Promise<FairPlayRefusal | null> {
  if (!isAgainstComputer(match.terms) || action.type !== 'play') return null;
  const next = step(match, { ...action, player }, match.clock.since);
  return isRefusal(next) || next.outcome ? null : checkFairPlay(app, player, gameIn(next).position.moves);
}

/** Whatever else `action` holds, it is done as the asker and nobody else. */
export async function act(
  app: App,
  asker: Asker,
  stored: StoredMatch,
  action: PlayerAction,
): Promise<StoredMatch | CommitRefusal | FairPlayRefusal> {
  const player = asker.userId;
  // Against the computer a move holds only for the position that was checked.
  const pinned =
    action.type === 'play' && isAgainstComputer(stored.match.terms)
      ? { ...action, turn: action.turn ?? stored.match.turn }
      : action;
  return (await checkReply(app, player, stored, action)) ?? commit(app, stored, { ...pinned, player }, asker.origin);
}

/** Why the asker may not act on the board of `turn`, or null where they may. */
export async function checkTurn(
  app: App,
  { userId }: Viewer,
  stored: StoredMatch,
  turn?: number,
): Promise<CommitRefusal | null> {
  const tried = await judge(app, app.database.sql, stored, { type: 'play', player: userId, acts: [], turn });
  if (!isRefusal(tried)) return null;
  if (tried.refused === 'too-late') await commit(app, stored, { type: 'tick' });
  return tried;
}
