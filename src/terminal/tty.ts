import { constants } from 'node:os';
import { emitKeypressEvents, type Interface, type Key as ReadlineKey } from 'node:readline';
import type { ScreenSize } from './board.js';
import { clip } from './text.js';

/** The alternate screen, with no wrapping at the right edge. */
const ENTER = '\x1b[?1049h\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
/** How long Esc may still turn out to be the start of an arrow key. */
const ESCAPE_MS = 100;
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export interface Key {
  /** As `up`, `enter`, `escape` or `ctrl+u`. Empty for a key that types text. */
  readonly name: string;
  readonly text: string;
}

export interface Frame {
  readonly lines: readonly string[];
  /** Where typing appears, which is also where an input method opens. */
  readonly caret?: { readonly row: number; readonly column: number };
}

export interface Listener {
  press(key: Key): void;
  redraw(): void;
  /** The terminal has gone, or the user or the system has asked the program to stop. */
  end(code: number): void;
}

/** The terminal in raw mode. However the process ends or stops, it is put back as it was. */
export class Tty {
  readonly #listener: Listener;
  readonly #subscriptions: [NodeJS.EventEmitter, string, (...args: never[]) => void][];
  #isTaken = false;
  #shown: readonly string[] = [];
  #previousKey = '';

  constructor(listener: Listener) {
    this.#listener = listener;
    const { stdin, stdout } = process;
    const endBy = (signal: NodeJS.Signals) => (): void => listener.end(128 + constants.signals[signal]);
    // These stay after closing, since restoring a terminal that has gone fails too.
    for (const stream of [stdin, stdout]) stream.on('error', endBy('SIGHUP'));
    this.#subscriptions = [
      [stdin, 'keypress', (text: string | undefined, key: ReadlineKey) => this.#receive(text ?? '', key)],
      [stdin, 'end', endBy('SIGHUP')],
      [stdout, 'resize', () => this.#repaint()],
      [process, 'exit', () => this.#release()],
      [process, 'SIGTSTP', this.#onStop],
      [process, 'SIGCONT', () => this.#resume()],
    ];
    for (const signal of ENDING_SIGNALS) this.#subscriptions.push([process, signal, endBy(signal)]);
    emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
    for (const [emitter, event, handler] of this.#subscriptions) emitter.on(event, handler as () => void);
    this.#take();
  }

  get room(): ScreenSize {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  /** Writes only the lines that changed. */
  show({ lines, caret }: Frame): void {
    if (!this.#isTaken) return;
    const { columns, rows } = this.room;
    const next = Array.from({ length: rows }, (_, row) => lines[row] ?? '');
    const changes = next.map((line, row) =>
      line === this.#shown[row] ? '' : `\x1b[${row + 1};1H\x1b[0m\x1b[2K${clip(line, columns)}`,
    );
    this.#shown = next;
    const place = caret ? `\x1b[${caret.row + 1};${caret.column + 1}H\x1b[?25h` : '';
    process.stdout.write(`\x1b[?25l${changes.join('')}${place}`);
  }

  ring(): void {
    process.stdout.write('\x07');
  }

  close(): void {
    this.#release();
    for (const [emitter, event, handler] of this.#subscriptions) emitter.off(event, handler as () => void);
    process.stdin.pause();
  }

  #take(): void {
    process.stdin.setRawMode(true);
    if (!this.#isTaken) process.stdout.write(ENTER);
    this.#isTaken = true;
  }

  #release(): void {
    if (!this.#isTaken) return;
    this.#isTaken = false;
    process.stdout.write(LEAVE);
    process.stdin.setRawMode(false);
  }

  #repaint(): void {
    this.#shown = [];
    this.#listener.redraw();
  }

  readonly #onStop = (): void => this.#suspend(process.pid);

  #suspend(target: number): void {
    if (process.platform === 'win32') return;
    this.#release();
    process.off('SIGTSTP', this.#onStop);
    // This returns once the job is continued, or at once where no shell controls jobs.
    process.kill(target, 'SIGTSTP');
    process.on('SIGTSTP', this.#onStop);
    this.#resume();
  }

  #resume(): void {
    // After a stop that could not be caught, the shell has reset the mode behind Node's back.
    process.stdin.setRawMode(false);
    this.#take();
    this.#repaint();
    // A stopped job hears of no resizing.
    process.kill(process.pid, 'SIGWINCH');
  }

  #receive(text: string, { name = '', ctrl, meta }: ReadlineKey): void {
    const isLineFeedOfCrlf = name === 'enter' && this.#previousKey === 'return';
    this.#previousKey = name;
    if (isLineFeedOfCrlf || !this.#isTaken) return;
    if (ctrl && name === 'c') this.#listener.end(128 + constants.signals.SIGINT);
    else if (ctrl && name === 'd') this.#listener.end(0);
    // The whole job stops, as the terminal itself would have it, or a shell would go on waiting for npx.
    else if (ctrl && name === 'z') this.#suspend(0);
    else if (ctrl && name === 'l') this.#repaint();
    else if (ctrl && name.length === 1) this.#listener.press({ name: `ctrl+${name}`, text: '' });
    else if (!meta && /^[^\p{Cc}\p{Bidi_Control}]+$/u.test(text)) this.#listener.press({ name: '', text });
    else this.#listener.press({ name: name === 'return' ? 'enter' : name, text: '' });
  }
}
