// What is easily hit by accident asks first, and the answer under the finger is no.
import type { StoredMatch } from '../../app/app.js';
import { describePassing, describeResigning } from '../../i18n/describe-game.js';
import { seatOf, statusOf } from '../../match/index.js';
import { type Answer, aside } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Tap } from '../interactions/command.js';
import { type Button, button, code, rowsOf } from '../posting/message.js';
import { wayBack } from './own-board.js';
import { privateScene } from './scene.js';
import { nameAt } from './views/scene.js';

function ask(call: Call, stored: StoredMatch, sentences: readonly string[], yes: Button): Answer {
  const { keepPlaying: no } = call.words.buttons;
  const back = wayBack(call, stored, button(no, ['own-board', stored.id]));
  const rows = back.length > 0 ? [...rowsOf([yes]), ...back] : rowsOf([button(no, ['resign-no']), yes]);
  return aside(call, { content: sentences.join(' '), rows });
}

export const keepPlaying: Tap = async ({ source }) => ({ kind: 'nothing', dismiss: source?.isPrivate });

export async function askBeforeResigning(call: Call, stored: StoredMatch): Promise<Reaction> {
  const { words, userId } = call;
  const { id, match } = stored;
  const seat = seatOf(match, userId);
  if (seat === null) return { refused: 'not-a-player' };
  if (match.phase !== 'running') return { refused: 'game-over' };
  const scene = await privateScene(call, stored);
  const ends = describeResigning(words, statusOf(match, seat), (each) => nameAt(scene, each));
  const yes = button(words.buttons.confirmResign, ['resign-yes', id], 'danger');
  return ask(call, stored, [words.board.resignQuestion(code(id)), ...ends], yes);
}

export function askBeforePassing(call: Call, stored: StoredMatch): Answer {
  const { id, match } = stored;
  const { words, userId } = call;
  const yes = button(words.passing.confirm, ['play', id, match.turn, 'pass'], 'danger');
  return ask(
    call,
    stored,
    [words.passing.question, describePassing(words, statusOf(match, seatOf(match, userId)))],
    yes,
  );
}
