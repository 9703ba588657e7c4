import type { Command } from '../src/discord/interactions/command.js';
import { option } from '../src/discord/interactions/define.js';
import { OPENING_TAPS, startAnalysis, suggestKept } from '../src/discord/study/analysis-opening.js';
import { ANALYSIS_TAPS } from '../src/discord/study/analysis-taps.js';
import { WRITING_TAPS } from '../src/discord/study/analysis-writing.js';
import { suggestFinishedGames } from '../src/discord/study/pick.js';
import { sourceOptions } from '../src/discord/study/sources.js';

export const analyse: Command = {
  name: 'analyse',
  about: (words) => words.commands.analyse.about,
  options: [
    ...sourceOptions((words) => words.commands.analyse),
    option.boolean('private', (words) => words.commands.analyse.private),
    option.text('study', (words) => words.commands.analyse.study, { autocomplete: true }),
  ],
  suggest: { game: suggestFinishedGames, study: suggestKept },
  run: startAnalysis,
  taps: { ...OPENING_TAPS, ...ANALYSIS_TAPS, ...WRITING_TAPS },
};
