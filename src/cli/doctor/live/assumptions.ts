// What the bot assumes of Discord, as far as a bot can try it alone.
import { type APIMessage, ComponentType } from 'discord.js';
import type { PickerName } from '../../../discord/play/views/picker.js';
import type { Message } from '../../../discord/posting/message.js';
import { isV2 } from '../../../discord/posting/payload.js';
import { newNonce, type TrialChannel } from './channel.js';
import type { Samples } from './samples.js';

/** Discord took the request, and did something else than the bot expects. */
export class Surprise extends Error {}

export interface Trial {
  readonly channel: TrialChannel;
  readonly samples: Samples;
}

export interface Assumption {
  readonly topic: string;
  /** The topic whose message it works on. */
  readonly needs?: string;
  readonly holds: string;
  /** What players would see if it did not. */
  readonly otherwise: string;
  /** Those that Discord asks for. */
  readonly permissions: string;
  /** Discord answers a lack of them with nothing, rather than with an error. */
  readonly isDeniedSilently?: boolean;
  readonly isForThreads?: boolean;
  check(trial: Trial, needed: APIMessage): Promise<APIMessage | undefined>;
}

const SEND = 'View Channel and Send Messages';
const ATTACH = 'View Channel, Send Messages and Attach Files';

/** Each file that a reader sees. An address is signed anew on each reading, so only its path counts. */
function filesShown(message: APIMessage): string[] {
  const { attachments, components = [] } = message;
  const inGalleries = components.flatMap((part) => (part.type === ComponentType.MediaGallery ? part.items : []));
  return (isV2(message) ? inGalleries.map(({ media }) => media) : attachments).map(({ url }) => url.split('?')[0]);
}

function posting(sample: (samples: Samples) => Message | Promise<Message>): Assumption['check'] {
  return async ({ channel, samples }) => {
    const message = await sample(samples);
    const posted = await channel.post(message);
    if (message.file && filesShown(posted).length !== 1) throw new Surprise('Discord took it, but without its file.');
    return posted;
  };
}

function editingInto(picker: PickerName): Assumption['check'] {
  return async ({ channel, samples }, posted) => {
    const edited = await channel.edit(posted, samples.board(picker, 5));
    const [shown, before] = [filesShown(edited), filesShown(posted)];
    if (shown.length !== 1 || before.includes(shown[0]))
      throw new Surprise('Discord took the edit, but does not show the new picture alone.');
    return edited;
  };
}

const TEXT_BOARD = 'Text board';

export const ASSUMPTIONS: readonly Assumption[] = [
  {
    topic: TEXT_BOARD,
    holds: 'A board without a picture is posted.',
    otherwise: "No timeout, reminder or computer's move could be posted once a command's 15 minutes are up.",
    permissions: SEND,
    check: posting((samples) => samples.board('columns', 4, false)),
  },
  {
    topic: 'Columns',
    holds: 'A board with its picture and columns is posted.',
    otherwise: 'Boards would come as text, or not at all.',
    permissions: ATTACH,
    check: posting((samples) => samples.board('columns', 4)),
  },
  {
    topic: 'Pad',
    holds: 'A board with its picture and the pad is posted.',
    otherwise: 'Those who chose the pad would get columns.',
    permissions: ATTACH,
    check: posting((samples) => samples.board('pad', 4)),
  },
  {
    topic: 'Columns into pad',
    needs: 'Columns',
    holds: 'One is edited into the other, with a new picture.',
    otherwise: 'A tap on Pad would seem to do nothing, or leave the old picture.',
    permissions: ATTACH,
    check: editingInto('pad'),
  },
  {
    topic: 'Pad into columns',
    needs: 'Pad',
    holds: 'One is edited into the other, with a new picture.',
    otherwise: 'A tap on the pad would bring a new message, or leave the old picture.',
    permissions: ATTACH,
    check: editingInto('columns'),
  },
  {
    topic: 'Result',
    holds: "A game's result is posted.",
    otherwise: 'A win on time would not be announced.',
    permissions: ATTACH,
    check: posting((samples) => samples.result()),
  },
  {
    topic: 'GIF',
    holds: 'An animation is posted.',
    otherwise: 'A game could not be shared as a GIF.',
    permissions: ATTACH,
    check: posting((samples) => samples.exported('gif')),
  },
  {
    topic: 'File',
    holds: 'An SGF file is posted.',
    otherwise: 'An export would bring no file.',
    permissions: ATTACH,
    check: posting((samples) => samples.exported('sgf')),
  },
  {
    topic: 'Repeated nonce',
    needs: TEXT_BOARD,
    holds: 'A post that is sent twice stands once.',
    otherwise: 'After a lost answer or a crash, a board could stand twice.',
    permissions: SEND,
    async check({ channel, samples }) {
      const [message, nonce] = [samples.board('columns', 6, false), newNonce()];
      const first = await channel.post(message, nonce);
      if ((await channel.post(message, nonce)).id !== first.id) throw new Surprise('Discord made a second message.');
      return first;
    },
  },
  {
    topic: 'History',
    needs: TEXT_BOARD,
    holds: 'The bot finds its own post again.',
    otherwise: 'After a long stop, an old board could be left standing.',
    permissions: 'Read Message History',
    isDeniedSilently: true,
    async check({ channel }, posted) {
      const found = (await channel.history()).find(({ id }) => id === posted.id);
      if (!found) throw new Surprise('Discord left the post out of the history.');
      return found;
    },
  },
  {
    topic: 'Deleting',
    needs: TEXT_BOARD,
    holds: 'The bot deletes its own post.',
    otherwise: 'Old boards would pile up.',
    permissions: 'View Channel',
    check: async ({ channel }, { id }) => void (await channel.delete(id)),
  },
  {
    topic: 'Thread',
    needs: TEXT_BOARD,
    isForThreads: true,
    holds: 'One is made, and a board is posted in it.',
    otherwise: 'Games that ask for a thread would be played in the channel, or get no boards.',
    permissions: 'Create Public Threads and Send Messages in Threads',
    check: async ({ channel, samples }) =>
      channel.post(samples.board('columns', 4, false), newNonce(), await channel.openThread()),
  },
  {
    topic: 'Archiving',
    needs: 'Thread',
    isForThreads: true,
    holds: 'The thread is archived and opened again.',
    otherwise: "A slow game's buttons would stop working when its thread is archived.",
    permissions: 'Send Messages in Threads',
    async check({ channel }, { channel_id }) {
      for (const archived of [true, false]) await channel.setArchived(channel_id, archived);
      return undefined;
    },
  },
];
