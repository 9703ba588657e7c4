import type { Command } from '../src/discord/interactions/command.js';
import { option } from '../src/discord/interactions/define.js';
import { LESSON_TAPS, showLesson } from '../src/discord/lessons/taps.js';
import { LESSON_NAMES } from '../src/lessons/lessons.js';

export const learn: Command = {
  name: 'learn',
  about: (words) => words.lessons.command.about,
  options: [
    option.choice(
      'lesson',
      (words) => words.lessons.command.lesson,
      LESSON_NAMES,
      (words, name) => words.lessons.texts[name].title,
    ),
  ],
  run: (call, options) => showLesson(call, options.choice('lesson', LESSON_NAMES)),
  taps: LESSON_TAPS,
};
