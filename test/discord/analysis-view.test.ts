import fc from 'fast-check';
import { expect, it } from 'vitest';
import { payloadOf } from '../../src/discord/posting/payload.js';
import { keyOfLine, lineOfKey } from '../../src/discord/study/line-key.js';
import { analysisMessage } from '../../src/discord/study/views/analysis.js';
import { notePages } from '../../src/discord/study/views/notes.js';
import { wordsIn } from '../../src/i18n/index.js';
import { allPoints, readActs, readTree, VARIANTS, withNote } from '../../src/rules/index.js';
import { seedOr } from '../support/seed.js';

const tree = readTree('c3(d4e5)(b2(a1)(a2))');
const words = wordsIn('en');
const boardOf = (changes) => ({
  ...{ id: 'f'.repeat(12), rule: 'freestyle', size: 15, tree, line: readActs('c3 b2'), gameLength: 3, players: {} },
  ...{ isPrivate: true, stored: null, name: null, usedAt: 0, version: 1 },
  ...changes,
});
const labelsOf = ({ rows }) => rows.flatMap((row) => row.components.map(({ label }) => label));

it('fits Discord on every board with every button and text there is, and keeps each button within reach', () => {
  const marks = allPoints(5).map((point) => ({ point, kind: 'label', text: 'l'.repeat(64) }));
  const noted = withNote(tree, readActs('c3 b2'), { name: 'n'.repeat(100), comment: 'c'.repeat(20_000), marks });
  for (const { rule, size } of VARIANTS.filter(({ opening }) => opening === 'free')) {
    const analysis = boardOf({ rule, size, tree: noted, deletion: { version: 99_999 } });
    const scene = { analysis, words, liveBoard() {} };
    for (const picking of ['columns', 'pad', 'more', { kind: 'column', x: 0 }, { kind: 'column', x: 4 }]) {
      const { components } = payloadOf(analysisMessage(scene, { picking })).body;
      const buttons = components.flatMap((part) => part.components ?? []);
      // One more for the picture, which is drawn as text here.
      expect(components.length + buttons.length + 1, `${rule} ${size}`).toBeLessThanOrEqual(40);
      expect(new Set(buttons.map(({ custom_id }) => custom_id)).size).toBe(buttons.length);
      expect(components[0].content.length).toBeLessThan(3500);
    }
    const shown = labelsOf(analysisMessage(scene));
    const behind = shown.includes('More') ? labelsOf(analysisMessage(scene, { picking: 'more' })) : [];
    expect(shown).toEqual(expect.arrayContaining(['Back', 'Forward', 'Comment', 'Read more', 'Undo delete']));
    expect([...shown, ...behind]).toEqual(expect.arrayContaining(['First', 'Keep', 'Export', 'Play on', 'Open board']));
  }
});

it('numbers the moves of a set position from its start, and offers no step before it', () => {
  const setUp = { tree: readTree('h8-i8-j8a1k8'), setup: 6, gameLength: 7 };
  const at = (moves) => analysisMessage({ analysis: boardOf({ ...setUp, line: readActs(moves) }), words });
  const start = at('h8 pass i8 pass j8 a1');
  expect(start.content).toContain('The set position · **Black to move**');
  const disabled = start.rows.flatMap((row) => row.components.filter((each) => each.disabled));
  expect(disabled.map(({ label }) => label)).toEqual(expect.arrayContaining(['First', 'Back', 'Delete', 'Play on']));
  expect(at('h8 pass i8 pass j8 a1 k8').content).toContain('Move 1: Black, K8');
});

it('pages any text whole, in pages that fit a message and break out of no code block', () => {
  const piece = fc.constantFrom(
    'a',
    'word ',
    '\n',
    '\n\n\n',
    '黑棋必胜。',
    '😀',
    '```',
    'x'.repeat(700),
    ' '.repeat(300),
  );
  const text = fc.array(piece, { maxLength: 80, size: 'max' }).map((pieces) => pieces.join(''));
  const bare = (all) => all.replace(/\s/g, '').replaceAll('`', 'ˋ');
  const whole = fc.property(text, fc.array(text, { maxLength: 4 }), (comment, written) => {
    const comments = written.map((text) => ({ author: '1'.repeat(19), text }));
    const pages = notePages({}, { comment }, comments);
    const blocks = pages.flatMap((page) => [...page.matchAll(/```\n([^`]*)\n```/g)].map(([, inside]) => inside));
    expect(bare(blocks.join(''))).toBe(bare([comment, ...written].join('')));
    expect(pages.filter((page) => page.length > 1000 || !page.isWellFormed())).toEqual([]);
  });
  fc.assert(whole, { seed: seedOr(1), numRuns: 200 });
});

it('finds a line by its key only while the tree holds it', () => {
  for (const line of ['', 'c3', 'c3 d4 e5', 'c3 b2 a2'].map(readActs)) {
    expect(lineOfKey(tree, keyOfLine(line))).toEqual(line);
  }
  for (const key of [keyOfLine(readActs('c3 b2 a3')), '', '-1.x', '99.0']) expect(lineOfKey(tree, key)).toBeNull();
});
