import { inTime } from '../../app/in-time.js';
import { reopenKept, searchKept } from '../../app/study/analysis-keeping.js';
import { copyAnalysis, openAnalysis, openEmptyAnalysis } from '../../app/study/analysis-opening.js';
import type { Imported } from '../../app/study/imports.js';
import { findFinished, type Study, studyOfImport } from '../../app/study/studies.js';
import { describeLeftOut } from '../../i18n/record-refusals.js';
import { isRefusal } from '../../rules/index.js';
import type { Answer } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Suggest, Taps } from '../interactions/command.js';
import { AFTER_VALUE, type CommandOptions } from '../interactions/options.js';
import type { Refusal } from '../interactions/refusal.js';
import { lines, type Message } from '../posting/message.js';
import { type Opened, postAnalysis } from './analysis-answers.js';
import { callersChannel } from './audience.js';
import { moveNumber, studyTap } from './pick.js';
import { checkAsPlayed, importFrom, settingsIn, sourceIn } from './sources.js';
import { faultsNote, gameChooser } from './views/replay.js';
import { sharedBy } from './views/study.js';

/** Whether an answer is public cannot be changed later, so a file gets this long to show that it can be read. */
const IMPORT_WAIT_MS = 1400;

export async function analyseStudy(
  call: Call,
  study: Study,
  settings: { readonly isPrivate: boolean; readonly shown?: number },
  note?: string,
): Promise<Opened | Refusal> {
  const opened = await openAnalysis(call.app, call, study, settings);
  return isRefusal(opened)
    ? opened
    : postAnalysis(call, opened, lines(describeLeftOut(call.words.records, study), note));
}

async function analyseImport(call: Call, imported: Imported, isPrivate: boolean): Promise<Opened | Refusal> {
  const note = faultsNote(call.words, imported);
  if (imported.games.length === 1) return analyseStudy(call, studyOfImport(imported, 0), { isPrivate }, note);
  const message = gameChooser(call.words, imported, 0, isPrivate ? 'private' : 'shared', note);
  return { kind: 'reply', isPrivate: true, message };
}

/** Answers privately. A shared board is then posted by its display. */
function afterSlowImport(call: Call, importing: Promise<Imported | Refusal>, isPrivate: boolean): Answer {
  const work = async (): Promise<Message | Refusal> => {
    const { words } = call;
    const imported = await importing;
    if (isRefusal(imported)) return imported;
    const reaction = await analyseImport(call, imported, isPrivate);
    if (isRefusal(reaction)) return reaction;
    const leftOut = describeLeftOut(words.records, imported.games[0]);
    const content = lines(words.study.analysis.posted, leftOut, faultsNote(words, imported));
    return reaction.isPrivate ? reaction.message : { content };
  };
  return { kind: 'later', as: 'private', work };
}

export async function startAnalysis(call: Call, options: CommandOptions): Promise<Reaction> {
  const source = sourceIn(options);
  if (isRefusal(source)) return source;
  const isPrivate = options.boolean('private') ?? false;
  const { rule, size } = settingsIn(options);
  const name = options.string('study');
  if (name !== undefined) {
    if (source ?? rule ?? size) return { refused: 'study-alone' };
    const kept = await reopenKept(call.app, call, name, options.boolean('private'));
    return isRefusal(kept)
      ? kept
      : postAnalysis(call, kept, kept.name ? undefined : call.words.study.analysis.copyOfKept);
  }
  if (source === undefined) {
    const opened = await openEmptyAnalysis(call.app, call, { rule, size }, isPrivate);
    return isRefusal(opened) ? opened : postAnalysis(call, opened);
  }
  if (source === 'game') {
    const study = await findFinished(call.app, call, options.string('game'));
    if (isRefusal(study)) return study;
    return checkAsPlayed(study, options) ?? analyseStudy(call, study, { isPrivate });
  }
  const importing = importFrom(call, options);
  const imported = await inTime(call.app.clock, IMPORT_WAIT_MS, importing);
  if (isRefusal(imported)) return imported;
  return imported ? analyseImport(call, imported, isPrivate) : afterSlowImport(call, importing, isPrivate);
}

export const suggestKept: Suggest = async (call, typed) =>
  (await searchKept(call.app, call, typed)).map(({ id, name }) => ({
    name,
    value: id,
    readsAsValue: !name.includes(AFTER_VALUE),
  }));

export const OPENING_TAPS: Taps = {
  /** What was private stays so until it is shared. */
  analyse: studyTap((call, study, [number]) =>
    analyseStudy(call, study, { isPrivate: call.source?.isPrivate ?? false, shown: moveNumber(study, number) }),
  ),
  async 'analysis-share'(call, [id = '']) {
    const shared = await copyAnalysis(call.app, call, id, false);
    if (isRefusal(shared)) return shared;
    return postAnalysis(call, shared, sharedBy(await callersChannel(call, null), call.userId));
  },
};
