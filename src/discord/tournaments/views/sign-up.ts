import { type FullTournament, likelyLengthMs, type StoredTournament } from '../../../app/tournaments/tournament.js';
import {
  checkInOpensAt,
  isCheckingIn,
  isOpen,
  MAX_PLAYERS,
  MIN_PLAYERS,
  roundsFor,
  rulesOf,
  whyNoEntry,
  writeZone,
} from '../../../competition/index.js';
import type { Catalogue } from '../../../i18n/index.js';
import { DAY, HOUR, isSlow, MINUTE } from '../../../match/index.js';
import { mentionOf } from '../../play/views/scene.js';
import { describeSpan, describeTerms } from '../../play/views/terms.js';
import { type Button, button, code, dotted, lines, type Message, rowsOf, small } from '../../posting/message.js';
import { countThatFits, listPlayers, momentOf, showUpNote, titleOf } from './parts.js';

/** Rounds that take longer than this are better played all at once. */
const LEAGUE_HINT_MS = 90 * DAY;

export const checkInButton = ({ tournaments: say }: Catalogue, id: string): Button =>
  button(say.buttons.checkIn, ['tournament', 'check-in', id], 'yes');

function describeLength(words: Catalogue, tournament: StoredTournament, players: number): string {
  const say = words.tournaments;
  const { lengthMs, endsAt, pausedAt } = tournament;
  if (endsAt !== null && pausedAt === null) return say.endsAt(momentOf(endsAt));
  if (lengthMs !== null) return say.lasts(describeSpan(words, lengthMs));
  const ms = likelyLengthMs(tournament, players);
  if (ms < 100 * MINUTE) return say.aboutMinutes(5 * Math.ceil(ms / (5 * MINUTE)));
  if (ms < 2 * DAY) return say.aboutHours(Math.round(ms / HOUR));
  const isLong = ms > LEAGUE_HINT_MS && tournament.phase === 'sign-up' && rulesOf(tournament).pace === 'rounds';
  return lines(say.aboutDays(Math.round(ms / DAY)), isLong && small(say.tryLeague));
}

function describeShape(words: Catalogue, tournament: StoredTournament, players: number): string {
  const say = words.tournaments;
  const { format, games, breakMs, terms } = tournament;
  const { pace, usual } = rulesOf(tournament);
  return dotted(
    say.formats[format],
    pace === 'rounds' && say.rounds(roundsFor(tournament, players) ?? 0),
    games > 1 && say.gamesEach(games),
    describeTerms(words, terms),
    breakMs !== usual.breakMs && (pace === 'at-once' ? say.noBreak : say.breakOf(describeSpan(words, breakMs))),
  );
}

function describeSignUp(words: Catalogue, { tournament, entrants }: FullTournament, now: number): string {
  const say = words.tournaments;
  const { startsAt, assumesUtc, needsCheckIn, hasThreads, games } = tournament;
  const most = rulesOf(tournament).mostPlayers(games);
  const checkedIn = entrants.filter(({ isCheckedIn }) => isCheckedIn).length;
  return lines(
    startsAt === null ? say.signUp(MIN_PLAYERS) : say.startsAt(momentOf(startsAt), MIN_PLAYERS),
    needsCheckIn &&
      (isCheckingIn(tournament, now)
        ? dotted(say.checkInOpen, say.checkedInCount(checkedIn, entrants.length))
        : say.checkInFrom(momentOf(checkInOpensAt(tournament)))),
    most < MAX_PLAYERS && small(say.mostPlayers(most)),
    assumesUtc && small(say.assumedUtc),
    !hasThreads && small(say.noThreads),
  );
}

function describePhase(words: Catalogue, full: FullTournament, now: number): string {
  const say = words.tournaments;
  const { phase, cutShort } = full.tournament;
  const { pace } = rulesOf(full.tournament);
  if (phase === 'sign-up') return describeSignUp(words, full, now);
  if (!whyNoEntry(full)) return pace === 'rolling' ? say.comeAndGo : say.lateEntry;
  return lines(say.phases[phase], cutShort && say.cutShort[cutShort]);
}

export function signUpMessage(words: Catalogue, full: FullTournament, now: number): Message {
  const say = words.tournaments;
  const { tournament, entrants } = full;
  const { id, phase, series, pausedAt } = tournament;
  const playing = entrants.filter(({ status }) => status === 'playing');
  const isLive = isOpen(tournament);
  // A full field keeps its button, for those of it who withdrew and for a place that comes free.
  const takesEntries = phase === 'sign-up' || !whyNoEntry({ ...full, entrants: [] });
  const buttons = [
    takesEntries && button(say.buttons.join, ['tournament', 'join', id], 'yes'),
    isCheckingIn(tournament, now) && checkInButton(words, id),
    isLive && button(say.buttons.leave, ['tournament', 'leave', id]),
    phase === 'sign-up' && button(say.buttons.start, ['tournament', 'start', id], 'main'),
    (phase === 'running' || phase === 'finished') && button(say.buttons.standings, ['standings', id, 0]),
  ];
  const head = lines(
    titleOf(words, tournament),
    describeShape(words, tournament, entrants.length),
    say.organisedBy(mentionOf(words, tournament.organiser)),
    isLive && describeLength(words, tournament, entrants.length),
  );
  const { eliminates, pace } = rulesOf(tournament);
  const notes = lines(
    series && small(say.repeats(say.every[series.every], code(writeZone(series.zone)))),
    showUpNote(words, tournament),
    eliminates && small(say.decider),
    pace === 'at-once' && !isSlow(tournament.terms.time) && small(say.fastLeague),
  );
  const foot = lines(describePhase(words, full, now), pausedAt !== null && `**${say.isPaused}**`, isLive && notes);
  const naming = (count: number): string =>
    lines(head, count > 0 ? say.players(playing.length, listPlayers(words, playing, count)) : say.nobodyYet, foot);
  return {
    content: naming(countThatFits(playing.length, naming)),
    rows: rowsOf(buttons),
  };
}
