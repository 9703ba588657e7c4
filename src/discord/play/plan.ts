// What should stand in chat for a match: its challenge, its current board, its open offer and its latest reminder.
import type { Profile, RowChange, StoredMatch } from '../../app/app.js';
import { flagTimeOf } from '../../app/matches/timekeeping.js';
import {
  actingPlayer,
  awayUntilAt,
  isAgainstComputer,
  isChallenge,
  isOpenChallenge,
  isPerson,
  MINUTE,
  type Offer,
  type PlayerId,
  peopleIn,
  seatOf,
} from '../../match/index.js';
import { type Line, otherSeat } from '../../rules/index.js';
import type { Plan, Shown, Summary, Wanted } from '../posting/display.js';
import { hasOwnThread, type MatchNotes } from './subject.js';

/** Someone who acted this lately is taken to be watching the board. */
const WATCHING_MS = 2 * MINUTE;
/** Someone who was not pinged, since they seemed to be watching, is pinged if they have not acted by then. */
const NUDGE_AFTER_MS = 3 * MINUTE;
const LOOK_AGAIN_MS = 250;

export interface MatchFacts {
  readonly stored: StoredMatch;
  readonly profiles: readonly Profile[];
  /** The players who have the game in front of them on the live board. */
  readonly onLiveBoard: readonly PlayerId[];
  /** By player, what their forecast has played since they last acted. */
  readonly answers?: ReadonlyMap<PlayerId, Line>;
  /** For an open challenge, those who asked to be pinged for it. */
  readonly pinged?: readonly PlayerId[];
  /** For a game in a thread of its own, the last game to end there. */
  readonly latest?: StoredMatch;
  /** Chat has still to show how the game before this one ended. */
  readonly isLastResultOwed: boolean;
  readonly now: number;
}

/** What set the plan off. */
export type Cause =
  /** An interaction, whose answer is to be one of the messages. With `tap`, it came from a message of this match. */
  | {
      readonly by: 'answer';
      readonly userId: string;
      readonly tap?: { readonly turn: number; readonly isBuried: boolean };
    }
  /** A job, a restart, or what is left to do once `userId` has been answered. */
  | { readonly by: 'mending'; readonly userId?: string };

export interface MatchWanted extends Wanted {
  readonly slot: 'challenge' | 'board' | 'offer' | 'reminder';
  /** Whom it calls, if it is posted. */
  readonly ping: readonly PlayerId[];
}

export const offerSummary = ({ turn, kind, seat }: Offer): Summary => ({ version: turn, detail: `${kind} ${seat}` });

/** What a later plan must know of a change, and cannot tell from the row. */
export function notesOf({ before, after, origin }: RowChange<StoredMatch>): Partial<MatchNotes> {
  const { turn, clock } = after.match;
  const isReminded = before?.match.turn === turn && clock.reminders > before.match.clock.reminders;
  const isTaken = before && isOpenChallenge(before.match) && after.match.phase === 'running';
  return {
    ...(isTaken && { takenTurn: turn }),
    ...(isReminded && { remindedTurn: turn, reminders: clock.reminders }),
    ...(origin.via === 'live-board' && { quietTurn: turn }),
  };
}

function hasActedLately({ stored: { match }, answers, now }: MatchFacts, player: PlayerId): boolean {
  if (answers?.has(player)) return false;
  const seat = seatOf(match, player);
  // Whoever starts a game against the computer is there to see its first move.
  const startedAt = isAgainstComputer(match.terms) ? match.createdAt : Number.NEGATIVE_INFINITY;
  return seat !== null && now - (match.actedAt[seat] ?? startedAt) < WATCHING_MS;
}

const offLiveBoard = ({ onLiveBoard }: MatchFacts, players: readonly (PlayerId | null)[]): PlayerId[] =>
  players.filter(isPerson).filter((player) => !onLiveBoard.includes(player));

const takesReminders = ({ profiles, stored: { match } }: MatchFacts, player: PlayerId): boolean =>
  awayUntilAt(match, seatOf(match, player)) === null &&
  profiles.some(({ id, settings }) => id === player && settings.reminders);

function planChallenge(facts: MatchFacts): MatchWanted {
  const { stored, latest, pinged = [] } = facts;
  const { match, place, parentId, wantsThread } = stored;
  const isWaiting = match.phase === 'challenge';
  const ping = isWaiting ? offLiveBoard(facts, [match.players[otherSeat(match.challenger)], ...pinged]) : [];
  // A game against the computer has no challenge, but one in a thread needs its line in the channel.
  const isNeeded = isWaiting || (isAgainstComputer(match.terms) && (wantsThread || hasOwnThread(stored)));
  const wanted = { slot: 'challenge', by: isNeeded ? 'edit' : 'edit-only', ping } as const;
  if (!parentId || !hasOwnThread(stored)) return { ...wanted, place, summary: { version: isWaiting ? 1 : 2 } };
  const detail = latest && `${latest.id} ${latest.match.turn}`;
  return { ...wanted, place: { ...place, channelId: parentId }, summary: { version: 3, detail } };
}

/** Those who are to be told that their forecast has just played. */
function forecastersOf(facts: MatchFacts, { slots }: Shown<MatchNotes>, cause: Cause): PlayerId[] {
  const { stored, answers } = facts;
  if ((slots.board?.reached ?? 0) >= stored.match.turn) return [];
  return offLiveBoard(facts, [...(answers?.keys() ?? [])]).filter(
    (player) => player !== cause.userId && takesReminders(facts, player),
  );
}

function planBoard(facts: MatchFacts, shown: Shown<MatchNotes>, cause: Cause): MatchWanted {
  const { slots, notes } = shown;
  const { stored, now } = facts;
  const { match, place } = stored;
  const actor = actingPlayer(match);
  // A paused clock's deadline keeps moving, so it is put right once, when the clock runs again.
  const pausedDeadline = match.clock.pausedAt === undefined ? null : slots.board?.summary?.deadline;
  const deadline = pausedDeadline ?? flagTimeOf(stored, now);
  const board = {
    slot: 'board',
    place,
    summary: { version: match.turn, deadline, detail: (match.pause?.ready ?? match.clock.awayUntil)?.join() },
  } as const;
  // A result is posted once. Only its pause changes after that.
  if (match.phase === 'over' && slots.board?.reached === match.turn) return { ...board, by: 'edit-only', ping: [] };

  const isActorElsewhere = isPerson(actor) && actor !== cause.userId && !hasActedLately(facts, actor);
  const toCall =
    match.phase === 'over' ? peopleIn(match) : isActorElsewhere && takesReminders(facts, actor) ? [actor] : [];
  const challenger = notes.takenTurn === match.turn ? match.players[match.challenger] : null;
  const toTell = challenger === cause.userId ? null : challenger;
  const forecasters = forecastersOf(facts, shown, cause);
  // A board that is only put right, or posted again by itself, calls nobody twice.
  const hasCalled = cause.by === 'mending' && (slots.board?.pinged ?? 0) >= match.turn;
  const ping = hasCalled ? [] : offLiveBoard(facts, [...new Set([...toCall, toTell, ...forecasters])]);

  // An edit notifies nobody and moves nothing, so it is for a board that is in sight of whoever acts next.
  const isRunning = match.phase === 'running';
  const isInSight =
    cause.by === 'answer'
      ? cause.tap && (cause.tap.turn === match.turn || (isRunning && !cause.tap.isBuried && !isActorElsewhere))
      : slots.board?.summary?.version === match.turn ||
        (ping.length === 0 && ((isRunning && isAgainstComputer(match.terms)) || notes.quietTurn === match.turn));
  return isInSight && forecasters.length === 0 ? { ...board, by: 'edit', ping: [] } : { ...board, by: 'post', ping };
}

function planOffer(facts: MatchFacts): Plan<MatchWanted> {
  const { match, place } = facts.stored;
  if (!match.offer) return { wanted: [], unwanted: ['offer'] };
  const ping = offLiveBoard(facts, [match.players[otherSeat(match.offer.seat)]]);
  return { wanted: [{ slot: 'offer', place, summary: offerSummary(match.offer), by: 'post', ping }] };
}

/** The turn's latest reminder, or else the nudge, once that is due. */
function planReminder(facts: MatchFacts, { slots: { board, reminder }, notes }: Shown<MatchNotes>): Plan<MatchWanted> {
  const { stored, now } = facts;
  const { match, place } = stored;
  const player = actingPlayer(match);
  const none = { wanted: [], unwanted: ['reminder'] };
  if (!isPerson(player) || isAgainstComputer(match.terms) || board?.reached !== match.turn) return none;

  if (awayUntilAt(match, seatOf(match, player)) !== null) return none;
  // Nobody is called to a game that they cannot play.
  if (match.clock.pausedAt !== undefined) return { wanted: [] };

  const ping = offLiveBoard(facts, [player]);
  const count = notes.remindedTurn === match.turn ? notes.reminders : 0;
  if (count === 0) {
    if (reminder?.summary?.version === match.turn) return { wanted: [] };
    if (board.pinged >= match.turn) return none;
    const dueAt = board.reachedAt + NUDGE_AFTER_MS;
    if (dueAt > now) return { ...none, againAt: dueAt };
    if (ping.length === 0) return { ...none, againAt: now + NUDGE_AFTER_MS };
  }
  if (!takesReminders(facts, player)) return none;
  const summary = { version: match.turn, detail: String(count) };
  return { wanted: [{ slot: 'reminder', place, summary, by: 'post', lane: 'reminder', ping }] };
}

/** `needsPreparing` asks for the game's thread. */
export function planMatch(facts: MatchFacts, shown: Shown<MatchNotes>, cause: Cause): Plan<MatchWanted> {
  const { match, wantsThread } = facts.stored;
  const challenge = planChallenge(facts);
  if (isChallenge(match)) return { wanted: [challenge] };
  if (wantsThread) return { wanted: [challenge], needsPreparing: true };
  if (facts.isLastResultOwed && cause.by === 'mending') return { wanted: [], againAt: facts.now + LOOK_AGAIN_MS };

  const [offer, reminder] = [planOffer(facts), planReminder(facts, shown)];
  return {
    wanted: [planBoard(facts, shown, cause), ...offer.wanted, challenge, ...reminder.wanted],
    unwanted: [offer, reminder].flatMap(({ unwanted = [] }) => unwanted),
    againAt: reminder.againAt,
  };
}
