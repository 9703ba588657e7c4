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
  c5: '{[C5][][][][][];\nB(A,1);W(H,8)MARK[1];\nB(O,15);W(A,15)}\n',
  sav: '15\n15\n4\n14 0\n7 7\n0 14\n0 0\n',
  link: 'https://renjuportal.com/board?mvs=0e77e000\n',
  colours: 'Black: a1 o15\nWhite: h8 a15\n',
  playok: '[Event "?"]\n[GameType "61,15"]\n\n1. a1 h8 2. o15 white 3. -- a15 1-0\n',
};

const RENLIB_HEADER = `ff${Buffer.from('RenLib').toString('hex')}ff0304${'ff'.repeat(10)}`;
export const renLibOfHex = (nodes: string) => Buffer.from(RENLIB_HEADER + nodes.replaceAll(' ', ''), 'hex');

/** A small tree, as RenLib saves it. */
export function renLibOf(tree) {
  const hexOf = ({ children }) =>
    children.map((node, index) => {
      const point = node.data === 'pass' ? 0 : 16 * (14 - node.data.y) + node.data.x + 1;
      const flags = (node.children.length > 0 ? 0 : 0x40) | (index < children.length - 1 ? 0x80 : 0);
      return Buffer.from([point, flags]).toString('hex') + hexOf(node).join('');
    });
  return renLibOfHex(hexOf(tree).join(''));
}
