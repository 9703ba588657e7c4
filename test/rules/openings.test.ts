import { describe, expect, it } from 'vitest';
import { gameOf, isRefusal, legalActs, playAct, readActs, writeActs } from '../../src/rules/index.js';

function after(opening, acts: string, size = 15) {
  const start = gameOf({ rule: size === 15 ? 'renju' : 'omok', opening, size });
  return readActs(acts).reduce((game, act) => (isRefusal(game) ? game : playAct(game, act)), start);
}

/** Who did each act, then who holds Black, then who plays on and with which colour. */
function story(opening, acts: string): string {
  const { actors, blackSeat, stage, position } = after(opening, acts);
  const who = (seat: number) => 'AB'[seat];
  return `${actors.map(who).join('')}, ${who(blackSeat)} is Black, ${who(stage.seat)} to ${stage.kind} ${position.toMove}`;
}

const TEN = 'a1 a2 a3 a4 a5 a6 a7 a8 a9 a10';

describe('every branch', () => {
  it.each([
    ['free', '', ', A is Black, A to play black'],
    ['pro', 'h8 a1 k8', 'ABA, A is Black, B to play white'],
    ['long-pro', 'h8 h9 l8', 'ABA, A is Black, B to play white'],
    ['swap', 'a1 b2 c3 white', 'AAAB, A is Black, B to play white'],
    ['swap', 'a1 b2 c3 black', 'AAAB, B is Black, A to play white'],
    ['swap2', 'a1 b2 c3 white', 'AAAB, A is Black, B to play white'],
    ['swap2', 'a1 b2 c3 black', 'AAAB, B is Black, A to play white'],
    ['swap2', 'a1 b2 c3 add-two d4 e5 black', 'AAABBBA, A is Black, B to play white'],
    ['swap2', 'a1 b2 c3 add-two d4 e5 white', 'AAABBBA, B is Black, A to play white'],
    ['soosyrv-8', 'h8 h9 j10 white a1 2 black b2 c3 c3 d4', 'AAABBBAAABB, A is Black, A to play black'],
    ['soosyrv-8', 'h8 h9 j10 white a1 2 white b2 c3 c3 d4', 'AAABBBABBAA, B is Black, B to play black'],
    ['soosyrv-8', 'h8 h9 j10 black a1 2 black b2 c3 c3 d4', 'AAABAABBBAA, B is Black, B to play black'],
    ['soosyrv-8', 'h8 h9 j10 black a1 2 white b2 c3 c3 d4', 'AAABAABAABB, A is Black, A to play black'],
  ])('of %s: %s', (opening, acts, expected) => expect(story(opening, acts)).toBe(expected));

  it.each(Array.from({ length: 40 }, (_, branch) => branch))('of taraguchi-10: number %i', (branch) => {
    const isTen = branch >= 32;
    const acts = [];
    let actors = '';
    let [black, white] = 'AB';
    const act = (who: string, text: string) => {
      acts.push(text);
      actors += who.repeat(text.split(' ').length);
    };
    for (const [index, move] of ['h8', 'h9', 'j10', 'e5', 'd12'].entries()) {
      const isBlacks = index % 2 === 0;
      act(isBlacks ? black : white, move);
      if (isTen && index === 3) break;
      const swaps = Boolean(branch & (1 << index));
      act(isBlacks ? white : black, isBlacks === swaps ? 'black' : 'white');
      if (swaps) [black, white] = [white, black];
    }
    if (isTen) act(black, `offer-ten ${TEN}`);
    act(white, isTen ? 'a7 o15' : 'o15');
    expect(story('taraguchi-10', acts.join(' '))).toBe(`${actors}, ${black} is Black, ${black} to play black`);
    expect(writeActs(after('taraguchi-10', acts.join(' ')).position.moves)).toBe(
      `h8 h9 j10 e5 ${isTen ? 'a7' : 'd12'} o15`,
    );
  });
});

describe('areas', () => {
  it.each([
    ['pro', '', 1],
    ['pro', 'h8', 224],
    ['pro', 'h8 h9', 225 - 25],
    ['long-pro', 'h8 a1', 225 - 49 - 1],
    ['swap2', '', 225],
    ['soosyrv-8', 'h8', 9 - 1],
    ['soosyrv-8', 'h8 h9', 25 - 2],
    ['soosyrv-8', 'h8 h9 j10 white', 225 - 3],
    ['taraguchi-10', 'h8 white', 9 - 1],
    ['taraguchi-10', 'h8 white h9 black', 25 - 2],
    ['taraguchi-10', 'h8 white h9 black j10 white', 49 - 3],
    ['taraguchi-10', 'h8 white h9 black j10 white e5 black', 81 - 4],
    ['taraguchi-10', 'h8 white h9 black j10 white e5 offer-ten', 225 - 4],
  ])('%s after "%s" allows %i points', (opening, acts, count) => {
    expect(legalActs(after(opening, acts))).toHaveLength(count);
  });

  it('are centred on any odd board', () => {
    expect(writeActs(legalActs(after('pro', '', 19)))).toBe('j10');
    expect(after('long-pro', 'e5 e6 h8', 9)).toMatchObject({
      refused: 'wrong-area',
      area: { side: 7, where: 'outside' },
    });
    expect(after('long-pro', 'e5 e6 i8', 9).stage.kind).toBe('play');
  });
});

describe('refusals', () => {
  const NAMING = 'h8 h9 j10 white a1';

  it.each([
    ['swap', 'a1 b2 c3 add-two', 'wrong-act'],
    ['swap2', 'a1 b2 c3 add-two d4 e5 add-two', 'wrong-act'],
    ['swap2', 'a1 b2 c3 d4', 'wrong-act'],
    ['swap2', 'a1 black', 'wrong-act'],
    ['swap2', 'a1 a1', 'taken'],
    ['swap2', 'a1 b2 c3 add-two pass', 'no-pass'],
    ['free', '3', 'wrong-act'],
    ['soosyrv-8', `${NAMING} 9`, 'wrong-act'],
    ['soosyrv-8', `${NAMING} 2 black a1`, 'taken'],
    ['soosyrv-8', `${NAMING} 2 black b2 b2`, 'same-offer'],
    ['soosyrv-8', `${NAMING} 2 black b2 c3 d4`, 'not-offered'],
    ['soosyrv-8', `${NAMING} 1 black b2 b2 pass`, 'no-pass'],
  ])('%s refuses the last of "%s"', (opening, acts, refused) => {
    expect(after(opening, acts.replace(/ ?\S+$/, '')).stage).toBeDefined();
    expect(after(opening, acts)).toMatchObject({ refused });
  });

  it('takes one to eight fifth moves, and a pass once the opening is over', () => {
    expect(legalActs(after('soosyrv-8', NAMING))).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(after('swap', 'a1 b2 c3 white pass').position.toMove).toBe('black');
  });
});

describe('offered fifth moves', () => {
  const offering = (stones: string, offers: string) =>
    after('soosyrv-8', `${stones.replace(/ (\S+)$/, ' white $1')} 8 black ${offers}`);

  it.each([
    ['a mirror in the column', 'h8 h9 h10 h7', 'a1 o1'],
    ['a mirror in the row', 'h8 i8 j8 g8', 'a1 a15'],
    ['a mirror in the diagonal', 'h8 i9 j10 g7', 'a15 o1'],
    ['a mirror that exchanges the white stones', 'h8 g9 h10 i9', 'b3 n3'],
  ])('may not be alike under %s', (_name, stones, offers) => {
    const [twin, point] = readActs(offers);
    expect(offering(stones, offers)).toEqual({ refused: 'same-offer', point, twin });
  });

  it('may mirror each other where the stones do not', () => {
    expect(offering('h8 h9 j10 h7', 'a1 o1 a15 o15').stage.offered).toHaveLength(4);
  });

  it('leave no stone but the one kept, and the others may be played', () => {
    const game = after('soosyrv-8', 'h8 h9 j10 white a1 2 black b2 c3 c3 b2');
    expect(writeActs(game.position.moves)).toBe('h8 h9 j10 a1 c3 b2');
  });
});
