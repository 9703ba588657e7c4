import {
  type APIChannel,
  type APIMessage,
  type APIUser,
  ChannelType,
  RESTJSONErrorCodes as Code,
  RateLimitError,
  REST,
  Routes,
} from 'discord.js';
import { isMalformed, isPermanent, REST_SETTINGS } from '../../../discord/posting/rest.js';
import { SECOND } from '../../../match/index.js';
import { counted } from '../../data-words.js';
import type { Settings } from '../../settings.js';
import { type Finding, fix, ok, skip } from '../finding.js';
import { ASSUMPTIONS, type Assumption, Surprise, type Trial } from './assumptions.js';
import { TrialChannel } from './channel.js';
import { Samples } from './samples.js';

/** Shorter limits are waited out. Making threads can be limited for minutes. */
const LONGEST_WAIT_MS = 15 * SECOND;
const REPORT = 'Please report this, with these lines.';

/** On one line, and with nothing that could steer a terminal. */
function discordSaid(error: unknown): string {
  if (error instanceof Surprise) return error.message;
  if (error instanceof RateLimitError) return `Discord asks for a wait of ${Math.ceil(error.retryAfter / SECOND)} s.`;
  const message = String((error as Error).message).replace(/\p{Cc}+/gu, ' ');
  return isPermanent(error) ? `Discord said "${message}" (${error.code}).` : `Discord gave no answer (${message}).`;
}

function remedy(error: unknown, { permissions, isDeniedSilently }: Assumption): string {
  const isDenied = isPermanent(error)
    ? error.code === Code.MissingAccess || error.code === Code.MissingPermissions
    : error instanceof Surprise && isDeniedSilently;
  if (isDenied) return `Allow the bot ${permissions} in this channel.`;
  if (error instanceof Surprise || isMalformed(error)) return REPORT;
  return isPermanent(error) ? `If that names no setting of the server: ${REPORT}` : 'Run this again in a few minutes.';
}

async function* tryAll(trial: Trial, hasThreads: boolean, stop: AbortSignal): AsyncGenerator<Finding> {
  const posted = new Map<string, APIMessage | undefined>();
  for (const assumption of ASSUMPTIONS) {
    const { topic, needs, holds, otherwise, isForThreads } = assumption;
    if (stop.aborted) return yield fix('Stopped', 'The rest was not tried.');
    if (isForThreads && !hasThreads) yield skip(topic, 'Only a text channel has threads.');
    else if (needs && !posted.has(needs)) yield skip(topic, `It depends on "${needs}".`);
    else {
      try {
        posted.set(topic, await assumption.check(trial, posted.get(needs ?? '') as APIMessage));
        yield ok(topic, holds);
      } catch (error) {
        yield fix(topic, `${discordSaid(error)} ${otherwise} ${remedy(error, assumption)}`);
      }
    }
  }
}

async function cleanUp(channel: TrialChannel): Promise<Finding> {
  const { messages, threadId } = await channel.cleanUp();
  const thread = threadId
    ? ' The thread "Gomoku doctor" stays, archived, since only Manage Threads can delete it.'
    : '';
  return messages === 0
    ? ok('Cleaning up', `Every message that was posted is gone.${thread}`)
    : fix('Cleaning up', `${counted(messages, 'message')} could not be deleted. Delete them by hand.${thread}`);
}

/** Tries each assumption in a channel. It never logs in to the gateway or opens the data, so a running bot is not disturbed. */
export async function* checkLive(
  { token, apiUrl }: Settings,
  channelId: string,
  stop: AbortSignal,
): AsyncGenerator<Finding> {
  if (!token) return yield skip('Channel', 'It needs a token.');
  const rest = new REST({
    ...REST_SETTINGS,
    api: apiUrl,
    // A repeat could make a second thread.
    retries: 0,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_WAIT_MS,
  }).setToken(token);
  let found: [APIUser, APIChannel];
  try {
    found = [await rest.get(Routes.user()), await rest.get(Routes.channel(channelId))] as [APIUser, APIChannel];
  } catch (error) {
    const advice = "Give the id of a channel that the bot can see: in Discord, copy the channel's link.";
    return yield fix('Channel', `${discordSaid(error)} ${advice}`);
  }

  const [bot, { type }] = found;
  const now = Date.now();
  const channel = new TrialChannel(rest, channelId, now);
  yield* tryAll({ channel, samples: new Samples(bot.id, now) }, type === ChannelType.GuildText, stop);
  yield await cleanUp(channel);
}
