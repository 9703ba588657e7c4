import { type WebSocketManager, WebSocketShardEvents } from '@discordjs/ws';
import { GatewayOpcodes } from 'discord.js';
import type { HostedApp } from '../../app/create.js';
import { hasFastClock } from '../../app/matches/timekeeping.js';
import { MINUTE, SECOND } from '../../match/index.js';
import { Sockets } from './sockets.js';

// Counted in a timer's ticks, so that a stall of this process is not held against the line.
const QUIET_SECONDS = 8;
const ANSWER_SECONDS = 6;
/** A sign of life this fresh will do, which keeps within Discord's 120 sends a minute. */
const FRESH_MS = 700;
/** Answers in a row after which silence means a dead line, rather than that extra heartbeats are ignored. */
const TRUSTED_AFTER = 3;
const REST_MS = 10 * MINUTE;

interface Line {
  isConnected: boolean;
  sequence: number;
  heardAt: number;
  quietSeconds: number;
  /** Since the extra heartbeat that is still unanswered. */
  unansweredSeconds: number | null;
  answersInARow: number;
  /** A replaced line is asked each second until it is trusted or fails, which settles whether the old one was dead. */
  isOnTrial: boolean;
  /** No extra heartbeat is sent before this. */
  restsUntil: number;
  readonly waiting: ((isAlive: boolean) => void)[];
}

const newLine = (): Line => ({
  isConnected: false,
  sequence: 0,
  heardAt: 0,
  quietSeconds: 0,
  unansweredSeconds: null,
  answersInARow: TRUSTED_AFTER,
  isOnTrial: false,
  restsUntil: 0,
  waiting: [],
});

function tell({ waiting }: Line, isAlive: boolean): void {
  for (const resolve of waiting.splice(0)) resolve(isAlive);
}

/**
 * Tells the app of each sign of life on a shard's line. discord.js takes 86 s to notice one that has died silently,
 * so a quiet line is sent an extra heartbeat while a clock is fast or has run out, and is replaced if no answer comes.
 */
export class LineWatch {
  readonly #app: HostedApp;
  readonly #lines = new Map<number, Line>();
  #sockets: Sockets | undefined;

  constructor(app: HostedApp) {
    this.#app = app;
    app.clock.every(SECOND, () => {
      for (const [shard, line] of this.#lines) if (line.isConnected) this.#tick(shard, line);
    });
  }

  socketsFor(manager: WebSocketManager): Sockets {
    manager.on(WebSocketShardEvents.HeartbeatComplete, ({ shardId }) => this.#acknowledged(shardId));
    this.#sockets = new Sockets(manager);
    return this.#sockets;
  }

  received(shard: number, sequence: number): void {
    const line = this.#lines.get(shard) ?? newLine();
    const heardAt = this.#app.clock.elapsed();
    this.#lines.set(shard, Object.assign(line, { isConnected: true, sequence, heardAt, quietSeconds: 0 }));
    this.#app.heartbeat.heard(shard);
    tell(line, true);
  }

  disconnected(shard: number): void {
    const line = this.#lines.get(shard);
    if (line) tell(Object.assign(line, { isConnected: false, unansweredSeconds: null }), false);
    this.#app.heartbeat.disconnected(shard);
  }

  /** Where extra heartbeats are ignored, a line counts as alive for as long as discord.js keeps it. */
  async isAlive(shard: number): Promise<boolean> {
    const [line, now] = [this.#lines.get(shard), this.#app.clock.elapsed()];
    if (!line?.isConnected) return false;
    if (now < line.restsUntil || now - line.heardAt < FRESH_MS) return true;
    this.#ask(shard, line);
    return new Promise((resolve) => line.waiting.push(resolve));
  }

  #acknowledged(shard: number): void {
    const line = this.#lines.get(shard);
    if (!line?.isConnected) return;
    if (line.unansweredSeconds !== null && ++line.answersInARow >= TRUSTED_AFTER) line.isOnTrial = false;
    line.unansweredSeconds = null;
    this.received(shard, line.sequence);
  }

  #tick(shard: number, line: Line): void {
    line.quietSeconds++;
    if (line.unansweredSeconds !== null) {
      if (++line.unansweredSeconds >= ANSWER_SECONDS) this.#giveUp(shard, line);
    } else if (line.isOnTrial) this.#ask(shard, line);
    else if (line.quietSeconds % QUIET_SECONDS === 0 && this.#app.clock.elapsed() >= line.restsUntil) {
      hasFastClock(this.#app, shard).then(
        (isNeeded) => isNeeded && this.#ask(shard, line),
        (err: unknown) => this.#app.log.debug({ err }, 'could not look for a fast clock'),
      );
    }
  }

  #ask(shard: number, line: Line): void {
    if (!line.isConnected || line.unansweredSeconds !== null) return;
    line.unansweredSeconds = 0;
    void this.#sockets?.send(shard, { op: GatewayOpcodes.Heartbeat, d: line.sequence });
  }

  #giveUp(shard: number, line: Line): void {
    const { clock, log } = this.#app;
    const isDead = line.quietSeconds >= ANSWER_SECONDS && line.answersInARow >= TRUSTED_AFTER;
    Object.assign(line, { unansweredSeconds: null, answersInARow: 0, isOnTrial: isDead });
    if (isDead) {
      log.warn({ shard }, 'the gateway has gone silent');
      this.#sockets?.replace(shard);
    } else {
      log.warn({ shard }, 'Discord leaves extra heartbeats unanswered, so clocks go on without them');
      line.restsUntil = clock.elapsed() + REST_MS;
      tell(line, true);
    }
  }
}
