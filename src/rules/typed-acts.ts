import { colorOfSeat } from './game.js';
import { normalizeTyped, type PointRefusal, parsePoints } from './notation.js';
import { type Act, type ActRefusal, type Choice, type Game, otherColor, type Stage } from './types.js';

/** Reads what a player typed as an answer to the game's stage: points, `pass`, a choice or a count. */
export function parseActs(game: Game, text: string): Act[] | PointRefusal | ActRefusal {
  const { stage } = game;
  if (!stage) return { refused: 'game-over' };
  const typed = normalizeTyped(text);
  const word = typed.replace(/[^\p{L}\p{N}]/gu, '');
  if (word === 'pass') return ['pass'];
  if (stage.kind === 'choose') {
    const choice = choiceNamed(game, stage, word);
    return choice ? [choice] : { refused: 'wrong-act', stage };
  }
  if (stage.kind === 'count') {
    // Read from the text with its punctuation, or `-3` and `0.5` would pass for 3 and 5.
    const isCount = /^\d+$/.test(word) && !/[-.,]\d|\d\D+\d/.test(typed);
    return isCount ? [Number(word)] : { refused: 'wrong-act', stage };
  }
  return parsePoints(text, game.variant.size, pointsWanted(stage));
}

function choiceNamed(game: Game, stage: Stage, word: string): Choice | undefined {
  const held = colorOfSeat(game, stage.seat);
  const names: [RegExp, Choice][] = [
    [/^(take)?b(lack)?$/, 'black'],
    [/^(take)?w(hite)?$/, 'white'],
    [/^(stay|keep|noswap)$/, held],
    [/^swap$/, otherColor(held)],
    [/^(add|place)(two|2)?$/, 'add-two'],
    [/^offer(ten|10)?$/, 'offer-ten'],
  ];
  return names.find(([name]) => name.test(word))?.[1];
}

/** How many points the seat may give at once. */
export function pointsWanted(stage: Stage): number {
  if (stage.kind === 'place') return stage.stones;
  if (stage.kind === 'offer') return stage.total - stage.offered.length;
  // The keeper of a fifth move also plays the sixth.
  return stage.kind === 'keep' ? 2 : 1;
}
