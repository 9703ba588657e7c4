// The points under a puzzle sheet look like a game, but they are played on its diagrams and not on an empty board.
import { foldCase, linesOf } from './fields.js';
import { holdsMoves, readLine } from './list-lines.js';

const MOST_LINES = 300;
const ANSWERS =
  /\b(?:answers?|solutions?)\b|^\W*key\W*$|答案|解答|正解|答え|정답|해답|(?<!\p{L})(?:ответы?|решени[ея])(?!\p{L})|đáp án|lời giải/u;
const DIAGRAM_ROW = /^\d{0,2}[\s|]*(?:[.+·┼xo●○][\s|()[\]]{0,3}){5,20}\d{0,2}$/;

/** Whether the moves stand under a heading such as `Answers`, or under a diagram that has other stones than theirs. */
export function isAnswerKey(text: string, size: number, stones: number): boolean {
  let drawn = 0;
  let count = 0;
  for (const whole of linesOf(text)) {
    const line = foldCase(whole.slice(0, 2000));
    const read = readLine(line, false, size);
    // A link holds its whole game.
    if (read.linked) return false;
    if (ANSWERS.test(line.split(/[:：]/)[0])) return true;
    if (DIAGRAM_ROW.test(line)) drawn += line.match(/[xo●○]/g)?.length ?? 0;
    else if (++count > MOST_LINES || holdsMoves(read)) break;
  }
  return drawn > 0 && drawn !== stones;
}
