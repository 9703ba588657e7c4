import type { Command } from '../src/discord/interactions/command.js';
import { option } from '../src/discord/interactions/define.js';
import { OPENING_TAPS, startAnalysis } from '../src/discord/study/analysis-opening.js';
import { ANALYSIS_TAPS } from '../src/discord/study/analysis-taps.js';
import { suggestFinishedGames } from '../src/discord/study/pick.js';
import { sourceOptions } from '../src/discord/study/sources.js';

export const analyse: Command = {
  name: 'analyse',
  about: (words) => words.commands.analyse.about,
  options: [
    ...sourceOptions((words) => words.commands.analyse),
    option.boolean('private', (words) => words.commands.analyse.private),
  ],
  suggest: { game: suggestFinishedGames },
  run: startAnalysis,
  taps: { ...OPENING_TAPS, ...ANALYSIS_TAPS },
};
