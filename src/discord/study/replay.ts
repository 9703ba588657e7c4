import { findImport } from '../../app/study/imports.js';
import { findFinished, findStudy, playedMoves, type Study, studyOfImport } from '../../app/study/studies.js';
import { isPoint, isRefusal, normalizeTyped, parsePoint, samePoint } from '../../rules/index.js';
import { type Answer, aside, privately } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Taps } from '../interactions/command.js';
import type { CommandOptions } from '../interactions/options.js';
import type { Refusal } from '../interactions/refusal.js';
import type { Message } from '../posting/message.js';
import { analyseStudy } from './analysis-opening.js';
import { callerAlone } from './audience.js';
import { hasMove, moveNumber, studyTap } from './pick.js';
import { checkAsPlayed, importFrom, sourceIn } from './sources.js';
import { jumpForm } from './views/forms.js';
import { gameChooser, importNote, PURPOSES, type Purpose, replayMessage } from './views/replay.js';

const showMove = (call: Call, study: Study, shown = study.moves.length, page = 0): Answer =>
  aside(call, replayMessage(callerAlone(call), study, shown, { page }));

const purposeIn = (argument?: string): Purpose => PURPOSES.find((known) => known === argument) ?? 'replay';

/** Reads a move's number, or the point where it was played. NaN if it is neither. */
function moveNamed({ moves, size, setup = 0 }: Study, typed: string): number {
  const digits = /^[\s#]*(\d+)[\s.]*$/.exec(normalizeTyped(typed));
  if (digits) return setup + Number(digits[1]);
  const point = parsePoint(typed, size);
  return moves.findIndex((move) => isPoint(move) && !isRefusal(point) && samePoint(move, point)) + 1 || Number.NaN;
}

async function importedMessage(call: Call, options: CommandOptions): Promise<Message | Refusal> {
  const imported = await importFrom(call, options);
  if (isRefusal(imported)) return imported;
  const note = importNote(call.words, imported);
  if (imported.games.length > 1) return gameChooser(call.words, imported, 0, 'replay', note);
  const study = studyOfImport(imported, 0);
  return replayMessage(callerAlone(call), study, study.moves.length, { footnote: note });
}

export async function openReplay(call: Call, options: CommandOptions): Promise<Reaction> {
  const source = sourceIn(options);
  if (isRefusal(source)) return source;
  if (source === 'record' || source === 'file') {
    return { kind: 'later', as: 'private', work: () => importedMessage(call, options) };
  }
  const study = await findFinished(call.app, call, options.string('game'));
  return isRefusal(study) ? study : (checkAsPlayed(study, options) ?? showMove(call, study));
}

export const REPLAY_TAPS: Taps = {
  replay: studyTap((call, study, [number, , page]) =>
    showMove(call, study, moveNumber(study, number), Number(page ?? 0)),
  ),
  'replay-jump': studyTap((call, study) => ({ kind: 'modal', modal: jumpForm(call.words, study) })),
  'replay-to': studyTap((call, study) => {
    const number = moveNamed(study, call.values[0] ?? '');
    if (hasMove(study, number)) return showMove(call, study, number);
    return privately({ content: call.words.study.replay.noSuchMove(playedMoves(study)) });
  }),
  async 'import-list'(call, [id = '', page, purpose]) {
    const found = await findImport(call.app, call.userId, id);
    return isRefusal(found) ? found : aside(call, gameChooser(call.words, found, Number(page), purposeIn(purpose)));
  },
  async 'import-open'(call, [argument]) {
    const study = await findStudy(call.app, call, call.values[0] ?? '');
    if (isRefusal(study)) return study;
    const purpose = purposeIn(argument);
    return purpose === 'replay'
      ? showMove(call, study)
      : analyseStudy(call, study, { isPrivate: purpose === 'private' });
  },
};
