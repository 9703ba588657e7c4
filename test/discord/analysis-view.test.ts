import { expect, it } from 'vitest';
import { payloadOf } from '../../src/discord/posting/payload.js';
import { keyOfLine, lineOfKey } from '../../src/discord/study/line-key.js';
import { analysisMessage } from '../../src/discord/study/views/analysis.js';
import { wordsIn } from '../../src/i18n/index.js';
import { readActs, readTree, VARIANTS } from '../../src/rules/index.js';

const tree = readTree('c3(d4e5)(b2(a1)(a2))');

it('fits Discord on every board, with every button there is', () => {
  for (const { rule, size } of VARIANTS.filter(({ opening }) => opening === 'free')) {
    const analysis = { id: 'f'.repeat(12), rule, size, tree, line: readActs('c3 b2'), gameLength: 3, players: {} };
    const scene = { analysis: { ...analysis, isPrivate: true, stored: null }, words: wordsIn('en'), liveBoard() {} };
    for (const picking of ['columns', 'pad', { kind: 'column', x: 0 }, { kind: 'column', x: 4 }]) {
      const { components } = payloadOf(analysisMessage(scene, { picking })).body;
      const buttons = components.flatMap((part) => part.components ?? []);
      // One more for the picture, which is drawn as text here.
      expect(components.length + buttons.length + 1, `${rule} ${size}`).toBeLessThanOrEqual(40);
      expect(new Set(buttons.map(({ custom_id }) => custom_id)).size).toBe(buttons.length);
      if (picking === 'columns') expect(buttons.map(({ label }) => label)).toContain('Open board');
    }
  }
});

it('finds a line by its key only while the tree holds it', () => {
  for (const line of ['', 'c3', 'c3 d4 e5', 'c3 b2 a2'].map(readActs)) {
    expect(lineOfKey(tree, keyOfLine(line))).toEqual(line);
  }
  for (const key of [keyOfLine(readActs('c3 b2 a3')), '', '-1.x', '99.0']) expect(lineOfKey(tree, key)).toBeNull();
});
