import {
  type FullTournament,
  placingsOf,
  playerAt,
  type StoredTournament,
} from '../../../app/tournaments/tournament.js';
import {
  isCheckingIn,
  type News,
  type Occasion,
  rulesOf,
  type StoredEntrant,
  type StoredPairing,
  whyNoEntry,
} from '../../../competition/index.js';
import type { Catalogue } from '../../../i18n/index.js';
import { isPerson } from '../../../match/index.js';
import { mentionOf } from '../../play/views/scene.js';
import { dotted, lines, type Message, relativeTime, rowsOf, small, verbatim } from '../../posting/message.js';
import { countThatFits, type KnownNames, listPlayers, showUpNote, titleOf } from './parts.js';
import { checkInButton } from './sign-up.js';

/** As much of some news as one message holds, and what is left of it. */
export interface NewsMessage {
  readonly message: Message;
  readonly rest: News | null;
}

export type PairingNews = Extract<News, { kind: 'pairings' }>;

/** More are hard to find oneself in, and would wait longer for their boards. */
const MOST_PAIRINGS = 16;

/** Those that its next message may hold. */
export function pairingsIn({ pairings }: FullTournament, { boards }: PairingNews): StoredPairing[] {
  return boards
    .slice(0, MOST_PAIRINGS)
    .flatMap(([round, board]) => pairings.find((pairing) => pairing.round === round && pairing.board === board) ?? []);
}

export interface PairingScene {
  readonly words: Catalogue;
  readonly full: FullTournament;
  /** By game id. */
  readonly links: ReadonlyMap<string, string>;
  readonly names: KnownNames;
}

/** A pairing's line, and who is called by it. A leaver is not, and so is named. */
function pairingLine(
  { words, full, links, names }: PairingScene,
  pairing: StoredPairing,
): [string, ...(string | null)[]] {
  const say = words.tournaments;
  const { byeScores, eliminates, pace } = rulesOf(full.tournament);
  const { games } = full.tournament;
  const { matchId, outcome } = pairing;
  const seeds =
    !matchId && outcome === 'second-by-forfeit' ? [pairing.second, pairing.first] : [pairing.first, pairing.second];
  const players = seeds.map((seed) => playerAt(full, seed));
  const [first, second] = players.map((player) => mentionOf(words, player));
  const number = pace === 'rounds' ? `**${pairing.board}.** ` : '';
  if (matchId) return [dotted(`${number}${words.games.versus(first, second)}`, links.get(matchId)), ...players];
  if (outcome === 'double-forfeit') return [''];
  if (pairing.second === null) {
    const scored = games > 1 ? say.byes.points(first, games) : say.byes.point(first);
    return [byeScores ? scored : say.byes[eliminates ? 'through' : 'rest'](first), players[0]];
  }
  const name = names.get(players[1] ?? '');
  const isStruck = placingsOf(full).some(({ seed, note }) => seed === seeds[1] && note === 'struck');
  return [dotted((isStruck ? say.noOpponent : say.forfeit)(first, second), name && verbatim(name)), players[0]];
}

export function pairingsMessage(scene: PairingScene, news: PairingNews): NewsMessage {
  const { words, full } = scene;
  const say = words.tournaments;
  const { tournament } = full;
  const hasRounds = rulesOf(tournament).pace === 'rounds';
  const pairings = pairingsIn(full, news);
  const rows = pairings.map((pairing) => pairingLine(scene, pairing));
  const [[round]] = news.boards;
  const title = titleOf(words, tournament);
  const head = {
    'new-round': lines(title, say.roundBegun(round, tournament.rounds ?? round)),
    fixtures: lines(title, say.leagueBegun),
    'next-games': lines(title, say.nextGames),
    'same-round': hasRounds && say.roundContinued(round),
  }[news.of];
  const textOf = (count: number): string =>
    lines(
      head,
      ...rows.slice(0, count).map(([line]) => line),
      news.of === 'next-games' && rulesOf(tournament).eliminates && small(say.decider),
      news.of === 'new-round' && showUpNote(words, tournament),
    );
  const count = countThatFits(rows.length, textOf);
  return {
    message: {
      content: textOf(count),
      ping: rows.slice(0, count).flatMap(([, ...players]) => players.filter(isPerson)),
    },
    rest: count < news.boards.length ? { ...news, of: 'same-round', boards: news.boards.slice(count) } : null,
  };
}

function occasionText({ tournaments: say }: Catalogue, tournament: StoredTournament, occasion: Occasion): string {
  const { startsAt, cutShort } = tournament;
  const when = relativeTime(startsAt ?? 0);
  return {
    reminder: say.reminder(when),
    postponed: say.postponed(when),
    'left-out': say.leftOut,
    'called-off': lines(say.phases.cancelled, cutShort && say.cutShort[cutShort]),
    'league-begun': say.leagueBegun,
  }[occasion];
}

/** `entrants` include those outside the field. */
export function rollCallMessage(
  words: Catalogue,
  { tournament, entrants }: { tournament: StoredTournament; entrants: readonly StoredEntrant[] },
  news: Extract<News, { kind: 'roll-call' }>,
  now: number,
): NewsMessage {
  const { occasion, afterSeed } = news;
  const called = entrants.filter(
    ({ seed, status }) => seed > afterSeed && status === (occasion === 'left-out' ? 'left-out' : 'playing'),
  );
  const isChecking = isCheckingIn(tournament, now);
  const head = lines(
    titleOf(words, tournament),
    occasionText(words, tournament, occasion),
    isChecking && words.tournaments.checkInOpen,
  );
  const textOf = (count: number): string => lines(head, listPlayers(words, called.slice(0, count), count));
  const count = countThatFits(called.length, textOf);
  return {
    message: {
      content: textOf(count),
      rows: rowsOf([isChecking && checkInButton(words, tournament.id)]),
      ping: called.slice(0, count).flatMap(({ player }) => player ?? []),
    },
    rest: count < called.length ? { ...news, afterSeed: called[count - 1].seed } : null,
  };
}

export function noticeMessage(
  words: Catalogue,
  full: FullTournament,
  news: Extract<News, { kind: 'notice' | 'absent' }>,
): Message {
  const say = words.tournaments;
  const title = titleOf(words, full.tournament);
  if (news.kind === 'notice') return { content: lines(title, say.notices[news.notice]) };
  const player = playerAt(full, news.seed);
  const absent = rulesOf(full.tournament).absencesToWithdraw > 1 ? say.absent : say.absentOnce;
  const own = full.entrants.find(({ seed }) => seed === news.seed);
  return {
    content: lines(title, absent(mentionOf(words, player)), !whyNoEntry(full, own) && say.comeBack),
    ping: [player].filter(isPerson),
  };
}
