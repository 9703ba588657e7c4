import { type Answer, answerNamed, countNamed } from './act-words.js';
import { colorOfSeat } from './game.js';
import { type PointRefusal, parsePoints } from './typed-points.js';
import { normalizeTyped, withoutAccents } from './typed-text.js';
import { type Act, type ActRefusal, type Color, type Game, otherColor, type Stage } from './types.js';

/** Reads what a player typed as an answer to the game's stage: points, `pass`, a choice or a count. */
export function parseActs(game: Game, text: string): Act[] | PointRefusal | ActRefusal {
  const { stage } = game;
  if (!stage) return { refused: 'game-over' };
  // A suggestion's name may go on, after a colon, to say why its act is not allowed.
  const typed = withoutAccents(normalizeTyped(text)).replace(/: \D{12}.*/s, '');
  const word = typed.replace(/[^\p{L}\p{N}]/gu, '');
  const answer = answerNamed(word);
  if (answer === 'pass') return ['pass'];
  if (stage.kind === 'choose') {
    return answer ? [actOf(answer, colorOfSeat(game, stage.seat))] : { refused: 'wrong-act', stage };
  }
  if (stage.kind === 'count') {
    // Read from the text with its punctuation, or `-3` and `0.5` would pass for 3 and 5.
    const count = /[-.,]\d|\d\D+\d/.test(typed) ? undefined : countNamed(word);
    return count === undefined ? { refused: 'wrong-act', stage } : [count];
  }
  return parsePoints(text, game.variant.size, pointsWanted(stage));
}

function actOf(answer: Answer, held: Color): Act {
  if (answer === 'stay') return held;
  return answer === 'swap' ? otherColor(held) : answer;
}

/** How many points the seat may give at once. */
export function pointsWanted(stage: Stage): number {
  if (stage.kind === 'place') return stage.stones;
  if (stage.kind === 'offer') return stage.total - stage.offered.length;
  // The keeper of a fifth move also plays the sixth.
  return stage.kind === 'keep' ? 2 : 1;
}
