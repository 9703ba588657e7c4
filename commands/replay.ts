import type { Command } from '../src/discord/interactions/command.js';
import { suggestFinishedGames } from '../src/discord/study/pick.js';
import { openReplay, REPLAY_TAPS } from '../src/discord/study/replay.js';
import { REVIEW_TAPS } from '../src/discord/study/review.js';
import { SHARE_TAPS } from '../src/discord/study/share.js';
import { sourceOptions } from '../src/discord/study/sources.js';

export const replay: Command = {
  name: 'replay',
  about: (words) => words.commands.replay.about,
  options: sourceOptions((words) => words.commands.replay),
  suggest: { game: suggestFinishedGames },
  run: openReplay,
  taps: { ...REPLAY_TAPS, ...REVIEW_TAPS, ...SHARE_TAPS },
};
