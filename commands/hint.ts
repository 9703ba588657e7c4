import type { StoredMatch } from '../src/app/app.js';
import { askForHint } from '../src/app/matches/computer.js';
import type { Call } from '../src/discord/interactions/call.js';
import type { Command, Reaction } from '../src/discord/interactions/command.js';
import { shared } from '../src/discord/interactions/define.js';
import { gameTap, suggestOwnGames, withOwnGame } from '../src/discord/play/pick.js';
import { privateScene } from '../src/discord/play/scene.js';
import { viewIn } from '../src/discord/play/views/board.js';
import { button, type Message, rowsOf } from '../src/discord/posting/message.js';
import { withPicture } from '../src/discord/posting/picture.js';
import type { Hint } from '../src/engine/index.js';
import { describeAct } from '../src/i18n/describe-rules.js';
import { isPoint, isRefusal, writeAct } from '../src/rules/index.js';

const isComputerGame = ({ match }: StoredMatch): boolean => match.terms.level !== null;

async function hintMessage(call: Call, stored: StoredMatch, { acts, why }: Hint): Promise<Message> {
  const { words } = call;
  const scene = await privateScene(call, stored);
  const [first] = acts;
  const message = {
    content: words.computer.hint(words.names.list(acts.map((act) => describeAct(words, act))), words.computer.why[why]),
    rows: rowsOf([
      button(
        isPoint(first) ? words.buttons.play(describeAct(words, first)) : describeAct(words, first),
        ['play', stored.id, stored.match.turn, writeAct(first)],
        'yes',
      ),
    ]),
  };
  return withPicture(message, { ...viewIn(scene), highlights: acts.filter(isPoint) }, scene);
}

async function giveHint(call: Call, stored: StoredMatch, turn?: number): Promise<Reaction> {
  const asked = await askForHint(call.app, call, stored, turn);
  if (isRefusal(asked)) return asked;
  return { kind: 'later', as: 'private', work: async () => hintMessage(call, stored, await asked.search()) };
}

export const hint: Command = {
  name: 'hint',
  about: (words) => words.commands.hint.about,
  options: [shared.game],
  suggest: { game: suggestOwnGames },
  run: (call, options) =>
    withOwnGame(
      call,
      { id: options.string('game'), prefer: isComputerGame },
      ({ id, match }) => ['hint', id, match.turn],
      (stored) => giveHint(call, stored),
    ),
  taps: { hint: gameTap((call, stored, [turn]) => giveHint(call, stored, Number(turn))) },
};
