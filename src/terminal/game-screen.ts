import { centreOf } from '../i18n/describe-rules.js';
import { type Act, isRefusal, legalActs, type Point, parsePoint } from '../rules/index.js';
import type { ScreenSize } from './board.js';
import { commandIn } from './commands.js';
import { drawGame } from './game-view.js';
import { edited, type Host, isConfirm, type Screen } from './screen.js';
import { Sitting } from './sitting.js';
import type { Frame, Key } from './tty.js';

const ARROWS: Readonly<Record<string, Point | undefined>> = {
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

const wrapped = (index: number, length: number): number => (index + length) % length;

export class GameScreen implements Screen {
  readonly sitting: Sitting;
  readonly #host: Host;
  #cursor: Point;
  #option = 0;
  #typed = '';
  #problem = '';
  /** Lines entered while the computer was thinking. */
  #typedAhead: string[] = [];
  #isClosed = false;

  constructor(host: Host) {
    this.#host = host;
    this.sitting = new Sitting(host.visit);
    this.#cursor = centreOf(this.sitting.game.variant.size);
    this.#settle(null);
  }

  /** After this, a reply from the computer is dropped. */
  close(): void {
    this.#isClosed = true;
  }

  /** The answers to pick from, where the opening asks for something other than a point. */
  get #options(): Act[] {
    const { game, isComputersTurn } = this.sitting;
    const isQuestion = game.stage?.kind === 'choose' || game.stage?.kind === 'count';
    return isQuestion && !isComputersTurn ? legalActs(game) : [];
  }

  press(key: Key): void {
    const arrow = ARROWS[key.name];
    this.#problem = '';
    if (arrow) this.#move(arrow);
    else if (this.#typed !== '') this.#type(key);
    else if (key.name === 'escape') this.#host.go('menu');
    else if (key.name === 'ctrl+u') this.#enter('undo');
    else if (key.name === 'ctrl+p') this.#enter('pass');
    else if (key.text === '?' || key.name === 'f1') this.#host.go('rules');
    else if (!isConfirm(key)) this.#type(key);
    else this.#confirm();
  }

  /** It never starts the next game, or one tap too many would wipe the result away. */
  #confirm(): void {
    const { sitting } = this;
    if (!sitting.game.stage || sitting.isComputersTurn) return;
    this.#settle(sitting.play([this.#options[this.#option] ?? this.#cursor]));
  }

  #move({ x, y }: Point): void {
    const { size } = this.sitting.game.variant;
    const { length } = this.#options;
    if (length > 0) this.#option = wrapped(this.#option + x - y, length);
    else this.#cursor = { x: wrapped(this.#cursor.x + x, size), y: wrapped(this.#cursor.y + y, size) };
  }

  #type(key: Key): void {
    const line = this.#typed;
    this.#typed = key.name === 'enter' || key.name === 'escape' ? '' : edited(line, key);
    if (key.name === 'enter' && line !== '') this.#enter(line);
    const point = parsePoint(this.#typed, this.sitting.game.variant.size);
    if (!isRefusal(point)) this.#cursor = point;
  }

  #enter(line: string): void {
    const { sitting } = this;
    const command = commandIn(line, sitting.game.variant.size);
    const isOver = !sitting.game.stage;
    if (sitting.isComputersTurn && (!command || this.#typedAhead.length > 0)) this.#typedAhead.push(line);
    else if (command === 'undo') this.#settle(sitting.undo());
    else if (command === 'quit' || command === 'settings' || command === 'menu') this.#host.go(command);
    else if (command === 'rules' || command === 'help') this.#host.go('rules');
    else if (command === 'new' || (isOver && (command === 'yes' || command === 'play'))) this.#host.go('play');
    else if (isOver && command === 'no') this.#host.go('menu');
    else if (!sitting.isComputersTurn) this.#settle(sitting.type(line));
  }

  /** Follows up an attempt to change the game. */
  #settle(refusal: string | null): void {
    const { sitting } = this;
    if (refusal) {
      this.#problem = refusal;
      this.#typedAhead = [];
      return;
    }
    const { stage, position } = sitting.game;
    this.#option = 0;
    if (stage?.kind === 'keep') this.#cursor = stage.offered[0];
    if (position.result?.winner) this.#host.ring();
    if (sitting.isComputersTurn) void this.#awaitComputer();
  }

  async #awaitComputer(): Promise<void> {
    const hasPlayed = await this.sitting.letComputerPlay().catch((error: unknown) => {
      if (!this.#isClosed) throw error;
    });
    if (!hasPlayed || this.#isClosed) return;
    this.#settle(null);
    while (this.#typedAhead.length > 0 && !this.sitting.isComputersTurn) this.#enter(this.#typedAhead.shift() ?? '');
    this.#host.redraw();
  }

  draw(room: ScreenSize): Frame {
    const options = this.#options;
    return drawGame(room, this.#host, {
      sitting: this.sitting,
      cursor: this.sitting.game.stage && options.length === 0 ? this.#cursor : null,
      options,
      option: this.#option,
      typed: this.#typed,
      problem: this.#problem,
    });
  }
}
