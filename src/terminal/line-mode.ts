import { centreOf, describeVariant } from '../i18n/describe-rules.js';
import { COLORS, isRefusal, normalizeTyped, pointName, type Variant } from '../rules/index.js';
import { drawBoard, drawStone, explainMarks } from './board.js';
import { type Command, commandIn, MENU } from './commands.js';
import { rulebook } from './rulebook.js';
import { describeSetting, isName, SETTINGS, type Setting, VALUES, withSetting, wordOf } from './setup.js';
import { Sitting, type Visit } from './sitting.js';
import { PLAIN } from './style.js';
import { flow, framed, pad, widest } from './text.js';

const WIDTH = 79;
const SETTING_ALIASES: Readonly<Record<string, Setting>> = { level: 'opponent', colour: 'color', name: 'name1' };

type Output = NodeJS.WritableStream & { readonly isTTY?: boolean };

/** The game as a dialogue of plain lines. */
class Dialogue {
  readonly #visit: Visit;
  readonly #stdout: Output;
  #sitting: Sitting | null = null;
  #output: string[] = [];
  isOver = false;

  constructor(visit: Visit, stdout: Output) {
    this.#stdout = stdout;
    this.#visit = visit;
  }

  get #variant(): Variant {
    return (this.#sitting?.game ?? this.#visit.setup).variant;
  }

  get #example(): string {
    return pointName(centreOf(this.#variant.size));
  }

  #say(...lines: string[]): void {
    this.#output.push(...lines.map((line) => `${line.trimEnd()}\n`));
  }

  /** Waits until the reader has taken what was said. One who has gone ends the dialogue. */
  async flush(): Promise<void> {
    const text = this.#output.splice(0).join('');
    if (text && (await new Promise((resolve) => this.#stdout.write(text, resolve)))) this.isOver = true;
  }

  async hear(line: string): Promise<void> {
    const { terminal } = this.#visit.words;
    const isAtMenu = !this.#sitting?.hasBegun && /^\d[.)]?$/.test(normalizeTyped(line).trim());
    const command = commandIn(line, this.#variant.size) ?? (isAtMenu ? MENU[Number(wordOf(line)) - 1] : undefined);
    if (command) return this.obey(command);
    if (this.#changeSetting(line)) return;
    const sitting = this.#sitting ?? (await this.#start());
    const refusal = sitting.type(line);
    if (refusal) this.#say(refusal, sitting.game.stage ? sitting.status : terminal.playAgain);
    else await this.#advance(sitting);
  }

  async obey(command: Command): Promise<void> {
    const { words } = this.#visit;
    const { terminal } = words;
    const sitting = this.#sitting;
    const isRunning = Boolean(sitting?.game.stage);
    switch (command) {
      case 'play':
      case 'yes':
        if (!isRunning) await this.#start();
        else if (sitting?.hasBegun) this.#say(terminal.lines.running);
        return;
      case 'new':
        await this.#start();
        return;
      case 'no':
        return this.obey(sitting && !isRunning ? 'quit' : 'help');
      case 'quit':
        this.isOver = true;
        return this.#say(terminal.goodbye);
      case 'undo': {
        const refusal = sitting ? sitting.undo() : terminal.nothingToUndo;
        return refusal ? this.#say(refusal) : this.obey('board');
      }
      case 'board':
        return sitting ? this.#show(sitting) : this.obey('play');
      case 'rules':
        return this.#say('', ...rulebook(words, this.#variant, WIDTH, PLAIN));
      case 'settings':
        return this.#listSettings();
      case 'help':
        return this.#say(terminal.lines.help(this.#example));
      case 'menu':
        if (sitting?.hasBegun && isRunning) return this.obey('help');
        this.#sitting = null;
        this.#say(terminal.title, ...MENU.map((entry, index) => `  ${index + 1}  ${terminal.menu[entry]}`));
        return this.#say(terminal.lines.start(this.#example));
    }
  }

  #listSettings(): void {
    const { words, setup } = this.#visit;
    const width = widest(SETTINGS);
    for (const setting of SETTINGS) {
      this.#say(`  ${pad(setting, width)}  ${this.#describe(setting)}`);
      if (!isName(setting)) this.#say(`  ${pad('', width)}  (${words.names.list(VALUES[setting].map(String))})`);
    }
    this.#say(describeVariant(words, setup.variant), words.terminal.lines.howToSet);
  }

  #describe(setting: Setting): string {
    const { words, setup } = this.#visit;
    return `${words.terminal.settings[setting]}: ${describeSetting(words, setup, setting)}`;
  }

  /** False where the line names no setting. */
  #changeSetting(line: string): boolean {
    const [, first = '', value = ''] = /^\s*(?:set\s+)?([^\s:=]+)[\s:=]*(.*)$/is.exec(line) ?? [];
    const word = wordOf(first);
    const setting = SETTINGS.find((known) => known === word || known === SETTING_ALIASES[word]);
    if (!setting) return false;
    const { words, setup } = this.#visit;
    const next = withSetting(words, setup, setting, value);
    if (isRefusal(next)) {
      this.#say(next.refused);
      return true;
    }
    this.#visit.setup = next;
    this.#say(this.#describe(setting));
    if (next.variant !== setup.variant) this.#say(describeVariant(words, next.variant));
    if (this.#sitting?.hasBegun) this.#say(words.terminal.nextGame);
    else this.#sitting = null;
    return true;
  }

  async #start(): Promise<Sitting> {
    const { words, setup } = this.#visit;
    const sitting = new Sitting(this.#visit);
    this.#sitting = sitting;
    this.#say('', describeVariant(words, setup.variant), words.terminal.lines.help(this.#example));
    await this.#advance(sitting);
    return sitting;
  }

  async #advance(sitting: Sitting): Promise<void> {
    this.#show(sitting);
    if (!sitting.isComputersTurn) return;
    await this.flush();
    await sitting.letComputerPlay();
    this.#show(sitting);
  }

  #show(sitting: Sitting): void {
    const { words } = this.#visit;
    const { game, news, status } = sitting;
    const players = COLORS.map((color) => `${drawStone(color, PLAIN)} ${sitting.holderOf(color)}`);
    this.#say('', ...drawBoard(game, PLAIN), ...flow([...players, ...explainMarks(words, game, PLAIN)], WIDTH));
    if (news) this.#say(news);
    if (sitting.isComputersTurn) this.#say(words.board.thinking);
    else if (game.stage) {
      this.#say(status);
      if (game.stage.kind === 'choose') this.#say(words.terminal.lines.answers(words.names.list(game.stage.choices)));
    } else {
      const bell = this.#stdout.isTTY && game.position.result?.winner ? '\x07' : '';
      this.#say(...framed(status, WIDTH), bell + words.terminal.playAgain);
    }
  }
}

/** Lines with any ending, in UTF-8 or, as Windows PowerShell saves them, UTF-16. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = '';
  for await (const chunk of input) {
    decoder ??= new TextDecoder(chunk[0] === 0xff && chunk[1] === 0xfe ? 'utf-16le' : 'utf-8');
    const lines = decoder.decode(chunk, { stream: true }).split(/[\r\n]/);
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  yield unfinished;
}

/** For pipes and dumb terminals. Resolves to the exit code. */
export async function playByLines(
  visit: Visit,
  skipsMenu: boolean,
  { stdin, stdout }: { stdin: AsyncIterable<Buffer>; stdout: Output } = process,
): Promise<number> {
  let failure: NodeJS.ErrnoException | undefined;
  stdout.on('error', (error) => {
    failure ??= error;
  });
  const dialogue = new Dialogue(visit, stdout);
  await dialogue.obey(skipsMenu ? 'play' : 'menu');
  await dialogue.flush();
  for await (const line of dialogue.isOver ? [] : linesOf(stdin)) {
    if (normalizeTyped(line).trim() !== '') await dialogue.hear(line);
    await dialogue.flush();
    if (dialogue.isOver) break;
  }
  if (failure && failure.code !== 'EPIPE') throw failure;
  return 0;
}
