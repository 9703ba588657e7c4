import { createHash } from 'node:crypto';
import {
  type FullTournament,
  isOpen,
  isPairedIn,
  loadFull,
  placingsOf,
  rulesOf,
  type StoredPairing,
  type StoredTournament,
} from '../../app/tournaments/tournament.js';
import { MINUTE, SECOND } from '../../match/index.js';
import { loadTournament } from '../../store/tournaments.js';
import type { Display, Look, Subject, Wanted } from '../posting/display.js';
import type { Message } from '../posting/message.js';
import { linksTo, namesIn, sharedWords } from './scene.js';
import { signUpMessage } from './views/sign-up.js';
import { standingsMessage } from './views/standings.js';

const TOP_BOARDS = 3;
/** A link to a board that is not posted yet is looked at again, for so long and so often. */
const LINKS = { patienceMs: 5 * MINUTE, againMs: 2 * SECOND };

export const subjectOf = ({ id, place }: StoredTournament): Subject => ({
  display: EVENT_DISPLAY,
  id,
  guildId: place.guildId,
});

/** A message's first look. It is edited straight after, since only an edit can name people without pinging them. */
export const JUST_POSTED: Look = { version: 1, detail: 'new' };

/** A message is edited only when what it shows has changed. */
function lookOf(shown: unknown): Look {
  return { version: 1, detail: createHash('sha1').update(JSON.stringify(shown)).digest('base64url') };
}

/** The running games of the best-placed players. */
function topBoards(full: FullTournament): StoredPairing[] {
  const running = full.tournament.phase === 'running' ? full.pairings.filter(({ outcome }) => outcome === null) : [];
  const games = placingsOf(full).flatMap(({ seed }) => running.find((pairing) => isPairedIn(pairing, seed)) ?? []);
  return [...new Set(games)].slice(0, TOP_BOARDS);
}

/** A tournament in chat: its sign-up, and its one current standings message. */
export const EVENT_DISPLAY: Display = {
  kind: 'event',
  isSilent: true,

  async plan(chat, id, { slots }) {
    const { app } = chat;
    const tournament = await loadTournament(app.database.sql, id);
    if (!tournament) return null;
    const { place, phase, round, news } = tournament;
    const [full, words] = [await loadFull(app.database.sql, tournament), await sharedWords(app, tournament)];
    const wanted = (
      slot: string,
      shown: unknown,
      mayPost: boolean,
      draw: (canAttach: boolean) => Promise<Message>,
    ): Wanted => ({
      slot,
      place,
      look: slots[slot]?.message ? lookOf(shown) : JUST_POSTED,
      by: mayPost ? 'edit' : 'edit-only',
      draw,
    });

    const message = signUpMessage(words, full, app.clock.now());
    const signUp = wanted('sign-up', message, isOpen(tournament), async () => message);
    if (round === 0) return { wanted: [signUp] };

    const { links, unshownForMs } = await linksTo(app, topBoards(full));
    const view = { isLive: true, topBoards: [...links.values()] };
    const hasBracket = rulesOf(tournament).picture === 'bracket';
    const standings = wanted(
      'standings',
      [standingsMessage(words, full, view), hasBracket && full.pairings],
      // It goes under the first pairings.
      phase === 'running' && news.every(({ kind }) => kind !== 'pairings'),
      async (canAttach) =>
        standingsMessage(words, full, {
          ...view,
          pictureNames: hasBracket && canAttach ? await namesIn(chat, full) : undefined,
        }),
    );
    return {
      wanted: [signUp, standings],
      againAt: unshownForMs < LINKS.patienceMs ? app.clock.now() + LINKS.againMs : undefined,
    };
  },
};
