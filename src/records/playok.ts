import { isRefusal, type Move, otherColor } from '../rules/index.js';
import { linesOf, playersNamed, readSize, unreadableMove } from './fields.js';
import { foldLine, isChoice, isScore, wordsOf } from './move-words.js';
import { readResult } from './results.js';
import { type Draft, type Fault, MAX_MOVES } from './types.js';

export const PLAYOK_START = /\[ {0,9}(?:event|site|date|round|black|white|result|gametype)\s{1,9}["“”]/i;

const TAG = /\[\s{0,9}(\w{1,30})\s{1,9}["“”]([^\n[]{0,200}?(?:\[[^\n"“”]{0,60})?)["“”]\s{0,9}\]/g;
/** The most that swap2 places before the last choice. */
const OPENING_STONES = 5;

export function* readPlayOk(text: string, defaultSize: number): Generator<Draft | Fault> {
  let tags = new Map<string, string>();
  let bodyStart = -1;
  for (const { 0: tag, 1: name, 2: value, index } of text.matchAll(TAG)) {
    const body = text.slice(bodyStart, index);
    if (bodyStart >= 0 && /[a-z]\d/i.test(body)) {
      yield draftOf(tags, body, defaultSize);
      tags = new Map();
    }
    if (/^(black|white|result|gametype)$/i.test(name)) tags.set(name.toLowerCase(), value);
    bodyStart = index + tag.length;
  }
  if (bodyStart >= 0) yield draftOf(tags, text.slice(bodyStart), defaultSize);
}

function draftOf(tags: Map<string, string>, body: string, defaultSize: number): Draft | Fault {
  const size = readSize(tags.get('gametype')?.split(',')[1] ?? String(defaultSize));
  if (isRefusal(size)) return size;

  // In the opening, stones and choices alternate between the seats, so the stone that ends it tells who has Black.
  const moves: Move[] = [];
  let turns = 0;
  let isSwapped = false;
  let hasChosen = false;
  let isOpening = true;
  let lines = 0;
  let score = '';
  reading: for (const line of linesOf(body)) {
    if (++lines > 10 * MAX_MOVES) return unreadableMove(moves.length, line);
    for (const word of wordsOf(foldLine(line))) {
      if (isScore(word)) score = word.text;
      if (moves.length >= MAX_MOVES || score) break reading;
      if (word.kind === 'other' || turns > 2 * MAX_MOVES) return unreadableMove(moves.length, word.text);
      if (isChoice(word)) turns++;
      hasChosen ||= isChoice(word) && word.kind === 'color';
      if (word.kind !== 'moves') continue;
      if (isOpening) isSwapped = (turns - moves.length) % 2 === 1;
      moves.push(...word.moves);
      if (hasChosen || moves.length > OPENING_STONES) isOpening = false;
      turns += word.moves.length;
    }
  }
  const seats = [tags.get('black'), tags.get('white')];
  const players = playersNamed(...(isSwapped ? seats.reverse() : seats));
  // A score is the seats', as the names are.
  const stated = readResult(tags.get('result') ?? '') ?? readResult(score);
  const declared = stated?.winner && isSwapped ? { ...stated, winner: otherColor(stated.winner) } : stated;
  // PlayOK's gomoku is won by exactly five.
  return { size, rule: 'standard', moves, players, declared };
}
