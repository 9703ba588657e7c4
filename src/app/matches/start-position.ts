// The `from` option: a game that starts from moves, a link or a finished game.
import { gameIn } from '../../match/index.js';
import { type GameRecord, type RecordRefusal, readRecords } from '../../records/index.js';
import { checkPlayable } from '../../records/setup.js';
import {
  allPoints,
  isRefusal,
  type Move,
  normalizeTyped,
  type Position,
  positionOf,
  resolveVariant,
  stoneAt,
  type Variant,
  type VariantRefusal,
  winningLine,
  writeActs,
} from '../../rules/index.js';
import type { StoredMatch } from '../../store/matches.js';
import type { App, Viewer } from '../app.js';
import { isId } from './commit.js';
import { findMatch } from './lookup.js';

export interface Start {
  readonly variant: Variant;
  readonly moves: readonly Move[];
}

export type StartRefusal =
  | RecordRefusal
  | VariantRefusal
  | {
      readonly refused: 'no-such-game' | 'not-started' | 'from-opening' | 'from-decided' | 'from-running' | 'from-size';
    }
  | { readonly refused: 'from-too-far'; readonly most: number };

/** `bcd234`, `#bcd234 12`, `bcd234@12` or `bcd234, move 12`. */
const ID_AND_MOVE = /^\W*([a-z0-9]{6})(?:\W+(?:move\W*)?(\d{1,3}))?\W*$/;

/** How many moves lead to the last position with play left in it: for a five, the loser's last chance to block it. */
function lastOpenMove({ rule, board, moves, result }: Position): number {
  if (!result) return moves.length;
  const { winner } = result;
  const waysToWin = (count: number): number => {
    const before = positionOf(rule, board.size, moves.slice(0, count)).board;
    const empty = allPoints(board.size).filter((point) => !stoneAt(before, point));
    return winner ? empty.filter((point) => winningLine(rule, before, point, winner)).length : 0;
  };
  let count = moves.length - 2;
  while (waysToWin(count) > 1) count -= 2;
  return count;
}

function readGame(
  { match }: StoredMatch,
  move: string | undefined,
  wanted: Partial<Variant>,
): GameRecord[] | StartRefusal {
  if (match.phase !== 'over') return { refused: match.phase === 'running' ? 'from-running' : 'not-started' };
  const { position, variant } = gameIn(match);
  const most = position.moves.length;
  if (most === 0) return { refused: 'empty-record' };
  const count = move === undefined ? lastOpenMove(position) : Number(move);
  if (count < 1 || count > most) return { refused: 'from-too-far', most };
  // Read again, since another rule may have been asked for.
  return readRecords(writeActs(position.moves.slice(0, count)), {
    size: variant.size,
    rule: wanted.rule ?? variant.rule,
  });
}

/** The position that `typed` names. `usual` is the variant that the game would have had without it. */
export async function readStart(
  app: App,
  viewer: Viewer,
  typed: string,
  wanted: Partial<Variant>,
  usual: Variant,
): Promise<Start | StartRefusal> {
  if ((wanted.opening ?? 'free') !== 'free') return { refused: 'from-opening' };
  const [, id = '', move] = ID_AND_MOVE.exec(normalizeTyped(typed)) ?? [];
  // An id can look like three moves, so a game comes first.
  const game = isId(id) ? await findMatch(app, viewer, id) : null;
  const records =
    game && !isRefusal(game)
      ? readGame(game, move, wanted)
      : readRecords(typed, { rule: wanted.rule, usualRule: usual.rule, size: usual.size });
  if (isRefusal(records)) return isRefusal(game) && records.refused !== 'illegal-move' ? game : records;

  const [{ rule, size, moves, result }] = records;
  if (moves.length === 0) return { refused: 'empty-record' };
  if (result) return { refused: 'from-decided' };
  const unplayable = checkPlayable(records[0]);
  if (unplayable) return unplayable;
  if (size !== (wanted.size ?? size)) return { refused: 'from-size' };
  const variant = resolveVariant({ rule, size, opening: 'free' });
  return isRefusal(variant) ? variant : { variant, moves };
}
