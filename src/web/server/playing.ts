import type { App, Asker, StoredMatch } from '../../app/app.js';
import { linkToSequel, sequelOf } from '../../app/live/sequels.js';
import { askForHint } from '../../app/matches/computer.js';
import { rematch } from '../../app/matches/rematch.js';
import { act, type PlayerAction } from '../../app/matches/turns.js';
import { wordsIn } from '../../i18n/index.js';
import { isRefusal } from '../../rules/index.js';
import type { Guest } from './guest.js';
import type { Refusal } from './refusal.js';
import type { Room } from './room.js';

/** One guest's request, with all that it needs. */
export interface Errand {
  readonly app: App;
  readonly guest: Guest;
  readonly room: Room;
  readonly asker: Asker;
}

export async function doDeed(
  { app, asker, room }: Errand,
  stored: StoredMatch,
  deed: PlayerAction,
): Promise<Refusal | null> {
  const doing = act(app, asker, stored, deed);
  const [done] = await Promise.all([doing, room.follow(doing)]);
  return isRefusal(done) ? done : null;
}

export async function giveHint(
  { app, asker, guest }: Errand,
  stored: StoredMatch,
  turn: number,
): Promise<Refusal | null> {
  const asked = await askForHint(app, asker, stored, turn);
  if (isRefusal(asked)) return asked;
  const { acts, why } = await asked.search();
  guest.peer.send({ type: 'hint', turn, acts, why: wordsIn(guest.language).computer.why[why] });
  return null;
}

export async function askRematch({ app, asker }: Errand, stored: StoredMatch): Promise<Refusal | null> {
  const next = await rematch(app, asker, stored);
  return isRefusal(next) ? next : null;
}

export async function dropRematch({ app, asker }: Errand, stored: StoredMatch): Promise<Refusal | null> {
  const sequel = await sequelOf(app, asker.userId, stored);
  if (sequel.kind !== 'asked' && sequel.kind !== 'invited') return { refused: 'challenge-closed' };
  const closed = await act(app, asker, sequel.next, { type: sequel.kind === 'asked' ? 'cancel' : 'decline' });
  return isRefusal(closed) ? closed : null;
}

export async function moveOn({ app, guest }: Errand, stored: StoredMatch): Promise<Refusal | null> {
  const secret = await linkToSequel(app, guest.link, stored);
  if (secret === null) return { refused: 'game-over' };
  guest.peer.send({ type: 'moved', secret });
  return null;
}
