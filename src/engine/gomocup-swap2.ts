import { type Act, type Color, gameOf, isPoint, type Point, type Rule } from '../rules/index.js';
import { chooseActs } from './choose.js';

export interface Swap2Answer {
  /** None means that the engine takes Black. */
  readonly points: readonly Point[];
  /** Where the opponent has yet to choose, the one that its placing suggests. */
  readonly color: Color;
}

/** The engine's part in swap2, given the 0, 3 or 5 stones so far. To take White is to play White's next stone. */
export function answerSwap2(rule: Rule, size: number, stones: readonly Point[], ms: number): Swap2Answer {
  const acts: Act[] = [...stones];
  if (stones.length === 5) acts.splice(3, 0, 'add-two');
  const next = (parts: number): Act[] =>
    chooseActs(gameOf({ rule, opening: 'swap2', size }, acts), 'master', { ms: ms / parts });
  if (stones.length === 0) return { points: next(1).filter(isPoint), color: 'black' };
  const [choice] = next(2);
  if (choice === 'black') return { points: [], color: 'black' };
  acts.push(choice);
  return { points: next(2).filter(isPoint), color: 'white' };
}
