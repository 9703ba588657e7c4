import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { inTime } from '../src/app/in-time.js';
import { erasePerson } from '../src/app/people/erasure.js';
import { exportPerson } from '../src/app/people/privacy.js';
import { aside, privately } from '../src/discord/interactions/answer.js';
import type { Call } from '../src/discord/interactions/call.js';
import type { Command } from '../src/discord/interactions/command.js';
import { option } from '../src/discord/interactions/define.js';
import { button, type Message, rowsOf } from '../src/discord/posting/message.js';

/** Discord takes files of 10 MiB. */
const LARGEST_PLAIN_FILE = 8 * 2 ** 20;
/** Until it is answered, the question stays on screen as if nothing had been tapped. */
const SLOW_MS = 2500;
const FILE_NAME = 'gomoku-data.json';

async function exportMessage({ app, userId, words }: Call): Promise<Message> {
  const data = Buffer.from(JSON.stringify(await exportPerson(app, userId), null, 2));
  const isLarge = data.length > LARGEST_PLAIN_FILE;
  const file = isLarge ? { name: `${FILE_NAME}.gz`, data: await promisify(gzip)(data) } : { name: FILE_NAME, data };
  return { content: words.privacy.exported, file };
}

async function erase(call: Call, showProgress: (message: Message) => Promise<void>): Promise<Message> {
  const say = call.words.privacy;
  const erasing = erasePerson(call.app, call);
  const isSlow = (await inTime(call.app.clock, SLOW_MS, erasing)) === null;
  if (isSlow) await showProgress({ content: say.deleting }).catch(() => {});
  return { content: (await erasing) ? say.deleted : say.deleting };
}

export const privacy: Command = {
  name: 'privacy',
  about: (words) => words.commands.privacy.about,
  options: (['show', 'export', 'delete'] as const).map((name) =>
    option.subcommand(name, (words) => words.commands.privacy[name]),
  ),

  async run(call, { subcommand }) {
    const say = call.words.privacy;
    if (subcommand === 'show') return privately({ content: say.policy, isV2: true });
    if (subcommand === 'export') return { kind: 'later', as: 'private', work: () => exportMessage(call) };
    return privately({
      content: say.question,
      rows: rowsOf([button(say.confirm, ['erase-yes', call.userId], 'danger'), button(say.keep, ['erase-no'])]),
    });
  },

  taps: {
    async 'erase-yes'(call, [asker]) {
      if (asker !== call.userId || !call.source?.isPrivate) return { refused: 'unknown-button' };
      return { kind: 'later', as: 'update', work: (showProgress) => erase(call, showProgress) };
    },
    'erase-no': async (call) => aside(call, { content: call.words.privacy.kept }),
  },
};
