import type { Declared, GameRecord, RecordRefusal, WriteRefusal } from '../records/index.js';
import type { MoveRefusal } from '../rules/index.js';
import type { records } from './en/records.js';

type Words = typeof records;

/** Plain text that may quote the file, so escape it wherever text can ping or format. */
export function describeRecordRefusal(words: Words, refusal: RecordRefusal | WriteRefusal): string {
  const fault = describeFault(words, refusal);
  return 'game' in refusal && refusal.game ? words.inGame(refusal.game, fault) : fault;
}

function describeFault(words: Words, fault: RecordRefusal | WriteRefusal): string {
  switch (fault.refused) {
    case 'record-too-big':
      return words.tooBig(fault.megabytes);
    case 'record-too-deep':
      return words.tooDeep(fault.most);
    case 'too-many-games':
      return words.tooManyGames(fault.most);
    case 'empty-record':
      return words.empty;
    case 'not-a-record':
      return words.notARecord;
    case 'other-format':
      return words.otherFormat[fault.format];
    case 'link-without-moves':
      return words.linkWithoutMoves;
    case 'record-damaged':
      return words.damaged[fault.format];
    case 'record-cut-off':
      return words.cutOff;
    case 'record-size':
      return words.badSize(fault.text, fault.least, fault.most);
    case 'rule-size':
      return words.ruleSize(words[fault.rule], fault.needs, fault.size);
    case 'setup-stones':
      return words.setupStones;
    case 'setup-five':
      return words.setupFive;
    case 'answer-key':
      return words.answerKey;
    case 'too-much-to-read':
      return words.tooMuchToRead;
    case 'busy-reading':
      return words.busyReading;
    case 'unread-text':
      return words.unreadText(fault.text);
    case 'cannot-hold-setup':
      return words.cannotHoldSetup(words[fault.format]);
    case 'side-to-move':
      return words.sideToMove(words[fault.color], words[fault.rule]);
    case 'unreadable-move':
      return words.unreadableMove(fault.number, fault.text);
    case 'out-of-turn':
      return words.outOfTurn(fault.number, words[fault.color]);
    case 'illegal-move':
      return words.illegalMove(fault.number, fault.text, describeCause(words, fault.cause, words[fault.rule]));
    case 'cannot-hold-pass':
      return words.cannotHoldPass(words[fault.format], fault.number);
  }
}

function describeCause(words: Words, cause: MoveRefusal, rule: string): string {
  switch (cause.refused) {
    case 'taken':
      return words.taken;
    case 'off-board':
      return words.offBoard(cause.size);
    case 'game-over':
      return words.gameOver(rule);
    case 'barred':
      return words.barred(words[cause.bar.kind], rule);
    case 'no-pass':
      return cause.why === 'rule' ? words.noPassing(rule) : words.earlyPass;
  }
}

/** What was assumed or left out in reading a record, or null if nothing was. It can neither ping nor format. */
export function describeLeftOut(
  words: Words,
  { rule, leftOut, isRuleGuessed }: Pick<GameRecord, 'rule' | 'leftOut' | 'isRuleGuessed'>,
): string | null {
  const { illegal = 0, overLimit = 0, most = 0, notes = 0, unread = '' } = leftOut ?? {};
  const sentences = [
    isRuleGuessed && words.ruleAssumed(words[rule]),
    illegal > 0 && words.illegalLeftOut(illegal),
    overLimit > 0 && words.excessLeftOut(overLimit, most),
    notes > 0 && words.notesLeftOut(notes),
    unread && words.passedOver(unread.replace(/[^\p{L}\p{N} ,[\]]/gu, '?')),
  ];
  return sentences.filter(Boolean).join(' ') || null;
}

export function describeDeclared(words: Words, { winner, by }: Declared): string {
  return winner ? words.declaredWin[by](words[winner]) : words.declaredDraw;
}
