import { type APIModalInteractionResponseCallbackData, ComponentType, TextInputStyle } from 'discord.js';
import { IMPORT_LIMITS, type Import, type ImportedGame } from '../../../app/study/imports.js';
import type { Study } from '../../../app/study/studies.js';
import { describeAct, describeVariant } from '../../../i18n/describe-rules.js';
import type { Catalogue } from '../../../i18n/index.js';
import { colorOfMove, readActs } from '../../../rules/index.js';
import type { Call } from '../../interactions/call.js';
import { MENU_LENGTH, menuRow } from '../../posting/menu.js';
import { type Button, button, dotted, lines, type Message, rowsOf, small, writeTapId } from '../../posting/message.js';
import { endingOf, headingOf, viewAfter, withBoard } from './study.js';

/** Two of them fit a menu's label, whatever their characters. */
const NAME_LENGTH = 20;

/** The game after `shown` moves. `note` goes at the foot. */
export function replayMessage(call: Call, study: Study, shown: number, note?: string): Message {
  const { words } = call;
  const { replay, imports } = words.study;
  const { key, moves, list } = study;
  const total = moves.length;
  // Two steps can lead to one move, and ids must differ.
  const step = (name: 'first' | 'back' | 'forward' | 'last', to: number): Button =>
    button(replay[name], ['replay', key, to, name], 'plain', to !== shown && to >= 0 && to <= total);
  const steps = [step('first', 0), step('back', shown - 1), step('forward', shown + 1), step('last', total)];
  const ending = shown === total && endingOf(words, study);
  const content = lines(
    headingOf(words, study),
    shown === 0
      ? replay.start(total)
      : replay.atMove(shown, total, words.names.colors[colorOfMove(shown - 1)], describeAct(words, moves[shown - 1])),
    ending && `**${ending}**`,
    note,
  );
  const rows = rowsOf([
    ...steps,
    button(replay.jump, ['replay-jump', key], 'plain', total > 0),
    button(replay.review, ['review', key], 'main', total > 0),
    button(replay.export, ['export', key, 'moves'], 'plain', total > 0),
    ...(list ? [button(imports.others, ['import-list', list.id, Math.floor(list.index / MENU_LENGTH)])] : []),
  ]);
  return withBoard(call, { content, rows }, viewAfter(call, study, moves.slice(0, shown), { numbers: true }));
}

export function jumpModal(
  { study: { replay } }: Catalogue,
  { key, moves }: Study,
): APIModalInteractionResponseCallbackData {
  const component = {
    type: ComponentType.TextInput,
    custom_id: 'move',
    style: TextInputStyle.Short,
    max_length: 20,
  } as const;
  return {
    custom_id: writeTapId(['replay-to', key]),
    title: replay.jumpTitle,
    components: [{ type: ComponentType.Label, label: replay.jumpLabel(moves.length), component }],
  };
}

export const importNote = ({ study }: Catalogue): string =>
  small(study.imports.kept(IMPORT_LIMITS.days, IMPORT_LIMITS.perPerson));

/** A menu's labels are plain text, so the file's names can stand in them as they are. */
function labelOf(words: Catalogue, { number, players: { black, white } }: ImportedGame): string {
  const short = (name = '?'): string => [...name].slice(0, NAME_LENGTH).join('');
  return black || white
    ? `${number}. ${words.games.versus(short(black), short(white))}`
    : words.study.imports.game(number);
}

/** One page of a file's games, to choose from. */
export function gameChooser(words: Catalogue, { id, games }: Import, wantedPage: number, note?: string): Message {
  const { imports } = words.study;
  const lastPage = Math.ceil(games.length / MENU_LENGTH) - 1;
  const page = Math.min(Math.max(Math.trunc(wantedPage) || 0, 0), lastPage);
  const options = games.slice(page * MENU_LENGTH, (page + 1) * MENU_LENGTH).map((game) => ({
    label: labelOf(words, game),
    value: `${id}.${game.number}`,
    description: dotted(
      describeVariant(words, { ...game, opening: 'free' }),
      imports.length(readActs(game.moves).length),
    ),
  }));
  const paging = [
    button(words.buttons.previous, ['import-list', id, page - 1], 'plain', page > 0),
    button(words.buttons.next, ['import-list', id, page + 1], 'plain', page < lastPage),
  ];
  return {
    content: lines(imports.choose(games.length), note),
    rows: [menuRow(['import-open'], imports.placeholder, options), ...rowsOf(lastPage > 0 ? paging : [])],
  };
}
