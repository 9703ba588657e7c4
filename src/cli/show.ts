import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { records as words } from '../i18n/en/records.js';
import { describeDeclared, describeLeftOut, describeRecordRefusal } from '../i18n/record-refusals.js';
import {
  eachRecord,
  type GameRecord,
  MAX_RECORD_BYTES,
  type ReadOptions,
  treeOf,
  writeListTerms,
} from '../records/index.js';
// Not through the folder's index, which would load canvas.
import { renderText } from '../render/text.js';
import { type BoardView, viewOf } from '../render/view.js';
import {
  allNodes,
  type Bar,
  barredPoints,
  COLORS,
  countMoves,
  isRefusal,
  pointName,
  writeAct,
  writeActs,
  writeTreeMoves,
} from '../rules/index.js';

export interface ShowOptions extends ReadOptions {
  readonly json?: boolean;
  readonly png?: string;
}

/** Judges every game of every file, and gives the exit code: 1 if anything could not be read or written. */
export async function runShow(files: string[], options: ShowOptions): Promise<number> {
  let exitCode = 0;
  const complain = (message: string): void => {
    console.error(message);
    exitCode = 1;
  };

  const toDraw: GameRecord[] = [];
  for (const file of files) {
    const name = file === '-' ? words.standardInput : file;
    const bytes = await readStart(file).catch((error) => complain(`${name}: ${describeFileError(error)}`));
    let number = 0;
    for (const game of bytes ? eachRecord(bytes, options) : []) {
      number++;
      if (isRefusal(game)) {
        complain(`${name}: ${describeRecordRefusal(words, game)}`);
        continue;
      }
      console.log(options.json ? jsonOf(file, game) : textOf(number > 1 ? words.gameOfFile(name, number) : name, game));
      if (options.png) toDraw.push(game);
    }
  }

  if (!options.png || toDraw.length === 0) return exitCode;
  const { renderPng } = await import('../render/png.js');
  for (const [index, game] of toDraw.entries()) {
    const path = toDraw.length > 1 ? numbered(options.png, index + 1) : options.png;
    try {
      await writeFile(path, renderPng(pictureOf(game)));
    } catch (error) {
      complain(`${path}: ${describeFileError(error as NodeJS.ErrnoException)}`);
      break;
    }
    if (!options.json) console.log(words.imageWritten(path));
  }
  return exitCode;
}

/** Stops just past the limit, so that a huge file or an endless pipe is refused at once. */
async function readStart(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > MAX_RECORD_BYTES) break;
  }
  return Buffer.concat(chunks);
}

function describeFileError({ code, message }: NodeJS.ErrnoException): string {
  if (code === 'ENOENT' || code === 'ENOTDIR') return words.noSuchFile;
  if (code === 'EISDIR') return words.isFolder;
  return code === 'EACCES' || code === 'EPERM' ? words.noPermission : message;
}

function numbered(path: string, number: number): string {
  const extension = extname(path);
  return `${path.slice(0, path.length - extension.length)}-${number}${extension}`;
}

const barsOf = ({ result, position }: GameRecord): Bar[] => (result ? [] : barredPoints(position));

function jsonOf(file: string, game: GameRecord): string {
  const { size, rule, moves, setup, result, declared, tree, leftOut } = game;
  return JSON.stringify({
    file,
    size,
    rule,
    moves: writeActs(moves),
    result: result && (result.winner ?? 'draw'),
    forbidden: Object.fromEntries(barsOf(game).map(({ point, kind }) => [writeAct(point), kind])),
    declared: declared && { result: declared.winner ?? 'draw', by: declared.by },
    setup,
    tree: tree && countMoves(tree) > moves.length ? writeTreeMoves(tree) : undefined,
    leftOut,
  });
}

function pictureOf(game: GameRecord): BoardView {
  return {
    ...viewOf(game.position, { numbers: true, setup: game.setup }),
    barred: barsOf(game).map(({ point }) => point),
  };
}

function textOf(title: string, game: GameRecord): string {
  const { rule, size, setup = 0, players, declared } = game;
  const moves = game.moves.slice(setup);
  const tree = treeOf(game);
  const variations = countMoves(tree) - game.moves.length;
  const notes = allNodes(tree).filter(({ note }) => note).length;
  return [
    title,
    words.summary(words[rule], size, moves.length),
    ...COLORS.flatMap((color) => (players[color] ? words.player(words[color], players[color]) : [])),
    game.isRuleGuessed && words.ruleAssumed(words[rule]),
    renderText(pictureOf(game)),
    setup > 0 && writeListTerms({ ...game, result: declared }),
    words.moves(writeActs(game.moves)),
    variations > 0 && words.variations(variations),
    notes > 0 && words.notes(notes),
    describeLeftOut(words, { rule, leftOut: game.leftOut }),
    declared ? describeDeclared(words, declared) : verdictOf(game),
    ...barsOf(game).map(({ point, kind }) => words.barredPoint(pointName(point), words[kind])),
  ]
    .filter(Boolean)
    .join('\n')
    .concat('\n');
}

function verdictOf({ result, position }: GameRecord): string {
  switch (result?.by) {
    case undefined:
      return words.toMove(words[position.toMove]);
    case 'five':
      return words.winsByFive(
        words[result.winner],
        pointName(result.line[0]),
        pointName(result.line[result.line.length - 1]),
      );
    case 'barred':
      return words.winsByBar(words[result.winner], pointName(result.bar.point), words[result.bar.kind]);
    case 'full-board':
      return words.drawByFullBoard;
    case 'passes':
      return words.drawByPasses;
  }
}
