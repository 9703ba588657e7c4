import { noteTold } from '../../app/tournaments/news.js';
import { type FullTournament, loadFull, playerAt, type StoredTournament } from '../../app/tournaments/tournament.js';
import { freshNews, type News, type StoredEntrant } from '../../competition/index.js';
import type { Catalogue } from '../../i18n/index.js';
import { DAY, SECOND } from '../../match/index.js';
import { loadEntrants, loadTournament } from '../../store/tournaments.js';
import type { Chat } from '../chat.js';
import type { Display, Plan, Shown, Subject, Wanted } from '../posting/display.js';
import type { Message } from '../posting/message.js';
import { type Links, linksTo, namesIn, sharedWords } from './scene.js';
import { noticeMessage, pairingsIn, pairingsMessage, rollCallMessage } from './views/news.js';
import type { KnownNames } from './views/parts.js';
import { finalMessage } from './views/standings.js';

/** Pairings wait this long for the boards that they link to. Their ping cannot wait longer, since the clocks run. */
const LINK_PATIENCE_MS = 20 * SECOND;
const LOOK_AGAIN_MS = 200;
/** News that Discord refuses is tried ever more rarely for some days, and whenever someone uses the bot there. */
const RETRY = { firstMs: 2 * SECOND, growth: 3, longestMs: DAY, most: 14 };

const NEWS = { name: 'news', notes: {} };

export const newsOf = ({ id, place }: StoredTournament): Subject => ({ kind: NEWS, id, guildId: place.guildId });

export interface NewsFacts extends Links {
  /** It has news, of which the oldest is to be told. */
  readonly full: FullTournament;
  /** With those outside the field. */
  readonly entrants: readonly StoredEntrant[];
  readonly words: Catalogue;
  readonly names: KnownNames;
  readonly now: number;
}

interface NewsWanted extends Wanted {
  /** Null for the final standings, whose picture is drawn only when its turn comes. */
  readonly message: Message | null;
}

/** Those whom the news names without pinging them, and who would show as unknown users. */
function namedIn(full: FullTournament, news: News): string[] {
  if (news.kind === 'standings') return full.entrants.flatMap(({ player }) => player ?? []);
  const pairings = news.kind === 'pairings' ? pairingsIn(full, news) : [];
  return pairings
    .flatMap(({ matchId, first, second }) => (matchId || second === null ? [] : [first, second]))
    .flatMap((seed) => playerAt(full, seed) ?? []);
}

/** As much of the news as one message holds. */
function tell(facts: NewsFacts, news: News): { message: Message | null; rest: News | null } {
  const { words, full, entrants, now } = facts;
  switch (news.kind) {
    case 'pairings':
      return pairingsMessage(facts, news);
    case 'roll-call':
      return rollCallMessage(words, { tournament: full.tournament, entrants }, news, now);
    case 'standings':
      return { message: null, rest: null };
    default:
      return { message: noticeMessage(words, full, news), rest: null };
  }
}

/** The next message of a tournament's news. `needsPreparing` drops the oldest untold. */
export function planNews(facts: NewsFacts, { slots }: Shown): Plan<NewsWanted> {
  const { full, names, unshownForMs, now } = facts;
  const { place, newsPosted } = full.tournament;
  if (unshownForMs < LINK_PATIENCE_MS) return { wanted: [], againAt: now + LOOK_AGAIN_MS };
  const news = freshNews(full);
  const refused = slots.news?.refused;
  const { at = now, count = 0 } = refused?.summary.version === newsPosted ? refused : {};
  if (!news || count >= RETRY.most) return { wanted: [], needsPreparing: true };

  const told = tell(facts, news);
  const retryAt = at + Math.min(RETRY.longestMs, RETRY.firstMs * RETRY.growth ** (count - 1));
  const wanted: NewsWanted = {
    slot: 'news',
    place,
    // It carries what is left, so that a message whose answer was lost is accounted for as it was sent.
    summary: { version: newsPosted, detail: JSON.stringify(told.rest) },
    by: 'post',
    isFinal: true,
    evenIfRefused: count > 0 && retryAt <= now,
    thenEdit: namedIn(full, news).some((player) => !names.has(player)),
    message: told.message,
  };
  return { wanted: [wanted], againAt: count > 0 ? retryAt : undefined };
}

export const newsDisplay = (chat: Chat): Display<NewsFacts, object, NewsWanted> => ({
  kind: NEWS,
  async read(id) {
    const { app } = chat;
    const { sql } = app.database;
    const tournament = await loadTournament(sql, id);
    if (!tournament?.news.length) return null;
    const full = await loadFull(sql, tournament);
    const news = freshNews(full);
    return {
      full,
      entrants: await loadEntrants(sql, id),
      words: await sharedWords(app, tournament),
      names: await chat.names.learn(news ? namedIn(full, news) : []),
      ...(await linksTo(chat, news?.kind === 'pairings' ? pairingsIn(full, news) : [])),
      now: app.clock.now(),
    };
  },
  plan: planNews,
  prepare: ({ full: { tournament } }) =>
    chat.app.database.write((sql) => noteTold({ app: chat.app, sql }, tournament.id, tournament.newsPosted, null)),
  draw: async ({ words, full }, { message }, canAttach) =>
    message ?? finalMessage(words, full, await namesIn(chat, full), canAttach),
  async sent(sql, id, { summary }, isRefused) {
    const rest = JSON.parse(summary.detail ?? 'null') as News | null;
    if (!isRefused) await noteTold({ app: chat.app, sql }, id, summary.version, rest);
  },
});
