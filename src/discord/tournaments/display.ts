import { createHash } from 'node:crypto';
import { type FullTournament, loadFull, placingsOf, type StoredTournament } from '../../app/tournaments/tournament.js';
import { isOpen, isPairedIn, rulesOf, type StoredPairing } from '../../competition/index.js';
import type { Catalogue } from '../../i18n/index.js';
import { MINUTE, SECOND } from '../../match/index.js';
import { loadTournament } from '../../store/tournaments.js';
import type { Chat } from '../chat.js';
import type { Display, Plan, Shown, Subject, Summary, Wanted } from '../posting/display.js';
import type { Message } from '../posting/message.js';
import { type Links, linksTo, namesIn, sharedWords } from './scene.js';
import type { KnownNames } from './views/parts.js';
import { signUpMessage } from './views/sign-up.js';
import { standingsMessage } from './views/standings.js';

const TOP_BOARDS = 3;
/** A link to a board that is not posted yet is looked at again, for so long and so often. */
const LINKS = { patienceMs: 5 * MINUTE, againMs: 2 * SECOND };

const EVENT = { name: 'event', notes: {} };

export const subjectOf = ({ id, place }: StoredTournament): Subject => ({ kind: EVENT, id, guildId: place.guildId });

/** A message's first summary. It is edited straight after, since only an edit can name people without pinging them. */
export const JUST_POSTED: Summary = { version: 1, detail: 'new' };

/** A message is edited only when what it shows has changed. */
function summaryOf(shown: unknown): Summary {
  return { version: 1, detail: createHash('sha1').update(JSON.stringify(shown)).digest('base64url') };
}

/** The running games of the best-placed players. */
function topBoards(full: FullTournament): StoredPairing[] {
  const running = full.tournament.phase === 'running' ? full.pairings.filter(({ outcome }) => outcome === null) : [];
  const games = placingsOf(full).flatMap(({ seed }) => running.find((pairing) => isPairedIn(pairing, seed)) ?? []);
  return [...new Set(games)].slice(0, TOP_BOARDS);
}

export interface EventFacts extends Links {
  readonly full: FullTournament;
  readonly words: Catalogue;
  readonly now: number;
}

const hasBracket = ({ tournament }: FullTournament): boolean => rulesOf(tournament).picture === 'bracket';

const standingsOf = ({ words, full, links }: EventFacts, pictureNames?: KnownNames): Message =>
  standingsMessage(words, full, { isLive: true, topBoards: [...links.values()], pictureNames });

/** What should stand in chat for a tournament: its sign-up, and its one current standings message. */
export function planEvent(facts: EventFacts, { slots }: Shown): Plan {
  const { full, words, unshownForMs, now } = facts;
  const { place, phase, round, news } = full.tournament;
  const wanted = (slot: string, contents: unknown, mayPost: boolean): Wanted => ({
    slot,
    place,
    summary: slots[slot]?.messageId ? summaryOf(contents) : JUST_POSTED,
    by: mayPost ? 'edit' : 'edit-only',
  });
  const signUp = wanted('sign-up', signUpMessage(words, full, now), isOpen(full.tournament));
  if (round === 0) return { wanted: [signUp] };

  // The standings go under the first pairings.
  const mayPost = phase === 'running' && news.every(({ kind }) => kind !== 'pairings');
  return {
    wanted: [signUp, wanted('standings', [standingsOf(facts), hasBracket(full) && full.pairings], mayPost)],
    againAt: unshownForMs < LINKS.patienceMs ? now + LINKS.againMs : undefined,
  };
}

export const eventDisplay = (chat: Chat): Display<EventFacts> => ({
  kind: EVENT,
  isSilent: true,
  async read(id) {
    const { app } = chat;
    const tournament = await loadTournament(app.database.sql, id);
    if (!tournament) return null;
    const full = await loadFull(app.database.sql, tournament);
    const links = await linksTo(chat, topBoards(full));
    return { full, ...links, words: await sharedWords(app, tournament), now: app.clock.now() };
  },
  plan: planEvent,
  async draw(facts, { slot }, canAttach) {
    const { words, full, now } = facts;
    if (slot === 'sign-up') return signUpMessage(words, full, now);
    return standingsOf(facts, hasBracket(full) && canAttach ? await namesIn(chat, full) : undefined);
  },
});
