import type { StoredMatch } from '../../app/app.js';
import { type ComputerRequest, levelOf, startComputerGame } from '../../app/matches/computer.js';
import { isRefusal } from '../../rules/index.js';
import type { Call } from '../interactions/call.js';
import type { Reaction } from '../interactions/command.js';
import { button, code, rowsOf } from '../posting/message.js';
import { aside, showMatch } from './show.js';

export type ComputerGame = Omit<ComputerRequest, 'player' | 'place'>;

/** Starts the game, or asks what to do about the one that the caller already has here. */
export async function playComputer(call: Call, game: ComputerGame): Promise<Reaction> {
  const started = await startComputerGame(call.app, { ...game, player: call.userId, place: call.place });
  if (isRefusal(started)) return started;
  if (!('existing' in started)) return showMatch(call, started);

  const { id } = started.existing;
  const { buttons, computer } = call.words;
  const { level, variant, color, dunce } = game;
  return aside(call, {
    content: computer.existing(code(id)),
    rows: rowsOf([
      button(buttons.resume, ['board', id], 'main'),
      button(
        buttons.replace,
        ['replace', id, level, variant.rule, variant.opening, variant.size, color, Number(dunce)],
        'danger',
      ),
    ]),
  });
}

/** A game against the computer on the terms of another match. */
export function onTermsOf({ match: { terms } }: StoredMatch, color: ComputerGame['color']): ComputerGame {
  return { level: levelOf(terms), variant: terms.variant, color, dunce: terms.dunce };
}
