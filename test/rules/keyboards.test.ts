import { describe, expect, it } from 'vitest';
import { describeRulesRefusal } from '../../src/i18n/describe-rules.js';
import { LANGUAGES, wordsIn } from '../../src/i18n/index.js';
import { allPoints, CHOICES, gameOf, parseActs, pointName, readActs, writeActs } from '../../src/rules/index.js';
import { readCases } from '../support/cases.js';

const after = (opening, acts: string) => gameOf({ rule: 'renju', opening, size: 15 }, readActs(acts));
const PLACING = after('swap2', '');
const CHOOSING = after('swap2', 'a1 b2 c3');
const COUNTING = after('soosyrv-8', 'h8 h9 j10 white a1');

function reading(game, typed: string) {
  const acts = parseActs(game, typed);
  return Array.isArray(acts) ? writeActs(acts) : (acts.why ?? acts.refused);
}
const table = (rows: Record<string, string>) =>
  Object.entries(rows).flatMap(([right, typings]) => typings.split('|').map((typed) => [typed, right]));

describe('what is typed', () => {
  it.each(readCases('typed.jsonl').filter(({ option }) => option === 'at'))('$typed is $right', ({ typed, right }) => {
    expect(reading(/\d/.test(right) ? PLACING : CHOOSING, typed)).toBe(right);
  });

  it('is the column of its key with the Korean layout on', () => {
    const columns = [...'ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐ'].map((letter) => reading(PLACING, `${letter}3`)[0]);
    expect(columns.join('')).toBe('abcdefghijklmno');
  });

  it.each(
    table({
      n2: 'ん２|ﾝ2|Ν2|ㅜ 2',
      e12: 'ㄸ12|ê12|Ế12|e\u030212|12е|Е-12|エ１２|E十二',
      d4: 'đ4|Đ4',
      'h8 i9 o1': 'ｈ８い９お１|ㅗ8ㅑ9ㅐ1|Н8, i9, О1',
      l3: [
        'row 3 column 12|col 12, row 3|row: 3, col: 12|3rd row, 12th column|column L row 3|L row 3',
        '3行12列|12列3行|第3行第12列|三行十二列|3行目の12列目|行3列12|L列3行|第3橫列第12直行|3列12欄|12欄3列',
        '3행 12열|12열3행|L열 3행|строка 3, столбец 12|3-й ряд 12-й столбец|hàng 3 cột 12|cot 12 dong 3',
      ].join('|'),
      pass: 'Пас!|ﾊﾟｽ|停一手|bỏ lượt|bo luot',
      'no-row': 'â|ㅗ|8列|column H',
      'no-column': 'row 8|8행',
      'other-letter': 'д4|ф1|か8|8б',
      'off-board': 'р8|う3|16行1列',
      'two-readings': 'C12 (row 3, column 12)|C12（12行、4列）',
      unreadable: 'row 3 row 12|row 3 12|row -3 column 12|3行12|h8: or maybe rather i9|row 3.5 column 2',
    }),
  )('%s is %s where points are placed', (typed, right) => expect(reading(PLACING, typed)).toBe(right));

  it.each(
    table({
      black: '执黑|黒番|черные|Чёрными|흑돌|quân đen|交换|スワップ|스왑|смена цвета|đổi màu',
      white: '白|백|белые|trắng|trang|不交换|交換しない|유지|не менять|giữ nguyên',
      'add-two': 'add 2|加两子|追加|추가|добавить|thêm 2 quân',
      'offer-ten': 'offer 10|十打|10題|предложить 10',
      'wrong-act': '黑白|не чёрные|not black|h8',
    }),
  )('%s is %s where White chooses', (typed, right) => expect(reading(CHOOSING, typed)).toBe(right));

  it.each('三|3打|三題|3개|세 개|три|ba|three|3 moves'.split('|'))('%s is a count of 3', (typed) => {
    expect(reading(COUNTING, typed)).toBe('3');
  });
});

describe.each(LANGUAGES)("a suggestion's name in %s", (language) => {
  const words = wordsIn(language);
  const { games, names, referee } = words;
  const nameOf = (point) => games.preview(pointName(point), point.y + 1, point.x + 1);

  it('reads as its points, with a warning or without', () => {
    for (const point of allPoints(15)) expect(reading(PLACING, nameOf(point))).toBe(writeActs([point]));
    expect(reading(PLACING, names.list(readActs('c12 a1 o2').map(nameOf)))).toBe('c12 a1 o2');
    expect(reading(PLACING, `${nameOf({ x: 2, y: 11 })}: ${referee.sameOffer('C12', 'D4')}`)).toBe('c12');
    expect(reading(PLACING, `${names.pass}: ${referee.noPass.rule}`)).toBe('pass');
  });

  it('is refused when its parts disagree', () => {
    expect(reading(PLACING, games.preview('C12', 3, 12))).toBe('two-readings');
  });

  it('reads as its choice', () => {
    expect(CHOICES.map((choice) => reading(CHOOSING, names.choices[choice]))).toEqual(CHOICES);
    expect([names.colors.black, names.colors.white].map((name) => reading(CHOOSING, name))).toEqual(['black', 'white']);
  });

  it("never plays a refusal's example", () => {
    for (const typed of ['', 'h', '8', 'hh', 'д4', 'z9', 'a1 a2 a3 a4']) {
      const name = describeRulesRefusal(words, parseActs(PLACING, typed));
      expect(reading(PLACING, name), name).toBe('unreadable');
    }
  });
});
