import type { StoredMatch } from '../../app/app.js';
import { awayUntil } from '../../app/matches/away.js';
import type { GameSearch } from '../../app/matches/meant.js';
import { act, checkTurn } from '../../app/matches/turns.js';
import { actingPlayer, gameIn } from '../../match/index.js';
import {
  type Act,
  checkAct,
  isPoint,
  isRefusal,
  normalizeTyped,
  type Point,
  pointName,
  readAct,
} from '../../rules/index.js';
import { loadMatch } from '../../store/matches.js';
import { type Answer, aside, inPlace, privately } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import { deliberate, type Reaction, type Tap, type Taps } from '../interactions/command.js';
import type { CommandOptions } from '../interactions/options.js';
import { describeRefusal, type Refusal } from '../interactions/refusal.js';
import { code } from '../posting/message.js';
import { MOST_LEGACY_ROWS, needsV2 } from '../posting/payload.js';
import { withPicture } from '../posting/picture.js';
import { ownBoard, purposeOf, showOwnBoard, wayBack } from './own-board.js';
import { gameTap, isComputerGame, withOwnGame } from './pick.js';
import { notePicking } from './pickings.js';
import { askBeforePassing } from './questions.js';
import { privateScene, sharedScene } from './scene.js';
import { keepPicker } from './settings.js';
import { showMatch } from './show.js';
import { subjectOf } from './subject.js';
import { viewIn } from './views/board.js';
import { boardControls, cursorControls, moreControls } from './views/controls.js';
import { type Picking, readPicking } from './views/picker.js';

/**
 * Plays for the caller on the board of `turn`, and answers with the new board.
 * For someone who places another stone, the pad stays as it was.
 */
async function play(
  call: Call,
  stored: StoredMatch,
  acts: readonly Act[] | string,
  turn: number,
  pad?: Picking,
): Promise<Answer> {
  const played = await act(call.app, call, stored, { type: 'play', acts, turn });
  if (isRefusal(played)) return refuseMove(call, stored, played);
  const placesAnother = actingPlayer(played.match) === call.userId && played.match.turn === turn + 1;
  const picking = placesAnother ? pad : undefined;
  const wasAway = awayUntil(call.profile, call.app.clock.now()) !== null;
  return {
    ...(await showMatch(call, played, { picking })),
    ...(wasAway && { followUp: { content: call.words.away.back } }),
  };
}

/** Refusals that a private board answers by showing how the game stands now, since nothing else keeps it true. */
const OUTDATED: readonly Refusal['refused'][] = ['stale', 'game-over', 'too-late'];

async function refuseMove(call: Call, stored: StoredMatch, refusal: Refusal): Promise<Answer> {
  const message = { content: describeRefusal(call.words, refusal, stored.match.terms.variant.size) };
  const current =
    OUTDATED.includes(refusal.refused) && purposeOf(call) && (await loadMatch(call.app.database.sql, stored.id));
  if (current) return showOwnBoard(call, current, { note: call.words.live.movedOn });
  if (refusal.refused !== 'barred') return privately(message);
  const scene = await privateScene(call, stored);
  return privately(withPicture(message, { ...viewIn(scene), highlights: refusal.bar.lines.flat() }, scene));
}

async function showCursor(call: Call, stored: StoredMatch, point: Point): Promise<Answer> {
  const game = gameIn(stored.match);
  const refusal = checkAct(game, point);
  if (refusal) return refuseMove(call, stored, refusal);
  const scene = await privateScene(call, stored);
  const rows = [...cursorControls(scene, point), ...wayBack(call, stored)];
  const message = { content: call.words.board.cursor(pointName(point)), rows };
  return aside(call, withPicture(message, { ...viewIn(scene), ghost: { point, color: game.position.toMove } }, scene));
}

const FORGED = { refused: 'unknown-button' } as const;

/** Between the columns and one column only the buttons change, unless that takes Components V2. */
async function showPicking(call: Call, stored: StoredMatch, picking: Picking): Promise<Answer> {
  const mayKeepPicture = picking.kind !== 'pad' && !call.source?.isV2;
  if (call.source?.isPrivate) {
    const message = await ownBoard(call, stored, { picking });
    return mayKeepPicture && !needsV2(message) ? { kind: 'buttons', rows: message.rows ?? [] } : inPlace(message);
  }
  notePicking(stored, picking);
  if (mayKeepPicture) {
    const rows = boardControls(await sharedScene(call.chat, stored), picking);
    const shows = { subject: subjectOf(stored), slot: 'board', summary: { version: stored.match.turn } };
    if (rows.length <= MOST_LEGACY_ROWS) return { kind: 'buttons', rows, shows };
  }
  return showMatch(call, stored, { picking });
}

async function showMore(call: Call, stored: StoredMatch, note?: string): Promise<Reaction> {
  if (purposeOf(call)) return showOwnBoard(call, stored, { isMore: true, note });
  if (stored.match.phase !== 'running') return { refused: 'game-over' };
  const scene = await privateScene(call, stored);
  return privately({ content: note ?? call.words.board.game(code(stored.id)), rows: moreControls(scene) });
}

/** Only the player who must act may change the picker, and only on the current board. */
function pickingTap(kind: Picking['kind']): Tap {
  return gameTap(async (call, stored, [turn, word = '-']) => {
    const refusal = await checkTurn(call.app, call, stored, Number(turn));
    // The other player is looking for Resign and the rest.
    if (refusal?.refused === 'not-your-turn' && kind === 'columns')
      return showMore(call, stored, describeRefusal(call.words, refusal));
    if (refusal) return refuseMove(call, stored, refusal);
    const picking = readPicking(stored.match.terms.variant.size, word);
    if (picking?.kind !== kind) return FORGED;
    await keepPicker(call, picking);
    return showPicking(call, stored, picking);
  });
}

function actTap(asksFirst: (call: Call, act: Act) => boolean): Tap {
  return gameTap(async (call, stored, [turn, words = '', padWord = '']) => {
    const acts = words.split(' ').map(readAct);
    if (!acts.every((act) => act !== null)) return FORGED;
    const [first] = acts;
    if (!asksFirst(call, first)) {
      const pad = readPicking(stored.match.terms.variant.size, padWord) ?? undefined;
      return play(call, stored, acts, Number(turn), pad);
    }
    const refusal = await checkTurn(call.app, call, stored, Number(turn));
    if (refusal) return refuseMove(call, stored, refusal);
    return isPoint(first) ? showCursor(call, stored, first) : askBeforePassing(call, stored);
  });
}

/** What a button's id has room for after its verb, game and turn. Ten points take at most 40. */
const LONGEST_KEPT = 70;

/** Of several games, `/move` means the one that waits for the caller. The computer always waits, so that tells nothing. */
export function searchFor({ userId }: Call, options: CommandOptions): GameSearch {
  const waits = ({ match }: StoredMatch): boolean => actingPlayer(match) === userId;
  const narrow = (games: readonly StoredMatch[]): StoredMatch[] =>
    games.some(isComputerGame) ? [] : games.filter(waits);
  return { id: options.string('game'), narrow };
}

/** Cutting longer text short could turn it into a move, so it is kept as something unreadable. */
function keptOf(typed: string): string {
  const squeezed = normalizeTyped(typed).replace(/\s+/g, ' ');
  return squeezed.length <= LONGEST_KEPT ? squeezed : '?';
}

export function runMove(call: Call, options: CommandOptions): Promise<Reaction> {
  const typed = options.string('at') ?? '';
  return withOwnGame(
    call,
    searchFor(call, options),
    ({ id, match }) => ['move', id, match.turn, keptOf(typed)],
    (stored) => play(call, stored, typed, stored.match.turn),
  );
}

export const MOVE_TAPS: Taps = {
  column: pickingTap('column'),
  columns: pickingTap('columns'),
  pad: pickingTap('pad'),
  more: gameTap((call, stored) => showMore(call, stored)),
  act: deliberate(actTap(({ profile }, act) => (isPoint(act) ? profile.settings.confirm : act === 'pass'))),
  cursor: actTap((_, act) => isPoint(act)),
  play: deliberate(actTap(() => false)),
  move: gameTap((call, stored, [turn, ...typed]) => play(call, stored, typed.join(':'), Number(turn))),
  idle: async () => ({ kind: 'nothing' }),
};
