// What lies between the bot and Discord: delays, lost answers, faults, and requests that a test holds up.
import { setTimeout as sleep } from 'node:timers/promises';
import type { SeenRequest } from './state.js';

export interface Conditions {
  /** The same seed gives the same delays and losses to the same series of requests. */
  readonly seed?: number;
  /** Drawn twice for each request: before it takes effect, and before its answer arrives. */
  readonly delayMs?: readonly [min: number, max: number];
  /** The share of requests that take effect although their answer is lost. */
  readonly lostAnswers?: number;
  /** Allows a channel 5 posts in 5 s. */
  readonly channelLimits?: boolean;
}

export interface Fault {
  /** 400 calls the body invalid, `hang` never answers, and `reset` cuts the connection. */
  readonly answer: 400 | 429 | 500 | 503 | 'hang' | 'reset';
  /** Carry the request out first, so that only the answer is lost. */
  readonly applied?: boolean;
  readonly retryAfterMs?: number;
}

export type FaultHook = (request: SeenRequest) => Fault | undefined;

/** `request` is the way to Discord, before anything takes effect, and `answer` the way back. */
export type Leg = 'request' | 'answer';

export interface Hold {
  readonly reached: Promise<SeenRequest>;
  /** Lets the request go on, or gives up waiting for one. */
  release(): void;
}

interface Trap {
  readonly matches: (request: SeenRequest) => unknown;
  readonly leg: Leg;
  readonly reach: (request: SeenRequest) => void;
  readonly released: Promise<void>;
}

/** Mulberry32: numbers from 0 up to 1. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export class Network {
  /** Asked before each request. */
  faultHook: FaultHook | undefined;
  conditions: Conditions = {};
  private random = seededRandom(1);
  private readonly traps = new Set<Trap>();

  set(conditions: Conditions): void {
    this.conditions = conditions;
    this.random = seededRandom(conditions.seed ?? 1);
  }

  /** Catches the next request that matches. */
  hold(matches: Trap['matches'], leg: Leg): Hold {
    let reach: Trap['reach'] = () => {};
    let release: () => void = () => {};
    const reached = new Promise<SeenRequest>((resolve) => {
      reach = resolve;
    });
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    const trap = { matches, leg, reach, released };
    this.traps.add(trap);
    released.then(() => this.traps.delete(trap));
    return { reached, release };
  }

  faultFor(request: SeenRequest): Fault | undefined {
    const isLost = this.random() < (this.conditions.lostAnswers ?? 0);
    return this.faultHook?.(request) ?? (isLost ? { answer: 'reset', applied: true } : undefined);
  }

  /** Waits for as long as this leg takes. `onHeld` is called if a test holds it up. */
  async travel(request: SeenRequest, leg: Leg, onHeld: () => void): Promise<void> {
    const [min, max] = this.conditions.delayMs ?? [0, 0];
    const trap = [...this.traps].find((it) => it.leg === leg && it.matches(request));
    if (trap) {
      this.traps.delete(trap);
      onHeld();
      trap.reach(request);
      await trap.released;
    } else if (max > 0) await sleep(min + this.random() * (max - min));
  }
}
