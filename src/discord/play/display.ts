import type { App, StoredMatch } from '../../app/app.js';
import { latestResultOf } from '../../app/matches/series.js';
import { flagTimeOf, turnShown } from '../../app/matches/timekeeping.js';
import { profilesOf } from '../../app/people/settings.js';
import { isPresent } from '../../app/presence.js';
import { actingPlayer, isAgainstComputer, isPerson, type Match, MINUTE, type Offer } from '../../match/index.js';
import { loadPostings } from '../../store/chat/postings.js';
import { loadMatch } from '../../store/matches.js';
import type { Chat } from '../chat.js';
import type { Display, Look, Plan, Posting, Subject, Wanted } from '../posting/display.js';
import { needsMending } from '../posting/ledger.js';
import type { Message } from '../posting/message.js';
import { needsV2 } from '../posting/payload.js';
import { pickingOn } from './pickings.js';
import { sharedScene, thoseAway, toThoseAway } from './scene.js';
import { moveToThread } from './threads.js';
import { matchMessage, pingsFor } from './views/board.js';
import { challengeMessage } from './views/challenge.js';
import { offerMessage, reminderMessage } from './views/notices.js';
import { hasOwnThread, type MatchScene } from './views/scene.js';

/** Someone who was not pinged, since they seemed to be watching, is pinged if they have not acted by then. */
const NUDGE_AFTER_MS = 3 * MINUTE;

export const subjectOf = ({ id, place }: Pick<StoredMatch, 'id' | 'place'>): Subject => ({
  display: MATCH_DISPLAY,
  id,
  guildId: place.guildId,
});

export const isChallenge = ({ phase }: Match): boolean => phase === 'challenge' || phase === 'closed';

/** A game in a thread adds a link to it, and then each `latest` result there. */
export function challengeLook(stored: StoredMatch, latest?: StoredMatch): Look {
  if (!hasOwnThread(stored)) return { version: stored.match.phase === 'challenge' ? 1 : 2 };
  return { version: 3, detail: latest && `${latest.id} ${latest.match.turn}` };
}

export function boardLook(stored: StoredMatch, now: number): Look {
  return {
    version: stored.match.turn,
    deadline: !isAgainstComputer(stored.match.terms) ? flagTimeOf(stored, now) : null,
  };
}

export const offerLook = ({ turn, kind, seat }: Offer): Look => ({ version: turn, detail: `${kind} ${seat}` });

/** The message to link to for each of these games. */
export async function messageIdsOf({ database }: App, games: readonly StoredMatch[]): Promise<Map<string, string>> {
  const postings = await loadPostings(
    database.sql,
    MATCH_DISPLAY.kind,
    games.map(({ id }) => id),
  );
  return new Map(
    games.flatMap(({ id, match }) => {
      const message = postings.get(id)?.slots[isChallenge(match) ? 'challenge' : 'board']?.message;
      return message ? [[id, message.id] as const] : [];
    }),
  );
}

function drawing(chat: Chat, stored: StoredMatch, view: (scene: MatchScene) => Message): Wanted['draw'] {
  return async (canAttach) => toThoseAway(chat.app, stored, view({ ...(await sharedScene(chat, stored)), canAttach }));
}

async function wantedChallenge(chat: Chat, stored: StoredMatch): Promise<Wanted> {
  const { match, place, parentId } = stored;
  const isInThread = hasOwnThread(stored);
  const isReported = isInThread && match.phase === 'over' && match.terms.tournamentId === null;
  const latest = isReported ? await latestResultOf(chat.app.database.sql, stored) : undefined;
  const latestScene = latest && (await sharedScene(chat, latest));
  return {
    slot: 'challenge',
    place: isInThread && parentId ? { ...place, channelId: parentId } : place,
    look: challengeLook(stored, latest),
    // A game against the computer has no challenge, but one in a thread needs its line in the channel.
    by: match.phase === 'challenge' || (isInThread && isAgainstComputer(match.terms)) ? 'edit' : 'edit-only',
    draw: drawing(chat, stored, (scene) => challengeMessage(scene, latestScene)),
  };
}

async function wantedBoard(
  chat: Chat,
  stored: StoredMatch,
  { slots, notes }: Posting,
  callerId?: string,
): Promise<Wanted> {
  const { match, place } = stored;
  const look = boardLook(stored, chat.app.clock.now());
  const wanted = { slot: 'board', place, look };
  if (!needsMending(slots.board, look)) return { ...wanted, by: 'edit', draw: drawing(chat, stored, matchMessage) };

  const scene = await sharedScene(chat, stored);
  // A board that is only put right, or posted again, calls nobody twice.
  const isCalled = (slots.board?.pinged ?? 0) >= match.turn;
  const ping = isCalled ? [] : await thoseAway(chat.app, stored, pingsFor(scene, callerId));
  const board = (canAttach: boolean): Message => matchMessage({ ...scene, canAttach }, { picking: pickingOn(stored) });
  const isFollowing = (match.phase === 'running' && isAgainstComputer(match.terms)) || notes.quietTurn === match.turn;
  return {
    ...wanted,
    by: ping.length === 0 && isFollowing && notes.redrawnTurn !== match.turn ? 'edit' : 'post',
    // The board as text is the longest, and costs no picture.
    mayBeV2: needsV2(board(false)),
    draw: async (canAttach) => ({ ...board(canAttach), ping }),
  };
}

/** The turn's latest reminder, or else the nudge, once that is due. */
async function planReminder(
  chat: Chat,
  stored: StoredMatch,
  { slots: { board, reminder }, notes }: Posting,
): Promise<Plan> {
  const { id, match, place } = stored;
  const player = actingPlayer(match);
  const none = { wanted: [], unwanted: ['reminder'] };
  if (!isPerson(player) || isAgainstComputer(match.terms) || board?.reached !== match.turn) return none;

  const count = notes.remindedTurn === match.turn ? (notes.reminders ?? 0) : 0;
  const isCalled = reminder?.look?.version === match.turn;
  if (count === 0) {
    if (isCalled) return { wanted: [] };
    if (board.pinged >= match.turn) return none;
    const dueAt = board.reachedAt + NUDGE_AFTER_MS;
    if (dueAt > chat.app.clock.now()) return { ...none, againAt: dueAt };
    if (await isPresent(chat.app, id, player)) return { ...none, againAt: chat.app.clock.now() + NUDGE_AFTER_MS };
  }
  const [{ settings }] = await profilesOf(chat.app, [player]);
  if (!settings.reminders) return none;
  const draw = drawing(chat, stored, (scene) => reminderMessage(scene, board.message?.id));
  return {
    wanted: [
      {
        slot: 'reminder',
        place,
        look: { version: match.turn, detail: String(count) },
        by: 'post',
        lane: 'reminder',
        draw,
      },
    ],
  };
}

/** A match in chat: its challenge, its one board, its open offer and its latest reminder. */
export const MATCH_DISPLAY: Display = {
  kind: 'show',

  async plan(chat, id, posting, callerId) {
    const read = await loadMatch(chat.app.database.sql, id);
    if (!read) return null;
    const stored =
      read.wantsThread && !isChallenge(read.match) ? await moveToThread(chat, subjectOf(read), read, posting) : read;
    const { match, place } = stored;
    const challenge = await wantedChallenge(chat, stored);
    if (isChallenge(match)) return { wanted: [challenge] };

    const { offer } = match;
    const offers: Wanted[] = offer
      ? [
          {
            slot: 'offer',
            place,
            look: offerLook(offer),
            by: 'post',
            draw: drawing(chat, stored, (scene) => offerMessage(scene, offer)),
          },
        ]
      : [];
    const reminder = await planReminder(chat, stored, posting);
    return {
      wanted: [await wantedBoard(chat, stored, posting, callerId), ...offers, challenge, ...reminder.wanted],
      unwanted: [...(offer ? [] : ['offer']), ...(reminder.unwanted ?? [])],
      againAt: reminder.againAt,
    };
  },

  async shown(app, sql, id, slot, { version }) {
    if (slot === 'board') await turnShown(app, sql, id, version);
  },
};
