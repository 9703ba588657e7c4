import { type Answer, aside } from '../src/discord/interactions/answer.js';
import type { Call } from '../src/discord/interactions/call.js';
import type { Command } from '../src/discord/interactions/command.js';
import { option } from '../src/discord/interactions/define.js';
import { helpMessage, TOPICS, topicTitle } from '../src/discord/play/views/help.js';

/** Takes the commands that it describes. */
export function helpFor(commands: readonly Command[]): Command {
  const explain = async (call: Call, wanted: string | undefined): Promise<Answer> =>
    aside(call, helpMessage(call, TOPICS.find((topic) => topic === wanted) ?? 'play', commands));
  return {
    name: 'help',
    about: (words) => words.commands.help.about,
    options: [option.choice('topic', (words) => words.commands.help.topic, TOPICS, topicTitle)],
    run: (call, options) => explain(call, options.string('topic')),
    taps: { help: (call) => explain(call, call.values[0]) },
  };
}
