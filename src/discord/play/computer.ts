import type { StoredMatch } from '../../app/app.js';
import {
  abandonComputerGame,
  type Clash,
  type ComputerRequest,
  onTermsOf,
  putAside,
  startComputerGame,
} from '../../app/matches/computer.js';
import { OPPONENTS } from '../../app/matches/even.js';
import { findMatch } from '../../app/matches/lookup.js';
import { isAgainstComputer } from '../../match/index.js';
import { COLORS, isRefusal, VARIANTS } from '../../rules/index.js';
import { type Answer, aside, privately } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import { deliberate, type Reaction, type Taps } from '../interactions/command.js';
import { COLOR_CHOICES } from '../interactions/define.js';
import type { CommandOptions } from '../interactions/options.js';
import { button, code, rowsOf, type TapId } from '../posting/message.js';
import { gameTap } from './pick.js';
import { readGameOptions } from './setup.js';
import { type ShowOptions, showMatch } from './show.js';

/** A position does not fit in a button's id, so a request that has one is stored. */
async function replaceId(call: Call, { existing, request }: Clash): Promise<TapId> {
  if (request.from) return ['replace-with', existing.id, (await putAside(call.app, call, request)).id];
  const { level, variant, color, dunce, wantsThread = false } = request;
  const { rule, opening, size } = variant;
  return ['replace', existing.id, level, rule, opening, size, color, Number(dunce), Number(wantsThread)];
}

function requestIn(args: readonly string[]): ComputerRequest | null {
  const [levelName, rule, opening, size, colorName, dunce, thread] = args;
  const level = OPPONENTS.find((known) => known === levelName);
  const color = COLOR_CHOICES.find((known) => known === colorName);
  const variant = VARIANTS.find(
    (known) => known.rule === rule && known.opening === opening && known.size === Number(size),
  );
  return level && color && variant
    ? { level, variant, color, dunce: dunce === '1', wantsThread: thread === '1' }
    : null;
}

export async function askAboutClash(call: Call, clash: Clash, keepsSource = false): Promise<Answer> {
  const { id } = clash.existing;
  const { buttons, computer } = call.words;
  const message = {
    content: computer.existing(code(id)),
    rows: rowsOf([
      button(buttons.resume, ['board', id], 'main'),
      button(buttons.replace, await replaceId(call, clash), 'danger'),
    ]),
  };
  return keepsSource ? privately(message) : aside(call, message);
}

/** Starts the game, or asks what to do about the one that the caller already has here. */
export async function playComputer(call: Call, request: ComputerRequest, options: ShowOptions = {}): Promise<Reaction> {
  const started = await startComputerGame(call.app, call, request);
  if (isRefusal(started)) return started;
  if ('existing' in started) return askAboutClash(call, started, options.keepsSource);
  return showMatch(call, started, { ...options, slot: started.wantsThread ? 'challenge' : 'board' });
}

export async function runComputer(call: Call, options: CommandOptions): Promise<Reaction> {
  const setup = await readGameOptions(call, options);
  if (isRefusal(setup)) return setup;
  const level = options.choice('level', OPPONENTS) ?? 'beginner';
  return playComputer(
    call,
    { ...setup, level, color: options.choice('color', COLOR_CHOICES) ?? 'black' },
    { note: setup.note },
  );
}

async function replace(call: Call, stored: StoredMatch, request: ComputerRequest | null): Promise<Reaction> {
  if (!request || !isAgainstComputer(stored.match.terms)) return { refused: 'unknown-button' };
  return (await abandonComputerGame(call.app, call, stored)) ?? playComputer(call, request);
}

export const COMPUTER_TAPS: Taps = {
  replace: deliberate(gameTap((call, stored, args) => replace(call, stored, requestIn(args)))),
  'replace-with': deliberate(
    gameTap(async (call, stored, [id = '']) => {
      const kept = await findMatch(call.app, call, id);
      const isKept = !isRefusal(kept) && kept.match.phase === 'closed';
      return replace(call, stored, isKept ? onTermsOf(kept, COLORS[kept.match.challenger]) : null);
    }),
  ),
};
