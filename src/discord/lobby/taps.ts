import type { StoredMatch } from '../../app/app.js';
import { askForPings, renewPings, stopPings } from '../../app/lobby/pings.js';
import { lobbyOf, type Seeker, seekGame, takeChallenge } from '../../app/lobby/seeking.js';
import { waitingGamesOf } from '../../app/matches/lookup.js';
import { resolveSetup, type Setup } from '../../app/people/settings.js';
import { firstPuzzle } from '../../app/puzzles/picking.js';
import { isRefusal } from '../../rules/index.js';
import { type Answer, aside, privately } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import { deliberate, type Reaction, type Tap, type Taps } from '../interactions/command.js';
import { playComputer } from '../play/computer.js';
import { showMatch } from '../play/show.js';
import { subjectOf } from '../play/subject.js';
import { showAttempt } from '../puzzles/taps.js';
import { cardMessage, foundMessage } from './views/card.js';
import { canSeeChannel } from './visibility.js';

const isAlone = ({ audience }: Call): boolean => audience?.length === 1;

function seekerOf(call: Call): Seeker {
  const server = call.chat.servers?.get(call.serverId ?? '');
  return { ...call, canSee: (channelId) => canSeeChannel(server, channelId, call) };
}

export async function showCard(call: Call, news?: string): Promise<Answer> {
  const { app, words, serverId } = call;
  const card = {
    words,
    news,
    lobby: await lobbyOf(app, seekerOf(call)),
    turns: (await waitingGamesOf(app, call.userId)).length,
    isAlone: isAlone(call),
    isPinged: serverId ? await renewPings(app, call) : null,
  };
  return aside(call, cardMessage(card));
}

/** The board follows by itself, in the challenge's channel. */
async function showFound(call: Call, stored: StoredMatch): Promise<Answer> {
  const { slots } = await call.chat.poster.shown(subjectOf(stored));
  return aside(call, foundMessage(call.words, stored, call.userId, slots.challenge?.messageId ?? undefined));
}

/** A tap that starts something on the server's defaults. */
function defaultsTap(handle: (call: Call, setup: Setup, args: readonly string[]) => Promise<Reaction>): Tap {
  return deliberate(async (call, args) => {
    const setup = await resolveSetup(call.app, call.serverId, {});
    if (isRefusal(setup)) return setup;
    return handle(call, { ...setup, wantsThread: setup.wantsThread && call.canMakeThread }, args);
  });
}

export const LOBBY_TAPS: Taps = {
  lobby: (call) => showCard(call),

  seek: defaultsTap(async (call, setup, [newGamesSeen]) => {
    if (isAlone(call)) return { refused: 'nobody-here' };
    const sought = await seekGame(call.app, seekerOf(call), setup, Math.max(0, Number(newGamesSeen)));
    if (isRefusal(sought)) return sought;
    if (sought.match.phase === 'running') return showFound(call, sought);
    // Without the bot as a member Discord may hide the challenge, and only as the answer itself does it come with a warning.
    return call.serverId ? showCard(call) : showMatch({ ...call, source: null }, sought);
  }),

  take: deliberate(async (call, [id = '']) => {
    const taken = await takeChallenge(call.app, seekerOf(call), id);
    if (!isRefusal(taken)) return showFound(call, taken);
    return taken.refused === 'too-many-running' ? taken : showCard(call, call.words.lobby.gone);
  }),

  'lobby-computer': defaultsTap((call, { variant, wantsThread }) =>
    playComputer(call, { level: 'even', variant, color: 'black', dunce: false, wantsThread }),
  ),

  'lobby-puzzle': async (call) => showAttempt(call, await firstPuzzle(call.app, call, {})),

  async 'pings-on'(call) {
    if (!call.serverId) return { refused: 'needs-server' };
    return (await askForPings(call.app, call)) ?? showCard(call);
  },

  async 'pings-off'(call) {
    await stopPings(call.app, call);
    return call.source?.isPrivate ? showCard(call) : privately({ content: call.words.lobby.pingsOff });
  },
};
