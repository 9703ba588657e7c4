import type { StoredMatch } from '../../app/app.js';
import { peoplePingedBy } from '../../app/lobby/pings.js';
import { playedByForecasts } from '../../app/matches/forecasts.js';
import { latestResultOf } from '../../app/matches/series.js';
import { turnShown } from '../../app/matches/timekeeping.js';
import { profilesOf } from '../../app/people/settings.js';
import { isPresent } from '../../app/presence.js';
import { isChallenge, peopleIn } from '../../match/index.js';
import { loadMatch } from '../../store/matches.js';
import type { Chat } from '../chat.js';
import type { Display } from '../posting/display.js';
import type { Message } from '../posting/message.js';
import { pickingOn } from './pickings.js';
import { type MatchFacts, type MatchWanted, planMatch } from './plan.js';
import { sharedScene } from './scene.js';
import { hasOwnThread, MATCH, type MatchNotes, subjectOf } from './subject.js';
import { moveToThread } from './threads.js';
import { type BoardOptions, matchMessage } from './views/board.js';
import { callingBoard, challengeMessage } from './views/challenge.js';
import { offerMessage, reminderMessage } from './views/notices.js';

async function isResultOwed({ app, poster }: Chat, id: string): Promise<boolean> {
  const stored = await loadMatch(app.database.sql, id);
  const board = stored && (await poster.shown(subjectOf(stored))).slots.board;
  return Boolean(stored && board && board.reached < stored.match.turn && !board.refused);
}

export async function factsOf(chat: Chat, stored: StoredMatch): Promise<MatchFacts> {
  const { app } = chat;
  const { id, match } = stored;
  const people = peopleIn(match);
  // Until both have acted, chat or a page may still be on its way from the game before.
  const lastId = match.actedAt.includes(null) ? match.rematchOf : null;
  const watched = lastId ? [id, lastId] : [id];
  const onLiveBoard: string[] = [];
  for (const player of people)
    for (const game of watched) if (await isPresent(app, game, player)) onLiveBoard.push(player);
  const isReported = hasOwnThread(stored) && match.phase === 'over' && match.terms.tournamentId === null;
  return {
    stored,
    profiles: await profilesOf(app, people),
    onLiveBoard,
    answers: await playedByForecasts(app, stored),
    pinged: await peoplePingedBy(app, stored),
    latest: isReported ? await latestResultOf(app.database.sql, stored) : undefined,
    isLastResultOwed: lastId !== null && (await isResultOwed(chat, lastId)),
    now: app.clock.now(),
  };
}

export async function drawMatch(
  chat: Chat,
  { stored, profiles, answers, latest, pinged }: MatchFacts,
  { slot, ping }: MatchWanted,
  canAttach: boolean,
  options: BoardOptions,
): Promise<Message> {
  const scene = { ...(await sharedScene(chat, stored, { profiles, answers })), canAttach };
  const { offer } = stored.match;
  if (slot === 'challenge')
    return { ...challengeMessage(scene, latest && (await sharedScene(chat, latest)), pinged), ping };
  if (slot === 'offer' && offer) return { ...offerMessage(scene, offer), ping };
  if (slot === 'board') return callingBoard(scene, matchMessage(scene, options), ping);
  const { slots } = await chat.poster.shown(subjectOf(stored));
  return { ...reminderMessage(scene, slots.board?.messageId ?? undefined), ping };
}

export const matchDisplay = (chat: Chat): Display<MatchFacts, MatchNotes, MatchWanted> => ({
  kind: MATCH,
  async read(id) {
    const stored = await loadMatch(chat.app.database.sql, id);
    return stored && factsOf(chat, stored);
  },
  plan: (facts, shown, userId) => planMatch(facts, shown, { by: 'mending', userId }),
  prepare: ({ stored }, { notes }) => moveToThread(chat, stored, notes),
  draw: (facts, wanted, canAttach) => drawMatch(chat, facts, wanted, canAttach, { picking: pickingOn(facts.stored) }),
  async sent(sql, id, { slot, summary }) {
    if (slot === 'board') await turnShown(chat.app, sql, id, summary.version);
  },
});

/** The message to link to for each of these games. */
export async function messageIdsOf({ poster }: Chat, games: readonly StoredMatch[]): Promise<Map<string, string>> {
  const ids = games.map(({ id }) => id);
  const shown = await poster.shownAll(MATCH, ids);
  return new Map(
    games.flatMap(({ id, match }) => {
      const messageId = shown.get(id)?.slots[isChallenge(match) ? 'challenge' : 'board']?.messageId;
      return messageId ? [[id, messageId] as const] : [];
    }),
  );
}
