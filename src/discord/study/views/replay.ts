import { IMPORT_LIMITS, type Import, type Imported, type ImportedGame } from '../../../app/study/imports.js';
import { playedMoves, type Study } from '../../../app/study/studies.js';
import { describeAct, describeVariant } from '../../../i18n/describe-rules.js';
import type { Catalogue } from '../../../i18n/index.js';
import { describeLeftOut } from '../../../i18n/record-refusals.js';
import { colorOfMove, countMoves, type Note, noteAt, readActs } from '../../../rules/index.js';
import { describeRefusal } from '../../interactions/refusal.js';
import { MENU_LENGTH, menuRow } from '../../posting/menu.js';
import { type Button, button, dotted, lines, type Message, rowsOf, small } from '../../posting/message.js';
import { withPicture } from '../../posting/picture.js';
import { describeMarks, notePages } from './notes.js';
import { type Audience, analyseButton, endingOf, headingOf, shareButton, viewAfter } from './study.js';

/** Two of them fit a menu's label, whatever their characters. */
const NAME_LENGTH = 20;
/** Of a message's 2,000 characters, it leaves some to say who shared it. A text board needs all that is spare. */
const ROOM_BESIDE_PICTURE = 1800;

function describeStep(words: Catalogue, study: Study, shown: number): string {
  const { replay } = words.study;
  const { colors } = words.names;
  const { moves, setup = 0 } = study;
  if (shown === 0) return replay.start(moves.length);
  if (shown === setup) return words.records.setPosition(colors[colorOfMove(shown)]);
  return replay.atMove(
    shown - setup,
    playedMoves(study),
    colors[colorOfMove(shown - 1)],
    describeAct(words, moves[shown - 1]),
  );
}

interface Showing {
  /** Of the position's comment, from 0. */
  readonly page?: number;
  /** It goes at the foot. */
  readonly footnote?: string;
}

const noteAfter = ({ tree, moves }: Study, shown: number): Note | undefined =>
  tree && noteAt(tree, moves.slice(0, shown));

/** The game after `shown` moves, with what its author says of that position, and no buttons. */
export function positionMessage(audience: Audience, study: Study, shown: number, showing: Showing = {}): Message {
  const { words } = audience;
  const { page = 0, footnote } = showing;
  const note = noteAfter(study, shown);
  const pages = notePages(audience, note);
  const ending = shown === study.moves.length && endingOf(words, study);
  const head = lines(headingOf(audience, study), describeStep(words, study, shown), ending && `**${ending}**`);
  const said = lines(
    pages[page],
    pages.length > 1 && small(words.study.analysis.page(page + 1, pages.length)),
    describeMarks(words, note),
  );
  const content = lines(head, said, footnote);
  const room = audience.canAttach ? ROOM_BESIDE_PICTURE : 0;
  const message =
    !said || content.length <= room ? { content } : { content: lines(head, footnote), embed: { description: said } };
  const view = viewAfter(audience, study, study.moves.slice(0, shown), { numbers: true });
  return withPicture(message, { ...view, marks: note?.marks }, audience);
}

export function replayMessage(audience: Audience, study: Study, shown: number, showing: Showing = {}): Message {
  const { words } = audience;
  const pages = notePages(audience, noteAfter(study, shown)).length;
  const page = (showing.page ?? 0) % pages || 0;
  const { replay, imports, analysis } = words.study;
  const { key, moves, setup = 0, list, tree } = study;
  const total = moves.length;
  // Two steps can lead to one move, and ids must differ.
  const step = (name: 'first' | 'back' | 'forward' | 'last', to: number): Button =>
    button(replay[name], ['replay', key, to, name], 'plain', to !== shown && to >= setup && to <= total);
  const rows = rowsOf([
    ...[step('first', setup), step('back', shown - 1), step('forward', shown + 1), step('last', total)],
    button(replay.jump, ['replay-jump', key], 'plain', total > setup),
    button(replay.review, ['review', key], 'main', total > setup),
    analyseButton(words, study, shown),
    button(replay.export, ['export', key, 'moves'], 'plain', total > 0),
    shareButton(words, ['share-position', key, shown]),
    ...(pages > 1 ? [button(analysis.readMore, ['replay', key, shown, 'read', page + 1], 'main')] : []),
    ...(list ? [button(imports.others, ['import-list', list.id, Math.floor(list.index / MENU_LENGTH)])] : []),
  ]);
  const footnote = lines(
    describeLeftOut(words.records, study),
    tree && countMoves(tree) > total && small(analysis.hasVariations),
    showing.footnote,
  );
  return { ...positionMessage(audience, study, shown, { page, footnote }), rows };
}

export function faultsNote(words: Catalogue, { games, faults, isCut }: Imported): string {
  const { imports } = words.study;
  return lines(
    faults.length > 0 && `${imports.skipped(faults.length)} ${describeRefusal(words, faults[0])}`,
    isCut && imports.cut(games.length + faults.length),
  );
}

export const importNote = (words: Catalogue, imported: Imported): string =>
  lines(faultsNote(words, imported), small(words.study.imports.kept(IMPORT_LIMITS.days, IMPORT_LIMITS.perPerson)));

/** What a chosen game opens in: a replay, a shared analysis board or a private one. */
export const PURPOSES = ['replay', 'shared', 'private'] as const;
export type Purpose = (typeof PURPOSES)[number];

/** A menu's labels are plain text, so the file's names can stand in them as they are. */
function labelOf(words: Catalogue, { number, players: { black, white } }: ImportedGame): string {
  const short = (name = '?'): string => [...name].slice(0, NAME_LENGTH).join('');
  return black || white
    ? `${number}. ${words.games.versus(short(black), short(white))}`
    : words.study.imports.game(number);
}

/** One page of a file's games, to choose from. */
export function gameChooser(
  words: Catalogue,
  { id, games }: Import,
  wantedPage: number,
  purpose: Purpose,
  note?: string,
): Message {
  const { imports } = words.study;
  const lastPage = Math.ceil(games.length / MENU_LENGTH) - 1;
  const page = Math.min(Math.max(Math.trunc(wantedPage) || 0, 0), lastPage);
  const options = games.slice(page * MENU_LENGTH, (page + 1) * MENU_LENGTH).map((game) => ({
    label: labelOf(words, game),
    value: `${id}.${game.number}`,
    description: dotted(
      describeVariant(words, { ...game, opening: 'free' }),
      imports.length(readActs(game.moves).length - (game.setup ?? 0)),
    ),
  }));
  const paging = [
    button(words.buttons.previous, ['import-list', id, page - 1, purpose], 'plain', page > 0),
    button(words.buttons.next, ['import-list', id, page + 1, purpose], 'plain', page < lastPage),
  ];
  return {
    content: lines(imports.choose(games.length), note),
    rows: [menuRow(['import-open', purpose], imports.placeholder, options), ...rowsOf(lastPage > 0 ? paging : [])],
  };
}
