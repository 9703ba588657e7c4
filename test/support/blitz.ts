// Games at 10s/move that are left to run out, to see that each flag falls on a turn that had been shown in full.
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
    await vi.waitUntil(async () => (await ours()).every(([, { phase }]) => phase !== 'running'), {
      timeout: 60_000,
      interval: 1000,
    });
    const flagged = (await ours()).filter(([, { outcome }]) => ['time', 'aborted'].includes(outcome?.by));
    const unfair = flagged.flatMap(([id, { moves, endedAt }]) => {
      const seenMs = endedAt - (this.shownAt.get(`${id} ${moves.length + 1}`) ?? endedAt);
      const flaw = `${id} ran out at move ${moves.length + 1}, which had been shown for ${seenMs} ms`;
      return seenMs < CLOCK_MS - SLACK_MS ? { channel: this.games.get(id).channel, flaw } : [];
    });
    return { flags: flagged.length, unfair };
  }

  /** Three moves, the last often into a spell of 503s that outlasts the clock. Then nobody moves. */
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
    if (isGoing() && random() < 0.5) this.unavailableUntil.set(channel.id, performance.now() + 1.5 * CLOCK_MS);
    await until(4, () => alice.run('move', { at: 'a1', game }));
    while (isGoing()) await sleep(200);
  }
}
