import type { StoredMatch } from '../../app/app.js';
import { askForHint } from '../../app/matches/computer.js';
import type { Hint } from '../../engine/index.js';
import { describeAct } from '../../i18n/describe-rules.js';
import { describeHint } from '../../i18n/describe-shapes.js';
import { gameIn } from '../../match/index.js';
import { isPoint, isRefusal, writeActs } from '../../rules/index.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Taps } from '../interactions/command.js';
import type { CommandOptions } from '../interactions/options.js';
import { button, type Message, rowsOf } from '../posting/message.js';
import { withPicture } from '../posting/picture.js';
import { gameTap, isComputerGame, withOwnGame } from './pick.js';
import { privateScene } from './scene.js';
import { viewIn } from './views/board.js';

async function hintMessage(call: Call, stored: StoredMatch, hint: Hint): Promise<Message> {
  const { words } = call;
  const { acts } = hint;
  const { position } = gameIn(stored.match);
  const scene = await privateScene(call, stored);
  const named = words.names.list(acts.map((act) => describeAct(words, act)));
  const label = acts.length > 1 ? words.buttons.playAll : isPoint(acts[0]) ? words.buttons.play(named) : named;
  const message = {
    content: words.computer.hint(named, describeHint(words, position, hint)),
    rows: rowsOf([button(label, ['play', stored.id, stored.match.turn, writeActs(acts)], 'yes')]),
  };
  return withPicture(message, { ...viewIn(scene), highlights: acts.filter(isPoint) }, scene);
}

async function giveHint(call: Call, stored: StoredMatch, turn?: number): Promise<Reaction> {
  const asked = await askForHint(call.app, call, stored, turn);
  if (isRefusal(asked)) return asked;
  return {
    kind: 'later',
    as: 'private',
    async work() {
      const hint = await asked.search();
      return isRefusal(hint) ? hint : hintMessage(call, stored, hint);
    },
  };
}

export function runHint(call: Call, options: CommandOptions): Promise<Reaction> {
  return withOwnGame(
    call,
    { id: options.string('game'), narrow: (games) => games.filter(isComputerGame) },
    ({ id, match }) => ['hint', id, match.turn],
    (stored) => giveHint(call, stored),
  );
}

export const HINT_TAPS: Taps = { hint: gameTap((call, stored, [turn]) => giveHint(call, stored, Number(turn))) };
