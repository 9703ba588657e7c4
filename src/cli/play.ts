import type { Level } from '../engine/levels.js';
import { EnginePool } from '../engine/pool.js';
import { describeRulesRefusal } from '../i18n/describe-rules.js';
import { type Language, wordsIn } from '../i18n/index.js';
import { type Color, isRefusal, resolveVariant, type Variant } from '../rules/index.js';
import { playFullScreen } from '../terminal/full-screen.js';
import { systemLanguage } from '../terminal/language.js';
import { playByLines } from '../terminal/line-mode.js';
import type { Visit } from '../terminal/sitting.js';
import { UserError } from './user-error.js';

export interface PlayOptions extends Partial<Variant> {
  readonly level?: Level;
  readonly color?: Color;
  readonly language?: Language;
}

/** Resolves to the exit code. */
export async function runPlay({ rule, opening, size, level, color, language }: PlayOptions): Promise<number> {
  const words = wordsIn(language ?? systemLanguage(process.env));
  const variant = resolveVariant({ rule, opening, size });
  if (isRefusal(variant)) throw new UserError(describeRulesRefusal(words, variant));

  const visit: Visit = {
    words,
    engine: new EnginePool({ threads: 1 }),
    setup: { variant, level: level ?? null, color: color ?? 'black', names: ['', ''] },
  };
  const skipsMenu = (rule ?? opening ?? size ?? level ?? color) !== undefined;
  const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  try {
    return await (hasScreen ? playFullScreen : playByLines)(visit, skipsMenu);
  } finally {
    await visit.engine.close();
  }
}
