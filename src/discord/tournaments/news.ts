import { changeTournament, scheduleFor, withTournament } from '../../app/tournaments/changes.js';
import { loadSheet, pairingsIn } from '../../app/tournaments/sheet.js';
import { wordsIn } from '../../i18n/index.js';
import { SECOND } from '../../match/index.js';
import { loadPosting } from '../../store/chat/postings.js';
import { loadMatch, type StoredMatch } from '../../store/matches.js';
import { loadTournament } from '../../store/tournaments.js';
import type { Chat } from '../chat.js';
import { ANSWER_GRACE_MS } from '../interactions/webhook.js';
import { messageIdsOf } from '../play/display.js';
import type { Display } from '../posting/display.js';
import type { Message } from '../posting/message.js';
import { newsMessage, signUpMessage } from './views/tournament.js';

/** Pairings wait this long for the boards that they link to. Their ping cannot wait longer, since the clocks run. */
const LINK_PATIENCE_MS = 20 * SECOND;
const LOOK_AGAIN_MS = 200;

/** Posts the oldest news, and comes back for the next. */
export async function postNews({ app, sender }: Chat, id: string): Promise<void> {
  const { database } = app;
  const tournament = await loadTournament(database.sql, id);
  if (!tournament || tournament.news.length === 0) return;
  const [news] = tournament.news;
  const sheet = await loadSheet(database.sql, tournament);
  const games: StoredMatch[] = [];
  for (const { matchId } of pairingsIn(sheet, news)) {
    const game = matchId && (await loadMatch(database.sql, matchId));
    if (game) games.push(game);
  }
  const boards = await messageIdsOf(app, games);
  if (games.some(({ id, match }) => !boards.has(id) && Date.now() - match.createdAt < LINK_PATIENCE_MS)) {
    return database.write((sql) => scheduleFor(sql, tournament, 'news', Date.now() + LOOK_AGAIN_MS), {
      durable: false,
    });
  }

  const { place, newsPosted } = tournament;
  const message = newsMessage(wordsIn(place.language), sheet, news, games, boards);
  await sender.inTurn(`post ${place.channelId}`, 'board', () =>
    sender.post(place, async () => message, `${id}-news-${newsPosted}`),
  );
  await withTournament(app, id, async (sql, current) => {
    if (current.newsPosted !== tournament.newsPosted) return;
    await changeTournament(app, sql, current, { news: current.news.slice(1), newsPosted: current.newsPosted + 1 });
    if (current.news.length > 1) await scheduleFor(sql, current, 'news');
  });
}

/** Brings the sign-up message up to date, or posts it if the organiser's command went unanswered. */
export async function refreshSignUp({ app, sender }: Chat, id: string): Promise<void> {
  const { database } = app;
  const tournament = await loadTournament(database.sql, id);
  if (!tournament) return;
  const { place, messageId } = tournament;
  const message = signUpMessage(wordsIn(place.language), await loadSheet(database.sql, tournament));
  const draw = async (): Promise<Message> => message;
  if (messageId) {
    await sender.inTurn(`edit ${place.channelId}`, 'board', () =>
      sender.edit({ id: messageId, channelId: place.channelId }, place, draw),
    );
    return;
  }
  const posting = await loadPosting(database.sql, { kind: SIGN_UP.kind, subject: id });
  const answered = posting.slots['sign-up']?.message;
  if (!answered && Date.now() < tournament.createdAt + ANSWER_GRACE_MS)
    return database.write((sql) => scheduleFor(sql, tournament, 'sign-up', Date.now() + LOOK_AGAIN_MS));
  const posted = answered
    ? { message: answered }
    : await sender.inTurn(`post ${place.channelId}`, 'board', () => sender.post(place, draw, `${id}-sign-up`));
  if (posted === 'refused') return;
  await withTournament(app, id, async (sql, current) => {
    await changeTournament(app, sql, current, { messageId: posted.message.id });
    await scheduleFor(sql, current, 'sign-up');
  });
}

export const SIGN_UP: Display = { kind: 'event', plan: async () => ({ wanted: [] }) };
