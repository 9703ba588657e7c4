import { GameScreen } from './game-screen.js';
import { MenuScreen } from './menu-screen.js';
import { RulesScreen } from './rules-screen.js';
import type { Destination, Host, Screen } from './screen.js';
import { SettingsScreen } from './settings-screen.js';
import type { Visit } from './sitting.js';
import { COLORED, PLAIN } from './style.js';
import { type Key, type Listener, Tty } from './tty.js';

/** Terminals with no colours, or too few for the board. */
const COLORLESS = /^(vt\d+|ansi|cons25)$|-(m|mono)$/;

/** Hands keys to the screen in front, and moves between screens. */
class FullScreen implements Host, Listener {
  readonly visit: Visit;
  readonly style = process.env.NO_COLOR || COLORLESS.test(process.env.TERM ?? '') ? PLAIN : COLORED;
  readonly #finish: (code: number) => void;
  readonly #tty = new Tty(this);
  #game: GameScreen | null = null;
  #screen: Screen = new MenuScreen(this);
  /** The screen that the rules or the settings were opened from. */
  #previous = this.#screen;
  #pendingDraw: NodeJS.Immediate | undefined;

  constructor(visit: Visit, finish: (code: number) => void) {
    this.visit = visit;
    this.#finish = finish;
  }

  get canResume(): boolean {
    return Boolean(this.#game?.sitting.hasBegun && this.#game.sitting.game.stage);
  }

  go(destination: Destination): void {
    const from = this.#screen;
    if (destination === 'quit') this.end(0);
    else this.#screen = this.#open(destination);
    this.#previous = from;
    this.redraw();
  }

  #open(destination: Exclude<Destination, 'quit'>): Screen {
    switch (destination) {
      case 'menu':
        return new MenuScreen(this);
      case 'play':
        this.#game?.close();
        this.#game = new GameScreen(this);
        return this.#game;
      case 'resume':
        return this.#game ?? this.#screen;
      case 'settings':
        return new SettingsScreen(this);
      case 'rules':
        return new RulesScreen(
          this,
          (this.#screen === this.#game ? this.#game.sitting.game : this.visit.setup).variant,
        );
      case 'back':
        if (this.#previous !== this.#game) return new MenuScreen(this);
        // New settings apply at once to a game that nobody has moved in.
        return this.#screen instanceof SettingsScreen && !this.#game.sitting.hasBegun ? this.#open('play') : this.#game;
    }
  }

  press(key: Key): void {
    this.#screen.press(key);
    this.redraw();
  }

  /** Keys that arrive together, as in a paste, are drawn once. */
  redraw(): void {
    this.#pendingDraw ??= setImmediate(() => {
      this.#pendingDraw = undefined;
      this.#tty.show(this.#screen.draw(this.#tty.room));
    });
  }

  ring(): void {
    this.#tty.ring();
  }

  end(code: number): void {
    this.#game?.close();
    this.#tty.close();
    this.#finish(code);
  }
}

/** Resolves to the exit code, with the terminal restored. */
export function playFullScreen(visit: Visit, skipsMenu: boolean): Promise<number> {
  return new Promise((resolve) => new FullScreen(visit, resolve).go(skipsMenu ? 'play' : 'menu'));
}
