import { readRecords } from '../../src/records/index.js';
import { isRefusal, writeActs } from '../../src/rules/index.js';

/** The games in a form that is easy to compare, or the refusal. */
export function read(input, options?) {
  const games = readRecords(input, options);
  if (isRefusal(games)) return games;
  return games.map(({ rule, size, moves, result, players }) => ({
    rule,
    size,
    moves: writeActs(moves),
    result: result && (result.winner ?? 'draw'),
    players,
  }));
}

export function movesOf(input, options?) {
  const games = read(input, options);
  return Array.isArray(games) ? games.map(({ moves }) => moves) : games;
}

/** A1, H8, O15 and A15 on 15x15, in each format. */
export const CORNERS = 'a1 h8 o15 a15';
export const SAMPLES = {
  list: '1. a1 h8\n2. o15 a15\n',
  sgf: '(;FF[4]GM[4]SZ[15]\n;B[ao];W[hh]\n;B[oa];W[aa])\n',
  psq: 'Piskvorky 15x15, 11:11, 0\n1,15,20\n8,8,0\n15,1\n1,1,7\n-1\n',
  playok: '[Event "?"]\n[GameType "61,15"]\n\n1. a1 h8 2. o15 white 3. -- a15 1-0\n',
};
