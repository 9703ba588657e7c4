// From a record to what is stored of it. A large file comes here in a worker, so this loads nothing of the app.
import { eachRecord } from '../../records/read.js';
import type { GameRecord, ReadOptions, RecordRefusal } from '../../records/types.js';
import { countMoves, isRefusal, trimTree, writeActs, writeTree } from '../../rules/index.js';
import type { ImportedGame } from '../../store/study.js';

const MOST_GAMES = 500;
const MOST_TREE_MOVES = 20_000;
/** In characters as stored. Every tap on an import reads all of it. */
const MOST_STORED = 2_000_000;

export interface FileGames {
  readonly games: readonly ImportedGame[];
  /** The games that could not be read. */
  readonly faults: readonly RecordRefusal[];
  /** The file held more games than were read. */
  readonly isCut: boolean;
}

function importedGame(number: number, record: GameRecord): ImportedGame {
  const { rule, size, setup, players, declared, leftOut, isRuleGuessed, tree } = record;
  const game = { number, rule, size, moves: writeActs(record.moves), setup, players, declared, leftOut, isRuleGuessed };
  if (!tree) return game;
  const most = MOST_TREE_MOVES;
  const surplus = countMoves(tree) - most;
  if (surplus <= 0) return { ...game, tree: writeTree(tree) };
  const overLimit = (leftOut?.overLimit ?? 0) + surplus;
  return { ...game, tree: writeTree(trimTree(tree, most)), leftOut: { illegal: 0, ...leftOut, overLimit, most } };
}

export function readGames(input: Uint8Array | string, options: ReadOptions): FileGames {
  const games: ImportedGame[] = [];
  const faults: RecordRefusal[] = [];
  let number = 0;
  let stored = 0;
  for (const record of eachRecord(input, options)) {
    if (++number > MOST_GAMES || stored > MOST_STORED) return { games, faults, isCut: true };
    if (isRefusal(record)) faults.push(record);
    else {
      games.push(importedGame(number, record));
      stored += JSON.stringify(games.at(-1)).length;
    }
  }
  return { games, faults, isCut: false };
}
