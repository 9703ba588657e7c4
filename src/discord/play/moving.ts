import type { StoredMatch } from '../../app/app.js';
import { act, checkTurn } from '../../app/matches/turns.js';
import { actingPlayer, gameIn, isPerson } from '../../match/index.js';
import { type Act, checkAct, isPoint, isRefusal, type Point, pointName, readAct } from '../../rules/index.js';
import { type Answer, aside, privately } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Tap, Taps } from '../interactions/command.js';
import { describeRefusal, type Refusal } from '../interactions/refusal.js';
import type { Row } from '../posting/message.js';
import { withPicture } from '../posting/picture.js';
import { subjectOf } from './display.js';
import { gameTap } from './pick.js';
import { privateScene, sharedScene } from './scene.js';
import { showMatch } from './show.js';
import { isWatching, viewIn } from './views/board.js';
import { boardControls, columnControls, cursorControls } from './views/controls.js';
import type { MatchScene } from './views/scene.js';

/** Plays for the caller on the board of `turn`, and answers with the new board. */
export async function play(
  call: Call,
  stored: StoredMatch,
  acts: readonly Act[] | string,
  turn: number,
): Promise<Answer> {
  const played = await act(call.app, call, stored, { type: 'play', acts, turn });
  return isRefusal(played)
    ? refuseMove(call, stored, played)
    : showMatch(call, played, { edit: isBrisk(call, played) });
}

/** An edit notifies nobody and moves nothing, so it is for a board that is in sight of whoever acts next. */
function isBrisk({ source, userId }: Call, { match }: StoredMatch): boolean {
  if (!source || source.isBuried || match.phase !== 'running') return false;
  const next = actingPlayer(match);
  return next === userId || !isPerson(next) || isWatching(match, next, Date.now());
}

async function refuseMove(call: Call, stored: StoredMatch, refusal: Refusal): Promise<Answer> {
  const message = { content: describeRefusal(call.words, refusal, stored.match.terms.variant.size) };
  if (refusal.refused !== 'barred') return privately(message);
  const scene = await privateScene(call, stored);
  return privately(withPicture(message, { ...viewIn(scene), highlights: refusal.bar.lines.flat() }, scene));
}

async function showCursor(call: Call, stored: StoredMatch, point: Point): Promise<Answer> {
  const game = gameIn(stored.match);
  const refusal = checkAct(game, point);
  if (refusal) return refuseMove(call, stored, refusal);
  const scene = await privateScene(call, stored);
  const message = { content: call.words.board.cursor(pointName(point)), rows: cursorControls(scene, point) };
  return aside(call, withPicture(message, { ...viewIn(scene), ghost: { point, color: game.position.toMove } }, scene));
}

/** A tap that only the player who must act may make, and only on the current board. */
function turnTap(handle: (call: Call, stored: StoredMatch, arg: string) => Promise<Reaction>): Tap {
  return gameTap(
    async (call, stored, [turn, arg = '']) =>
      (await checkTurn(call.app, call, stored, Number(turn))) ?? handle(call, stored, arg),
  );
}

async function swapButtons(
  call: Call,
  stored: StoredMatch,
  rows: (scene: Pick<MatchScene, 'stored' | 'words'>) => Row[],
): Promise<Answer> {
  if (call.source?.isPrivate) return { kind: 'buttons', rows: rows({ stored, words: call.words }) };
  const shows = { subject: subjectOf(stored), slot: 'board', look: { version: stored.match.turn } };
  return { kind: 'buttons', rows: rows(await sharedScene(call.chat, stored)), shows };
}

const FORGED = { refused: 'unknown-button' } as const;

function actTap(asksFirst: (call: Call) => boolean): Tap {
  return gameTap(async (call, stored, [turn, word = '']) => {
    const tapped = readAct(word);
    if (tapped === null) return FORGED;
    if (!isPoint(tapped) || !asksFirst(call)) return play(call, stored, [tapped], Number(turn));
    return (await checkTurn(call.app, call, stored, Number(turn))) ?? showCursor(call, stored, tapped);
  });
}

export const MOVE_TAPS: Taps = {
  column: turnTap(async (call, stored, column) => {
    if (!/^\d+$/.test(column) || Number(column) >= stored.match.terms.variant.size) return FORGED;
    return swapButtons(call, stored, (scene) => columnControls(scene, Number(column)));
  }),
  columns: turnTap(async (call, stored) => swapButtons(call, stored, boardControls)),
  act: actTap(({ profile }) => profile.settings.confirm),
  cursor: actTap(() => true),
  play: actTap(() => false),
};
