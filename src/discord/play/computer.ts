import type { StoredMatch } from '../../app/app.js';
import { type ComputerRequest, levelOf, startComputerGame } from '../../app/matches/computer.js';
import { isRefusal } from '../../rules/index.js';
import { aside } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Reaction } from '../interactions/command.js';
import { button, code, rowsOf } from '../posting/message.js';
import { showMatch } from './show.js';

/** Starts the game, or asks what to do about the one that the caller already has here. */
export async function playComputer(call: Call, game: ComputerRequest): Promise<Reaction> {
  const started = await startComputerGame(call.app, call, game);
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
export function onTermsOf({ match: { terms } }: StoredMatch, color: ComputerRequest['color']): ComputerRequest {
  return { level: levelOf(terms), variant: terms.variant, color, dunce: terms.dunce };
}
