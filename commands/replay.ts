import { checkPace } from '../src/app/pace.js';
import { findImport, IMPORT_LIMITS, importRecord } from '../src/app/study/imports.js';
import { findFinished, findStudy, type Study, studyOfImport } from '../src/app/study/studies.js';
import { type Answer, aside, privately } from '../src/discord/interactions/answer.js';
import type { Call } from '../src/discord/interactions/call.js';
import type { Command } from '../src/discord/interactions/command.js';
import { option } from '../src/discord/interactions/define.js';
import type { CommandOptions } from '../src/discord/interactions/options.js';
import { describeRefusal, type Refusal } from '../src/discord/interactions/refusal.js';
import { lines, type Message } from '../src/discord/posting/message.js';
import { download } from '../src/discord/study/download.js';
import { studyTap, suggestFinishedGames } from '../src/discord/study/pick.js';
import { REVIEW_TAPS } from '../src/discord/study/review.js';
import { gameChooser, importNote, jumpModal, replayMessage } from '../src/discord/study/views/replay.js';
import {
  isPoint,
  isRefusal,
  MAX_SIZE,
  MIN_SIZE,
  normalizeTyped,
  parsePoint,
  RULES,
  samePoint,
} from '../src/rules/index.js';

const hasMove = ({ moves }: Study, number: number): boolean =>
  Number.isInteger(number) && number >= 0 && number <= moves.length;

/** At the last move, unless `number` is another of the game's. */
function showMove(call: Call, study: Study, number = Number.NaN): Answer {
  return aside(call, replayMessage(call, study, hasMove(study, number) ? number : study.moves.length));
}

/** Reads a move's number, or the point where it was played. NaN if it is neither. */
function moveNamed({ moves, size }: Study, typed: string): number {
  const digits = /^[\s#]*(\d+)[\s.]*$/.exec(normalizeTyped(typed));
  if (digits) return Number(digits[1]);
  const point = parsePoint(typed, size);
  return moves.findIndex((move) => isPoint(move) && !isRefusal(point) && samePoint(move, point)) + 1 || Number.NaN;
}

async function importedMessage(call: Call, options: CommandOptions): Promise<Message | Refusal> {
  const { app, words } = call;
  const file = options.attachment('file');
  const input = file ? await download(file, call.chat.apiUrl) : (options.string('record') ?? '');
  if (isRefusal(input)) return input;
  const settings = { rule: options.choice('rule', RULES), size: options.integer('size') };
  const imported = await importRecord(app, call.userId, input, settings);
  if (isRefusal(imported)) return imported;

  const { games, faults, isCut } = imported;
  const note = lines(
    faults.length > 0 && `${words.study.imports.skipped(faults.length)} ${describeRefusal(words, faults[0])}`,
    isCut && words.study.imports.cut(IMPORT_LIMITS.games),
    importNote(words),
  );
  if (games.length > 1) return gameChooser(words, imported, 0, note);
  const study = studyOfImport(imported, 0);
  return replayMessage(call, study, study.moves.length, note);
}

export const replay: Command = {
  name: 'replay',
  about: (words) => words.commands.replay.about,
  options: [
    option.text('game', (words) => words.commands.replay.game, { autocomplete: true }),
    option.text('record', (words) => words.commands.replay.record),
    option.file('file', (words) => words.commands.replay.file),
    option.choice(
      'rule',
      (words) => words.commands.replay.rule,
      RULES,
      (words, rule) => words.names.rules[rule],
    ),
    option.integer('size', (words) => words.commands.replay.size, MIN_SIZE, MAX_SIZE),
  ],
  suggest: { game: suggestFinishedGames },

  async run(call, options) {
    const sources = ['game', 'record', 'file'].filter((name) => options.string(name) !== undefined);
    if (sources.length > 1) return { refused: 'two-sources' };
    if (sources.includes('record') || sources.includes('file')) {
      const tooFast = checkPace(call.userId, 'imports');
      return tooFast ? tooFast : { kind: 'later', as: 'private', work: () => importedMessage(call, options) };
    }
    const study = await findFinished(call.app, call, options.string('game'));
    return isRefusal(study) ? study : showMove(call, study);
  },

  taps: {
    ...REVIEW_TAPS,
    replay: studyTap((call, study, [number]) => showMove(call, study, Number(number))),
    'replay-jump': studyTap((call, study) => ({ kind: 'modal', modal: jumpModal(call.words, study) })),
    'replay-to': studyTap((call, study) => {
      const number = moveNamed(study, call.values[0] ?? '');
      if (hasMove(study, number)) return showMove(call, study, number);
      return privately({ content: call.words.study.replay.noSuchMove(study.moves.length) });
    }),
    async 'import-list'(call, [id = '', page]) {
      const found = await findImport(call.app, call.userId, id);
      return isRefusal(found) ? found : aside(call, gameChooser(call.words, found, Number(page)));
    },
    async 'import-open'(call) {
      const study = await findStudy(call.app, call, call.values[0] ?? '');
      return isRefusal(study) ? study : showMove(call, study);
    },
  },
};
