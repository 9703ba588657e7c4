import {
  type Format,
  type FormatRules,
  type Repeat,
  readStart,
  readZone,
  rulesOf,
  type StartRefusal,
} from '../../competition/index.js';
import { DAY, parseSpan, SECOND } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import type { App, Asker } from '../app.js';
import { resolveSetup, type SetupRefusal, type WantedSetup } from '../people/settings.js';
import type { TournamentPlan } from './tournament.js';

/** A server's default clock is usually days a move, which suits only a format that plays all its games at once. */
const DEFAULT_CLOCKS = { fast: '10+5', slow: '3d/move' };
const LONGEST_SPAN_MS = 366 * DAY;

/** A tournament as its organiser asked for it. Times and spans are as typed. */
export interface WantedTournament extends WantedSetup {
  readonly name?: string;
  readonly format?: Format;
  readonly rounds?: number;
  readonly games?: number;
  readonly rated?: boolean;
  readonly start?: string;
  readonly timezone?: string;
  readonly repeat?: Repeat;
  readonly checkIn?: boolean;
  readonly break?: string;
  readonly length?: string;
  /** Whether each game can have a thread. */
  readonly hasThreads: boolean;
}

export type PlanRefusal =
  | SetupRefusal
  | StartRefusal
  | {
      readonly refused:
        | 'needs-server'
        | 'cannot-announce'
        | 'takes-no-rounds'
        | 'takes-no-games'
        | 'takes-no-length'
        | 'bad-break'
        | 'bad-length'
        | 'repeat-needs-start';
    };

type Shape = Pick<TournamentPlan, 'wantedRounds' | 'games' | 'breakMs' | 'lengthMs'>;

function shapeOf({ takes, usual }: FormatRules, wanted: WantedTournament): Shape | PlanRefusal {
  const { rounds = null, games = 1 } = wanted;
  if (rounds !== null && !takes.rounds) return { refused: 'takes-no-rounds' };
  if (games > 1 && !takes.games) return { refused: 'takes-no-games' };
  const breakMs = wanted.break === undefined ? usual.breakMs : parseSpan(wanted.break);
  if (breakMs === null || breakMs > LONGEST_SPAN_MS) return { refused: 'bad-break' };
  if (wanted.length === undefined) return { wantedRounds: rounds, games, breakMs, lengthMs: usual.lengthMs };
  if (!takes.length) return { refused: 'takes-no-length' };
  const lengthMs = parseSpan(wanted.length) ?? 0;
  if (lengthMs < SECOND || lengthMs > LONGEST_SPAN_MS) return { refused: 'bad-length' };
  return { wantedRounds: rounds, games, breakMs, lengthMs };
}

type Timing = Pick<TournamentPlan, 'startsAt' | 'assumesUtc' | 'zone' | 'series'>;

function timingOf({ start: typed, timezone, repeat }: WantedTournament, now: number): Timing | PlanRefusal {
  const zone = timezone === undefined ? null : readZone(timezone);
  if (isRefusal(zone)) return zone;
  if (typed === undefined) {
    return repeat
      ? { refused: 'repeat-needs-start' }
      : { startsAt: null, assumesUtc: false, zone: zone ?? undefined, series: null };
  }
  const start = readStart(typed, zone, now);
  if (isRefusal(start)) return start;
  return {
    startsAt: start.at,
    assumesUtc: start.zone === null && start.isLocal,
    zone: start.zone ?? undefined,
    series: repeat ? { every: repeat, zone: start.zone ?? 'UTC', firstAt: start.at, number: 1, emptyInARow: 0 } : null,
  };
}

/** Checks what was asked for, and completes it. */
export async function planTournament(
  app: App,
  { place }: Asker,
  wanted: WantedTournament,
): Promise<TournamentPlan | PlanRefusal> {
  const { guildId } = place;
  if (guildId === null) return { refused: 'needs-server' };
  const { format = 'swiss', rated = false, checkIn = false, hasThreads } = wanted;
  const rules = rulesOf({ format });
  const isAtOnce = rules.pace === 'at-once';
  const clock = wanted.clock ?? DEFAULT_CLOCKS[isAtOnce ? 'slow' : 'fast'];
  const setup = await resolveSetup(app, guildId, { ...wanted, clock });
  if (isRefusal(setup)) return setup;
  const [shape, timing] = [shapeOf(rules, wanted), timingOf(wanted, app.clock.now())];
  if (isRefusal(shape)) return shape;
  if (isRefusal(timing)) return timing;
  if (!place.canPost) return { refused: 'cannot-announce' };
  return {
    ...shape,
    ...timing,
    name: wanted.name?.replace(/[\s\p{Cc}]+/gu, ' ').trim() || null,
    place: { ...place, guildId },
    hasThreads,
    format,
    terms: { variant: setup.variant, time: setup.time, rated, dunce: false, level: null, tournamentId: null },
    needsCheckIn: checkIn,
  };
}
