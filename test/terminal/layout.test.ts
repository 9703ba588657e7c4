import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, it } from 'vitest';
import { EnginePool } from '../../src/engine/pool.js';
import { LANGUAGES, wordsIn } from '../../src/i18n/index.js';
import { legalActs, VARIANTS } from '../../src/rules/index.js';
import { GameScreen } from '../../src/terminal/game-screen.js';
import { systemLanguage } from '../../src/terminal/language.js';
import { COLORED, PLAIN } from '../../src/terminal/style.js';
import { seedOr } from '../support/seed.js';

const WIDE_NAMES = ['五'.repeat(20), '🙂'.repeat(20)] as const;

function gameScreen(language, variant, style, picks: number[]) {
  const setup = { variant, level: null, color: 'black', names: WIDE_NAMES } as const;
  const visit = { words: wordsIn(language), engine: new EnginePool({ threads: 1 }), setup };
  const screen = new GameScreen({ visit, style, canResume: false, go() {}, redraw() {}, ring() {} });
  for (const pick of picks) {
    const acts = legalActs(screen.sitting.game);
    if (acts.length > 0) screen.sitting.play([acts[pick % acts.length]]);
  }
  return screen;
}

describe('the game screen', () => {
  it('fits any window in any language, and shows the whole board at 80×24', () => {
    const games = fc.tuple(
      fc.constantFrom(...LANGUAGES),
      fc.oneof(fc.constantFrom(...VARIANTS), fc.constantFrom(...VARIANTS.filter(({ rule }) => rule === 'renju'))),
      fc.constantFrom(PLAIN, COLORED),
      fc.array(fc.nat(), { maxLength: 12 }),
    );
    const rooms = fc.record({ columns: fc.integer({ min: 24, max: 140 }), rows: fc.integer({ min: 2, max: 50 }) });
    const fits = fc.property(games, rooms, (game, room) => {
      const screen = gameScreen(...game);
      const { lines } = screen.draw(room);
      expect(lines.length).toBeLessThanOrEqual(room.rows);
      // The title is clipped as it is shown.
      for (const line of lines.slice(1)) expect(stringWidth(line)).toBeLessThanOrEqual(room.columns);
      const usual = gameScreen(game[0], game[1], PLAIN, game[3]).draw({ columns: 80, rows: 24 });
      expect(usual.lines.filter((line) => /^ +\d+ /.test(line))).toHaveLength(game[1].size);
    });
    fc.assert(fits, { seed: seedOr(1), numRuns: 60 });
  });
});

describe('the system language', () => {
  it.each(LANGUAGES)('finds %s in LC_ALL before LANG', (language) => {
    expect(systemLanguage({ LC_ALL: `${language.replace('-', '_')}.UTF-8`, LANG: 'ko_KR.UTF-8' })).toBe(language);
  });

  it.each(['C', 'POSIX', 'fi_FI@euro', '!!'])('is English for %s', (LC_MESSAGES) => {
    expect(systemLanguage({ LC_ALL: '', LC_MESSAGES, LANG: 'ja_JP.UTF-8' })).toBe('en');
  });
});
