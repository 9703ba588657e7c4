import type { RecordRefusal, WriteRefusal } from '../records/index.js';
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
    case 'record-cut-off':
      return words.cutOff;
    case 'record-size':
      return words.badSize(fault.text, fault.least, fault.most);
    case 'rule-size':
      return words.ruleSize(words[fault.rule], fault.needs, fault.size);
    case 'setup-stones':
      return words.setupStones;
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
