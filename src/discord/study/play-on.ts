import { checkLine } from '../../app/study/lines.js';
import type { Score } from '../../records/index.js';
import { colorOfMove, type Line } from '../../rules/index.js';
import type { Call } from '../interactions/call.js';
import type { Reaction } from '../interactions/command.js';
import { playComputer } from '../play/computer.js';

/** A game from the position, as the side to move, against a level that punishes a mistake. */
export async function playOn(call: Call, { rule, size }: Pick<Score, 'rule' | 'size'>, from: Line): Promise<Reaction> {
  const variant = { rule, size, opening: 'free' } as const;
  const request = { level: 'club', variant, color: colorOfMove(from.length), dunce: false, from } as const;
  return checkLine({ rule, size, moves: from }) ?? playComputer(call, request, { keepsSource: true });
}
