import { describeVariant } from '../i18n/describe-rules.js';
import { drawStone, type ScreenSize } from './board.js';
import { MENU } from './commands.js';
import { drawPage, type Host, isConfirm, pageWidth, type Screen } from './screen.js';
import { describePlayers, wordOf } from './setup.js';
import { cycle, pad, widest, wrap } from './text.js';
import type { Frame, Key } from './tty.js';

/** Each entry's number is its index, so the usual four keep theirs. */
const ENTRIES = ['resume', ...MENU] as const;
type Entry = (typeof ENTRIES)[number];

export class MenuScreen implements Screen {
  readonly #host: Host;
  readonly #entries: readonly Entry[];
  #selected: Entry;

  constructor(host: Host) {
    this.#host = host;
    this.#entries = host.canResume ? ENTRIES : MENU;
    this.#selected = this.#entries[0];
  }

  press(key: Key): void {
    const typed = wordOf(key.text);
    const numbered = this.#entries.find((entry) => String(ENTRIES.indexOf(entry)) === typed);
    if (numbered) this.#host.go(numbered);
    else if (isConfirm(key)) this.#host.go(this.#selected);
    else if (key.name === 'escape' || typed === 'q') this.#host.go('quit');
    else if (key.name === 'up') this.#selected = cycle(this.#entries, this.#selected, -1);
    else if (key.name === 'down' || key.name === 'tab') this.#selected = cycle(this.#entries, this.#selected, 1);
  }

  draw(room: ScreenSize): Frame {
    const { style, visit } = this.#host;
    const { words, setup } = visit;
    const { menu, keys, keyNames, title, tagline } = words.terminal;
    const width = widest(Object.values(menu));
    const entries = this.#entries.map((entry) => {
      const text = ` ${ENTRIES.indexOf(entry)}  ${pad(menu[entry], width)} `;
      return entry === this.#selected ? `>${style.paint(text, 'selected')}` : ` ${text}`;
    });
    const stones = (['black', 'white', 'black', 'white', 'black'] as const).map((color) => drawStone(color, style));
    const next = [describeVariant(words, setup.variant), describePlayers(words, setup)];
    const head = [stones.join(style.hasColor ? '' : ' '), ''];
    return drawPage(room, style, {
      title: `${title} · ${tagline}`,
      body: [...head, ...entries, '', ...next.flatMap((line) => wrap(line, pageWidth(room)))],
      focus: head.length + this.#entries.indexOf(this.#selected),
      hints: [
        [keyNames.arrows, keys.select],
        ['Enter', keys.confirm],
        ['Esc', keys.quit],
      ],
    });
  }
}
