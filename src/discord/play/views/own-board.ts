// A player's private board: the current board's own buttons, and one more that leads on from it.
import type { Catalogue } from '../../../i18n/index.js';
import { isChoice, type Status, statusOf } from '../../../match/index.js';
import type { Seat } from '../../../rules/index.js';
import {
  type Button,
  button,
  lines,
  type Message,
  ROW_LENGTH,
  type Row,
  readTapId,
  rowsOf,
  writeTapId,
} from '../../posting/message.js';
import { COLUMNS, matchMessage, pickingIn, textCopy } from './board.js';
import { boardControls, moreButton, moreControls, tryButton } from './controls.js';
import { answerButtons, offerText } from './notices.js';
import { KEEP, type Picking, writePicking } from './picker.js';
import type { MatchScene } from './scene.js';

export type Form = 'plain' | 'numbers' | 'text';

export interface OwnBoard {
  readonly seat: Seat | null;
  readonly form: Form;
  /** Refresh, or Skip or Next in My turns. */
  readonly onward: Button | false;
  readonly picking?: Picking | undefined;
  /** Shows the buttons that are behind More. */
  readonly isMore?: boolean;
}

export const backButton = (words: Catalogue, id: string): Button => button(words.buttons.back, ['own-board', id]);

function withoutVerbs(rows: readonly Row[], verbs: readonly string[]): Row[] {
  const isKept = (each: Row['components'][number]): boolean =>
    !('custom_id' in each && verbs.includes(readTapId(each.custom_id)[0]));
  return rows.map((row) => ({ ...row, components: row.components.filter(isKept) }));
}

function withLast(rows: readonly Row[], last: Button | false): Row[] {
  const row = rows[rows.length - 1];
  if (!last) return [...rows];
  if (row.components.length === ROW_LENGTH) return [...rows, ...rowsOf([last])];
  return [...rows.slice(0, -1), { ...row, components: [...row.components, last] }];
}

/** Whose turn it is goes without saying here, and with one more button its row would wrap on a phone. */
function withOnward(rows: readonly Row[], onward: Button | false): Row[] {
  const { components } = rows[rows.length - 1];
  const at = components.findIndex((each) => 'custom_id' in each && each.custom_id === writeTapId(['idle', 'turn']));
  if (!onward || at < 0) return withLast(rows, onward);
  return rows.with(-1, { ...rows[rows.length - 1], components: components.with(at, onward) });
}

function boardOf(scene: MatchScene, form: Form, picking: Picking | undefined): Message {
  // A newcomer's hint offers `/move`, which here would mean another game.
  if (form !== 'text') return matchMessage({ ...scene, isNewcomer: false }, { numbers: form === 'numbers', picking });
  return { ...textCopy(scene), rows: boardControls(scene, pickingIn(scene, picking)) };
}

function withPicker(scene: MatchScene, own: OwnBoard, status: Status): Message {
  const board = boardOf(scene, own.form, own.picking ?? (status.actions.answer && COLUMNS));
  const { rows = [], sideButton } = board;
  if (!sideButton) return withOffer(scene, status, { ...board, rows: withOnward(rows, own.onward) });
  // The pad fills the message, so Columns goes behind More, where an offer's answers are too.
  const fallback = (): Message => withPicker(scene, { ...own, picking: COLUMNS }, status);
  return { ...board, rows: withLast(withoutVerbs(rows, ['columns']), own.onward), fallback };
}

/** An open offer allows no other, so its answers take the room of Draw and Undo. */
function withOffer(scene: MatchScene, { actions: { answer } }: Status, message: Message): Message {
  if (!answer) return message;
  return {
    ...message,
    caption: lines(message.caption, `**${offerText(scene, answer.offer)}**`),
    rows: [...rowsOf(answerButtons(scene, answer.offer)), ...withoutVerbs(message.rows ?? [], ['draw', 'undo'])],
  };
}

export function ownBoardMessage(scene: MatchScene, own: OwnBoard): Message {
  const { seat, form, onward, isMore } = own;
  const { words, stored } = scene;
  const { id, match } = stored;
  if (match.phase !== 'running') {
    const message = matchMessage(scene);
    return { ...message, rows: [...(message.rows ?? []), ...rowsOf([onward])] };
  }
  const status = statusOf(match, seat);
  const isOwnTurn = status.waitsFor === 'you';
  if (isOwnTurn && !isMore) return withPicker(scene, own, status);

  const toColumns = button(words.buttons.columns, ['columns', id, match.turn, writePicking(COLUMNS), KEEP]);
  const wayBack = [backButton(words, id), ...(isOwnTurn && !isChoice(status.game) ? [toColumns] : [])];
  // Next starts the last row, where no board has a button that plays.
  const rows = isMore
    ? [...moreControls(scene), ...withLast(rowsOf(wayBack), onward)]
    : rowsOf([onward, tryButton(scene, status.actions), moreButton(scene)]);
  return withOffer(scene, status, { ...boardOf(scene, form, COLUMNS), rows });
}
