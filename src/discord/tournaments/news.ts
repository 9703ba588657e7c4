import type { App } from '../../app/app.js';
import { ANSWER_GRACE_MS } from '../../app/matches/jobs.js';
import { changeTournament, scheduleFor, withTournament } from '../../app/tournaments/changes.js';
import { loadSheet, PAIRINGS_PAGE, type Sheet, type StoredPairing } from '../../app/tournaments/sheet.js';
import { SECOND } from '../../match/index.js';
import { loadMatch, type StoredMatch } from '../../store/matches.js';
import { loadTournament, type News } from '../../store/tournaments.js';

/** Pairings wait this long for the boards that they link to. Their ping cannot wait longer, since the clocks run. */
const LINK_PATIENCE_MS = 20 * SECOND;
const LOOK_AGAIN_MS = 200;

export function pairingsIn({ pairings }: Sheet, news: News): StoredPairing[] {
  if (news.kind !== 'pairings') return [];
  const start = news.page * PAIRINGS_PAGE;
  return pairings.filter(({ round }) => round === news.round).slice(start, start + PAIRINGS_PAGE);
}

/** Posts the oldest news, and comes back for the next. */
export async function postNews(app: App, id: string): Promise<void> {
  const { database, poster } = app;
  const tournament = await loadTournament(database.sql, id);
  if (!tournament || tournament.news.length === 0) return;
  const [news] = tournament.news;
  const sheet = await loadSheet(database.sql, tournament);
  const games: StoredMatch[] = [];
  for (const { matchId } of pairingsIn(sheet, news)) {
    const game = matchId && (await loadMatch(database.sql, matchId));
    if (game) games.push(game);
  }
  if (games.some(({ shownTurn, match }) => shownTurn === 0 && Date.now() - match.createdAt < LINK_PATIENCE_MS)) {
    return database.write((sql) => scheduleFor(sql, tournament, 'news', Date.now() + LOOK_AGAIN_MS), {
      durable: false,
    });
  }

  await poster.announce(sheet, news, games);
  await withTournament(app, id, async (sql, current) => {
    if (current.newsPosted !== tournament.newsPosted) return;
    await changeTournament(sql, current, { news: current.news.slice(1), newsPosted: current.newsPosted + 1 });
    if (current.news.length > 1) await scheduleFor(sql, current, 'news');
  });
}

/** Brings the sign-up message up to date, or posts it if the organiser's command went unanswered. */
export async function refreshSignUp(app: App, id: string): Promise<void> {
  const { database, poster } = app;
  const tournament = await loadTournament(database.sql, id);
  if (!tournament) return;
  const answeredBy = tournament.createdAt + ANSWER_GRACE_MS;
  if (!tournament.messageId && Date.now() < answeredBy) {
    return database.write((sql) => scheduleFor(sql, tournament, 'sign-up', Date.now() + LOOK_AGAIN_MS));
  }
  const messageId = await poster.showSignUp(await loadSheet(database.sql, tournament));
  if (messageId && messageId !== tournament.messageId) await recordSignUp(app, id, messageId);
}

export async function recordSignUp(app: App, id: string, messageId: string): Promise<void> {
  await withTournament(app, id, (sql, tournament) => changeTournament(sql, tournament, { messageId }));
}
