import type { EnginePool } from '../engine/pool.js';
import {
  describeAct,
  describeRulesRefusal,
  describeSpoiledLine,
  describeStage,
  endsOf,
} from '../i18n/describe-rules.js';
import type { Catalogue } from '../i18n/index.js';
import { isAgainstComputer } from '../match/index.js';
import {
  type Act,
  type Color,
  type Game,
  gameOf,
  isPoint,
  isRefusal,
  parseActs,
  playAct,
  type Seat,
  type Stage,
  seatOfColor,
} from '../rules/index.js';
import { playerName, type Setup } from './setup.js';

/** What lasts from one game to the next. */
export interface Visit {
  readonly words: Catalogue;
  readonly engine: EnginePool;
  setup: Setup;
}

/** One game with its players. A method that a player can get wrong returns the reason, or null where it worked. */
export class Sitting {
  game: Game;
  /** What has just happened. */
  news = '';
  readonly #words: Catalogue;
  readonly #engine: EnginePool;
  readonly #setup: Setup;
  readonly #firstPlayer: Seat;

  constructor({ words, engine, setup }: Visit) {
    this.#words = words;
    this.#engine = engine;
    this.#setup = setup;
    this.#firstPlayer = setup.color === 'black' || (setup.color === 'random' && Math.random() < 0.5) ? 0 : 1;
    this.game = gameOf(setup.variant);
  }

  get isComputersTurn(): boolean {
    return isAgainstComputer(this.#setup) && this.game.stage !== null && this.game.stage.seat !== this.#firstPlayer;
  }

  /** Whether a person has done anything that starting again would lose. */
  get hasBegun(): boolean {
    return this.#lastPersonsAct >= 0;
  }

  get #lastPersonsAct(): number {
    return this.game.actors.findLastIndex((seat) => !isAgainstComputer(this.#setup) || seat === this.#firstPlayer);
  }

  #nameAt(seat: Seat): string {
    return playerName(this.#words, this.#setup, seat === this.#firstPlayer ? 0 : 1);
  }

  holderOf(color: Color): string {
    return this.#nameAt(seatOfColor(this.game, color));
  }

  /** Who must do what, or how the game ended. */
  get status(): string {
    const { stage, position } = this.game;
    const { terminal, names, result } = this.#words;
    if (stage) return describeStage(this.#words, this.game, stage, this.#nameAt(stage.seat));
    const winner = position.result?.winner;
    if (winner) return terminal.wins(this.holderOf(winner), names.colors[winner]);
    return position.result?.by === 'passes' ? result.passes : result['full-board'];
  }

  type(text: string): string | null {
    const acts = parseActs(this.game, text);
    return isRefusal(acts) ? describeRulesRefusal(this.#words, acts, this.game.variant.size) : this.play(acts);
  }

  /** Plays all of the acts or none. */
  play(acts: readonly Act[]): string | null {
    const { stage: first, variant } = this.game;
    let game = this.game;
    for (const act of acts) {
      const next = playAct(game, act);
      if (isRefusal(next)) return describeRulesRefusal(this.#words, next, variant.size);
      game = next;
    }
    // The computer can act twice running, and the player should hear of both.
    const earlier = this.isComputersTurn && this.game.actors.at(-1) === first?.seat ? this.news : '';
    this.game = game;
    const { result } = game.position;
    const line = result?.winner && this.#words.board.altLine(...endsOf(result.line));
    const spoiled = describeSpoiledLine(this.#words, game.position);
    this.news = [earlier, first && this.#report(first, acts), line ?? spoiled].filter(Boolean).join(' ');
    return null;
  }

  #report(stage: Stage, acts: readonly Act[]): string {
    const { did } = this.#words.terminal;
    const who = this.#nameAt(stage.seat);
    const [act, ...rest] = acts;
    if (act === 'pass') return did.pass(who);
    if (typeof act === 'number') return did.count(who, act);
    if (!isPoint(act)) return did.choose(who, this.#list([act]));
    if (stage.kind === 'offer') return did.offer(who, this.#list(acts));
    if (stage.kind !== 'keep') return did.play(who, this.#list(acts));
    const kept = did.keep(who, this.#list([act]));
    return rest.length > 0 ? `${kept} ${did.play(who, this.#list(rest))}` : kept;
  }

  #list(acts: readonly Act[]): string {
    return this.#words.names.list(acts.map((act) => describeAct(this.#words, act)));
  }

  /** Takes back a person's last act, and the computer's replies to it. */
  undo(): string | null {
    const { variant, acts } = this.game;
    const kept = this.#lastPersonsAct;
    if (kept < 0) return this.#words.terminal.nothingToUndo;
    this.game = gameOf(variant, acts.slice(0, kept));
    this.news = this.#words.terminal.undone(this.#list(acts.slice(kept)));
    return null;
  }

  /** Plays the computer's whole turn. It gives up, with false, if the game was taken back meanwhile. */
  async letComputerPlay(): Promise<boolean> {
    const { level, variant } = this.#setup;
    while (level && this.isComputersTurn) {
      const asked = this.game;
      const acts = await this.#engine.act({ variant, acts: asked.acts, level });
      if (this.game !== asked) return false;
      const refusal = this.play(acts);
      if (refusal) throw new Error(`The computer's move was refused: ${refusal}`);
    }
    return true;
  }
}
