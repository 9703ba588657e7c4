import type { Variant } from '../rules/index.js';
import type { ScreenSize } from './board.js';
import { rulebook } from './rulebook.js';
import { bodyRows, drawPage, type Host, type KeyHint, pageWidth, type Screen } from './screen.js';
import type { Frame, Key } from './tty.js';

export class RulesScreen implements Screen {
  readonly #host: Host;
  readonly #variant: Variant;
  #first = 0;
  #rows = 1;

  constructor(host: Host, variant: Variant) {
    this.#host = host;
    this.#variant = variant;
  }

  press({ name, text }: Key): void {
    const page = this.#rows;
    const steps: Record<string, number> = { up: -1, down: 1, pageup: -page, pagedown: page, left: -page, right: page };
    if (name === 'escape' || name === 'enter' || text === 'q') this.#host.go('back');
    else this.#first += text === ' ' ? page : (steps[name] ?? 0);
  }

  draw(room: ScreenSize): Frame {
    const { style, visit } = this.#host;
    const { menu, keys, keyNames } = visit.words.terminal;
    const hints: KeyHint[] = [
      [keyNames.arrows, keys.scroll],
      ['Esc', keys.back],
    ];
    const book = rulebook(visit.words, this.#variant, pageWidth(room), style);
    this.#rows = bodyRows(room, style, { title: menu.rules, hints });
    this.#first = Math.max(0, Math.min(this.#first, book.length - this.#rows));
    const body = book.slice(this.#first, this.#first + this.#rows);
    const read = Math.round((100 * (this.#first + body.length)) / book.length);
    return drawPage(room, style, { title: `${menu.rules} · ${read}%`, body, focus: 0, hints });
  }
}
