import { scheduleFor } from '../../app/tournaments/changes.js';
import { noteTold } from '../../app/tournaments/news.js';
import { type FullTournament, loadFull, type News, playerAt } from '../../app/tournaments/tournament.js';
import { SECOND } from '../../match/index.js';
import { loadEntrants, loadTournament } from '../../store/tournaments.js';
import type { Chat } from '../chat.js';
import type { Wanted } from '../posting/display.js';
import { linksTo, namesIn, sharedWords } from './scene.js';
import { noticeMessage, pairingsIn, pairingsTold, rollCallTold, type Told } from './views/news.js';
import { finalMessage } from './views/standings.js';

/** Pairings wait this long for the boards that they link to. Their ping cannot wait longer, since the clocks run. */
const LINK_PATIENCE_MS = 20 * SECOND;
const LOOK_AGAIN_MS = 200;

interface Post {
  readonly draw: Wanted['draw'];
  readonly rest: News | null;
  /** Someone whom it does not ping could not be named in time, and would show as an unknown user. */
  readonly lacksNames?: boolean;
}

const postOf = (told: Told | null): Post | 'stale' =>
  told ? { draw: async () => told.message, rest: told.rest } : 'stale';

async function prepare(chat: Chat, full: FullTournament, news: News): Promise<Post | 'stale' | 'not-yet'> {
  const { app } = chat;
  const { tournament } = full;
  const words = await sharedWords(app, tournament);
  switch (news.kind) {
    case 'pairings': {
      const pairings = pairingsIn(full, news);
      const { links, unshownForMs } = await linksTo(app, pairings);
      if (unshownForMs < LINK_PATIENCE_MS) return 'not-yet';
      const unplayed = pairings.flatMap(({ matchId, first, second }) =>
        matchId || second === null ? [] : [first, second],
      );
      const players = unplayed.flatMap((seed) => playerAt(full, seed) ?? []);
      const names = await chat.names.learn(players);
      const { message, rest } = pairingsTold({ words, full, links, names }, news);
      return { draw: async () => message, rest, lacksNames: players.some((player) => !names.has(player)) };
    }
    case 'roll-call': {
      const entrants = await loadEntrants(app.database.sql, tournament.id);
      return postOf(rollCallTold(words, { tournament, entrants }, news, app.clock.now()));
    }
    case 'standings': {
      // Before the end, the one standings message shows them.
      if (!tournament.final) return 'stale';
      const names = await namesIn(chat, full);
      return {
        draw: async (canAttach) => finalMessage(words, full, await namesIn(chat, full), canAttach),
        rest: null,
        lacksNames: full.entrants.some(({ player }) => player !== null && !names.has(player)),
      };
    }
    default:
      return postOf({ message: noticeMessage(words, full, news), rest: null });
  }
}

/** Posts one message of the oldest news. Noting that brings it back for the next. */
export async function postNews(chat: Chat, id: string): Promise<void> {
  const { app, sender } = chat;
  const { database } = app;
  const tournament = await loadTournament(database.sql, id);
  if (!tournament || tournament.news.length === 0) return;
  const { place, news, newsPosted } = tournament;
  const post = await prepare(chat, await loadFull(database.sql, tournament), news[0]);
  if (post === 'not-yet') {
    return database.write((sql) => scheduleFor(sql, tournament, 'news', app.clock.now() + LOOK_AGAIN_MS), {
      durable: false,
    });
  }
  if (post !== 'stale') {
    const { channelId } = place;
    const posted = await chat.requests.inTurn(`post ${channelId}`, 'board', () =>
      sender.post(place, post.draw, `${id}-news-${newsPosted}`),
    );
    // An edit may mention anyone, since it pings nobody.
    if (post.lacksNames && posted !== 'refused') {
      await chat.requests.inTurn(`edit ${channelId}`, 'reminder', () => sender.edit(posted.message, place, post.draw));
    }
  }
  await noteTold(app, tournament, post === 'stale' ? null : post.rest);
}
