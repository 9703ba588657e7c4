// The options that `/replay` and `/analyse` share, which name a game.

import type { APIApplicationCommandOption } from 'discord.js';
import { type Imported, importRecord } from '../../app/study/imports.js';
import type { Study } from '../../app/study/studies.js';
import type { Catalogue } from '../../i18n/index.js';
import type { ReadOptions } from '../../records/index.js';
import { MAX_SIZE, MIN_SIZE, RULES } from '../../rules/index.js';
import type { Call } from '../interactions/call.js';
import { option } from '../interactions/define.js';
import type { CommandOptions } from '../interactions/options.js';
import type { Refusal } from '../interactions/refusal.js';
import { type DownloadRefusal, download } from './download.js';

const SOURCES = ['game', 'record', 'file'] as const;

export function sourceOptions(
  own: (words: Catalogue) => Readonly<Record<'game' | 'rule' | 'size', string>>,
): APIApplicationCommandOption[] {
  return [
    option.text('game', (words) => own(words).game, { autocomplete: true }),
    option.text('record', (words) => words.commands.replay.record),
    option.file('file', (words) => words.commands.replay.file),
    option.choice(
      'rule',
      (words) => own(words).rule,
      RULES,
      (words, rule) => words.names.rules[rule],
    ),
    option.integer('size', (words) => own(words).size, MIN_SIZE, MAX_SIZE),
  ];
}

export function sourceIn(options: CommandOptions): (typeof SOURCES)[number] | undefined | { refused: 'two-sources' } {
  const given = SOURCES.filter((name) => options.string(name) !== undefined);
  return given.length > 1 ? { refused: 'two-sources' } : given.at(0);
}

export const settingsIn = (options: CommandOptions): ReadOptions => ({
  rule: options.choice('rule', RULES),
  size: options.integer('size'),
});

/** A game that was played here keeps its rule and size. */
export function checkAsPlayed(study: Study, options: CommandOptions): { refused: 'game-has-rule' } | null {
  const { rule = study.rule, size = study.size } = settingsIn(options);
  return rule === study.rule && size === study.size ? null : { refused: 'game-has-rule' };
}

export function importFrom(call: Call, options: CommandOptions): Promise<Imported | Refusal> {
  const file = options.attachment('file');
  const obtain = async (): Promise<Buffer | string | DownloadRefusal> =>
    file ? download(file, call.chat.apiUrl) : (options.string('record') ?? '');
  return importRecord<DownloadRefusal>(call.app, call, obtain, settingsIn(options));
}
