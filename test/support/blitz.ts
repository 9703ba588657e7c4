// Games at 10s/move that are left to run out, to see that each flag falls on a turn that had been shown, and could be played, in full.
import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';
import { seededRandom } from '../../src/tryout/index.js';
import { isBoard, moveNumberOf, storedGames } from './boards.js';
import { idOf } from './games.js';
import type { Scene } from './scene.js';
import type { World } from './world.js';

const CLOCK_MS = 10_000;
/** The bot cannot know to the millisecond when Discord took a board. */
const SLACK_MS = 500;

export class BlitzChannel {
  /** When each turn was first shown, by game and move number. */
  private readonly shownAt = new Map<string, number>();
  private readonly games = new Map<string, Scene>();
  private readonly ended = new Set<string>();
  private readonly unavailableUntil = new Map<string, number>();
  /** When nobody could move, by channel. */
  private readonly closures = new Map<string, { from: number; to: number }[]>();
  private readonly playing: Promise<void>[];
  private isOpen = true;

  constructor(
    private readonly world: World,
    scenes: readonly Scene[],
    seed: number,
  ) {
    world.discord.onMessage((message) => {
      if (message.private || !isBoard(message)) return;
      const turn = `${idOf(message)} ${moveNumberOf(message)}`;
      if (!message.text.includes('runs out')) this.ended.add(idOf(message));
      else if (!this.shownAt.has(turn)) this.shownAt.set(turn, world.discord.now());
    });
    this.playing = scenes.map(async (scene, index) => {
      const random = seededRandom(seed - index);
      while (this.isOpen) await this.play(scene, random).catch(() => sleep(500));
    });
  }

  /** Whether Discord should be answering 503 in this channel. */
  isUnavailable(channelId = ''): boolean {
    return performance.now() < (this.unavailableUntil.get(channelId) ?? 0);
  }

  async close(): Promise<void> {
    this.isOpen = false;
    await Promise.all(this.playing);
  }

  /** Waits for every game to end, and lists those that were lost on less than a whole clock since their board. */
  async verdict() {
    const ours = async () => [...(await storedGames(this.world))].filter(([id]) => this.games.has(id));
    const haveEnded = async () => {
      await this.world.pass(CLOCK_MS / 2);
      return (await ours()).every(([, { phase }]) => phase !== 'running');
    };
    await vi.waitUntil(haveEnded, { timeout: 60_000 });
    const flagged = (await ours()).filter(([, { outcome }]) => ['time', 'aborted'].includes(outcome?.by));
    const unfair = flagged.flatMap(([id, { moves, endedAt }]) => {
      const { channel } = this.games.get(id);
      const shownAt = this.shownAt.get(`${id} ${moves.length + 1}`) ?? endedAt;
      const closedMs = (this.closures.get(channel.id) ?? [])
        .map(({ from, to }) => Math.max(0, Math.min(to, endedAt) - Math.max(from, shownAt)))
        .reduce((sum, ms) => sum + ms, 0);
      const seenMs = endedAt - shownAt - closedMs;
      const flaw = `${id} ran out at move ${moves.length + 1}, which could be played for ${seenMs} ms`;
      return seenMs < CLOCK_MS - SLACK_MS ? { channel, flaw } : [];
    });
    return { flags: flagged.length, closures: [...this.closures.values()].flat().length, unfair };
  }

  /** Three moves, the last often into a spell of 503s that outlasts the clock, or followed by a closure. Then nobody moves. */
  private async play(scene: Scene, random: () => number): Promise<void> {
    const { alice, bob, channel } = scene;
    const challenge = await alice.run('challenge', { opponent: bob, color: 'black', clock: '10s/move' });
    const accept = challenge.message.button('Accept');
    const game = accept.customId.split(':')[1];
    this.games.set(game, scene);
    const isGoing = () => this.isOpen && !this.ended.has(game);
    const until = async (turn: number, act) => {
      while (isGoing() && !this.shownAt.has(`${game} ${turn}`)) await Promise.all([act().catch(() => {}), sleep(700)]);
    };
    await until(1, () => bob.press(challenge, accept));
    await until(2, () => alice.run('move', { at: 'h8', game }));
    await until(3, () => bob.run('move', { at: 'h9', game }));
    const trouble = random();
    if (isGoing() && trouble < 0.3) this.unavailableUntil.set(channel.id, performance.now() + 1.5 * CLOCK_MS);
    await until(4, () => alice.run('move', { at: 'a1', game }));
    if (isGoing() && trouble > 0.4) await this.closeFor(scene, (0.3 + random()) * CLOCK_MS);
    while (isGoing()) await sleep(200);
  }

  /** Locks the game's thread, or else begins its server's outage. */
  private async closeFor({ channel, server }: Scene, ms: number): Promise<void> {
    const { discord } = this.world;
    const isThread = Boolean(channel.channel.parent);
    const from = discord.now();
    if (isThread) channel.archive({ locked: true });
    else discord.setPresence(server, 'outage');
    await vi.waitUntil(() => !this.isOpen || discord.now() > from + ms, { timeout: 2 * ms });
    if (isThread) channel.unlock();
    else discord.setPresence(server, 'member');
    this.closures.set(channel.id, [...(this.closures.get(channel.id) ?? []), { from, to: discord.now() }]);
  }
}
