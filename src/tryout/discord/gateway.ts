import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Server } from './model.js';
import { record, type State } from './state.js';
import { serverJson, userJson } from './wire.js';

const OP = { dispatch: 0, heartbeat: 1, identify: 2, presence: 3, resume: 6, invalidSession: 9, hello: 10, ack: 11 };
const GUILDS_INTENT = 1;
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const HEARTBEAT_MS = 41_250;
const BEAT_SLACK_MS = 500;
/** Discord allows 120 sends a minute, which is this many in an interval. */
const MOST_BEATS = 82;
const REPLAYABLE_EVENTS = 1000;

const frame = z.object({ op: z.int(), d: z.unknown() });
const identify = z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) });
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

interface Session {
  readonly id: string;
  readonly shard: readonly [index: number, count: number];
  readonly intents: number;
  /** The latest events, ending with number `sequence`. */
  readonly sent: string[];
  sequence: number;
  socket?: WebSocket;
}

function serves({ shard: [index, count] }: Session, server: Server | undefined): boolean {
  return index === (server ? Number((BigInt(server.id) >> 22n) % BigInt(count)) : 0);
}

export class Gateway {
  /** While true, new connections are turned away. */
  refusing = false;
  /** How many times a bot has logged in, accepted or not. Discord allows 1000 a day. */
  identifies = 0;
  heartbeats = 0;
  /** How long a heartbeat that comes out of turn waits for its acknowledgement, or null where none comes. */
  extraHeartbeatDelay: () => number | null = () => 0;
  /** How many times a bot has asked to resume a session. */
  resumes = 0;
  readonly url: string;
  /** By shard index. A new login replaces the shard's earlier session. */
  private readonly sessions = new Map<number, Session>();
  private readonly silent = new Set<WebSocket>();
  private readonly beatTimes = new WeakMap<WebSocket, number[]>();

  constructor(private readonly state: State) {
    this.url = `${state.origin.replace('http', 'ws')}/gateway`;
  }

  accept(socket: WebSocket): void {
    socket.on('message', (data) => {
      if (this.silent.has(socket)) return;
      try {
        this.receive(socket, frame.parse(JSON.parse(String(data))));
      } catch {
        socket.close(4002, 'Error while decoding payload.');
      }
    });
    socket.on('close', (code) => {
      const session = this.sessionOf(socket);
      if (!session) return;
      session.socket = undefined;
      if (code === 1000 || code === 1001) this.sessions.delete(session.shard[0]);
    });
    socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
  }

  connectedShards(): number[] {
    return [...this.sessions].flatMap(([index, { socket }]) => (socket ? index : [])).sort((a, b) => a - b);
  }

  /** The open connection on which a server's events travel. Events with no server go to shard 0. */
  connectionFor(server: Server | undefined): WebSocket | undefined {
    return this.sessionFor(server)?.socket;
  }

  /** Sends an event, or keeps it for a session that may resume. False if there is no session. */
  dispatch(server: Server | undefined, event: string, data: object): boolean {
    const session = this.sessionFor(server);
    if (session) this.send(session, event, data);
    return session !== undefined;
  }

  /** Resolves once the bot has read all that was sent on its open connections. */
  async delivered(): Promise<void> {
    const sockets = [...this.sessions.values()].flatMap(({ socket }) => socket ?? []);
    await Promise.all(
      sockets.map(async (socket) => {
        const done = new AbortController();
        socket.ping();
        await Promise.race(['pong', 'close'].map((event) => once(socket, event, { signal: done.signal })));
        done.abort();
      }),
    );
  }

  /** Cuts every connection. Unless `resumable`, the sessions end too and missed events are lost. */
  drop({ resumable = true } = {}): void {
    for (const session of this.sessions.values()) {
      session.socket?.terminate();
      session.socket = undefined;
    }
    if (!resumable) this.sessions.clear();
  }

  /** Leaves every connection open, but nothing more passes either way. The sessions may still be resumed. */
  silence(): void {
    for (const session of this.sessions.values()) {
      if (!session.socket) continue;
      session.socket.pause();
      this.silent.add(session.socket);
      session.socket = undefined;
    }
  }

  /** Takes new connections again. The silent ones are cut, as they would be once packets flow. */
  restore(): void {
    this.refusing = false;
    for (const socket of this.silent) socket.terminate();
    this.silent.clear();
  }

  private sessionFor(server: Server | undefined): Session | undefined {
    for (const session of this.sessions.values()) if (serves(session, server)) return session;
    return undefined;
  }

  private sessionOf(socket: WebSocket): Session | undefined {
    return [...this.sessions.values()].find((session) => session.socket === socket);
  }

  private send(session: Session, event: string, data: object): void {
    if (/^(GUILD|CHANNEL|THREAD)_/.test(event) && !(session.intents & GUILDS_INTENT)) return;
    const payload = JSON.stringify({ op: OP.dispatch, t: event, s: ++session.sequence, d: data });
    if (session.sent.push(payload) > REPLAYABLE_EVENTS) session.sent.shift();
    session.socket?.send(payload);
  }

  private receive(socket: WebSocket, { op, d }: z.output<typeof frame>): void {
    if (op === OP.heartbeat) this.acknowledge(socket);
    else if (op === OP.identify) this.identify(socket, identify.parse(d));
    else if (op === OP.resume) this.resume(socket, resume.parse(d));
    else if (!this.sessionOf(socket)) socket.close(4003, 'Not authenticated.');
    else if (op !== OP.presence) socket.close(4001, 'Unknown opcode.');
  }

  /** A heartbeat is regular if it comes one interval after another. */
  private acknowledge(socket: WebSocket): void {
    const now = performance.now();
    const earlier = (this.beatTimes.get(socket) ?? []).filter((at) => now - at < HEARTBEAT_MS + BEAT_SLACK_MS);
    this.beatTimes.set(socket, [...earlier, now]);
    if (earlier.filter((at) => now - at < HEARTBEAT_MS).length > MOST_BEATS)
      record(this.state.violations, 'The bot sent more than 120 heartbeats a minute');
    const isRegular = earlier.some((at) => now - at > HEARTBEAT_MS - BEAT_SLACK_MS);
    const delayMs = isRegular ? 0 : this.extraHeartbeatDelay();
    this.heartbeats++;
    if (delayMs === null) return;
    setTimeout(() => this.silent.has(socket) || socket.send(JSON.stringify({ op: OP.ack })), delayMs).unref();
  }

  private identify(socket: WebSocket, { token, intents, shard }: z.output<typeof identify>): void {
    this.identifies++;
    if (token !== this.state.token) socket.close(4004, 'Authentication failed.');
    else if (this.sessionOf(socket)) socket.close(4005, 'Already authenticated.');
    else if (shard[0] < 0 || shard[0] >= shard[1]) socket.close(4010, 'Invalid shard.');
    else if (intents & PRIVILEGED_INTENTS) {
      record(this.state.violations, 'The bot asked for a privileged intent');
      socket.close(4014, 'Disallowed intent(s).');
    } else this.begin({ id: randomUUID(), shard, intents, sent: [], sequence: 0, socket });
  }

  private begin(session: Session): void {
    const { state } = this;
    for (const [index, { shard }] of this.sessions) if (shard[1] !== session.shard[1]) this.sessions.delete(index);
    this.sessions.set(session.shard[0], session);
    const servers = [...state.servers.values()].filter((it) => it.bot !== 'absent' && serves(session, it));
    this.send(session, 'READY', {
      v: 10,
      user: userJson(state.bot),
      application: { id: state.bot.id, flags: 0 },
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: session.shard,
    });
    for (const server of servers) {
      if (server.bot === 'member') this.send(session, 'GUILD_CREATE', serverJson(state, server));
    }
  }

  private resume(socket: WebSocket, { token, session_id, seq }: z.output<typeof resume>): void {
    this.resumes++;
    const session = [...this.sessions.values()].find(({ id }) => id === session_id);
    const missed = (session?.sequence ?? 0) - seq;
    if (token !== this.state.token) socket.close(4004, 'Authentication failed.');
    else if (!session || missed < 0 || missed > session.sent.length) {
      socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
    } else {
      session.socket = socket;
      for (const payload of session.sent.slice(session.sent.length - missed)) socket.send(payload);
      this.send(session, 'RESUMED', {});
    }
  }
}
