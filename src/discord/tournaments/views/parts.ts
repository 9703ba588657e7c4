import { channelMention, TimestampStyles, time } from 'discord.js';
import type { StoredMatch } from '../../../app/app.js';
import {
  type FullTournament,
  type Placing,
  playerAt,
  type StoredTournament,
} from '../../../app/tournaments/tournament.js';
import { localDate, rulesOf } from '../../../competition/index.js';
import type { Catalogue } from '../../../i18n/index.js';
import { isSlow } from '../../../match/index.js';
import { linkTo, mentionOf } from '../../play/views/scene.js';
import {
  type Button,
  code,
  dotted,
  LONGEST_CONTENT,
  lines,
  type Message,
  relativeTime,
  rowsOf,
  small,
  verbatim,
} from '../../posting/message.js';

/** Display names, by user id, where they are known. */
export type KnownNames = ReadonlyMap<string, string>;

/** The most of `count` items for which `write` fits in one message. It is at least one, where there is one. */
export function countThatFits(count: number, write: (count: number) => string): number {
  let fitting = Math.min(count, 1);
  while (fitting < count && write(fitting + 1).length <= LONGEST_CONTENT) fitting++;
  return fitting;
}

/** A question, and a line and a button for each choice that fits. */
export function choiceMessage(question: string, choices: readonly { line: string; button: Button }[]): Message {
  const textOf = (count: number): string => lines(question, ...choices.slice(0, count).map(({ line }) => line));
  const count = countThatFits(choices.length, textOf);
  return { content: textOf(count), rows: rowsOf(choices.slice(0, count).map(({ button }) => button)) };
}

/** The rows from `from` up to `to`. Its number counts from 0. */
export interface Page {
  readonly from: number;
  readonly to: number;
  readonly number: number;
  readonly hasNext: boolean;
}

/** The wanted page, or else the last. A page holds as many rows as `write` can fit in a message, up to `most`. */
export function pageOf(
  rows: readonly string[],
  most: number,
  write: (rows: readonly string[]) => string,
  wanted: number,
): Page {
  for (let [from, number] = [0, 0]; ; number++) {
    const to =
      from + countThatFits(Math.min(most, rows.length - from), (count) => write(rows.slice(from, from + count)));
    if (number === wanted || to === rows.length) return { from, to, number, hasNext: to < rows.length };
    from = to;
  }
}

export function titleOf(words: Catalogue, { id, name }: StoredTournament): string {
  return `🏆 ${dotted(name && verbatim(name), `**${words.tournaments.numbered(code(id))}**`)}`;
}

/** For files and pictures, where Discord's own codes would show as ids. A server's emoji leaves its name. */
export function plainTitleOf(words: Catalogue, { id, name }: StoredTournament): string {
  const plain = name?.replace(/<(?:a?(:\w+:)|@[!&]?|#)\d+>/g, '$1').trim();
  return plain || words.tournaments.numbered(id);
}

/** For files and pictures. It is never an id. */
export function nameAt(words: Catalogue, full: FullTournament, names: KnownNames, seed: number): string {
  const player = playerAt(full, seed);
  return player === null ? words.names.anonymous : (names.get(player) ?? words.tournaments.seedNumber(seed));
}

/** Keeps a name that reads from right to left from turning the sentence around it. */
export const isolated = (name: string): string => `\u2068${name.replace(/[\u2066-\u2069]/g, '')}\u2069`;

/** What a row's numbers do not show. */
export function notesOn({ tournaments: say }: Catalogue, { status, note }: Placing): (string | false | null)[] {
  return [(status === 'withdrawn' || status === 'removed') && say.statuses[status], note && say.notes[note]];
}

export function listPlayers(words: Catalogue, players: readonly { player: string | null }[], most: number): string {
  const named = words.names.list(players.slice(0, most).map(({ player }) => mentionOf(words, player)));
  return players.length > most ? words.tournaments.andMore(named, players.length - most) : named;
}

/** The moment that a tournament goes by: its end, or until then its start. */
export const datedAt = ({ final, startsAt, createdAt }: StoredTournament): number => final?.at ?? startsAt ?? createdAt;

/** As `2027-01-31`, by the organiser's clocks. */
export const dayOf = ({ zone, series }: StoredTournament, at: number): string =>
  localDate(at, zone ?? series?.zone ?? 'UTC');

export const dateOf = (at: number): string => time(new Date(at), TimestampStyles.LongDate);

export const momentOf = (at: number): string =>
  `${time(new Date(at), TimestampStyles.LongDateTime)} (${relativeTime(at)})`;

export function stageOf({ tournaments: say }: Catalogue, { phase, pausedAt }: StoredTournament): string {
  return say.stages[pausedAt === null ? phase : 'paused'];
}

/** To the game's thread, or else to its board. */
export function gameLink(game: StoredMatch, boardId: string | undefined): string {
  return game.parentId ? channelMention(game.place.channelId) : `[${code(game.id)}](${linkTo(game.place, boardId)})`;
}

export function showUpNote({ tournaments: say }: Catalogue, tournament: StoredTournament): string | false {
  return (
    !isSlow(tournament.terms.time) && small(rulesOf(tournament).absencesToWithdraw > 1 ? say.showUp : say.showUpOnce)
  );
}
