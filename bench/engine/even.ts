// Has each level play `even` as a newcomer would, from an empty board and with each colour in turn.
import { parseArgs } from 'node:util';
import { FIRST_PROGRESS, progressAfter } from '../../src/engine/even.js';
import { LEVELS, STEP_OF } from '../../src/engine/index.js';
import { seededRandom } from '../../src/engine/random.js';
import { COLORS } from '../../src/rules/index.js';
import { playerAt, scoreAgainst } from './players.js';
import { describeScore } from './score.js';

const SETTLING_GAMES = 10;

const { values } = parseArgs({
  options: { people: { type: 'string', default: '10' }, games: { type: 'string', default: '20' } },
});

const random = seededRandom(1);
for (const level of LEVELS.slice(1, -1)) {
  const settled: number[] = [];
  const points: number[] = [];
  for (let person = 0; person < Number(values.people); person++) {
    let progress = FIRST_PROGRESS;
    for (let game = 0; game < SETTLING_GAMES + Number(values.games); game++) {
      if (game === SETTLING_GAMES) settled.push(progress.step);
      const color = COLORS[(person + game) % 2];
      const score = scoreAgainst(playerAt(progress.step, random), playerAt(level, random), color, []);
      if (game >= SETTLING_GAMES) points.push(1 - score);
      progress = progressAfter(progress, score);
    }
  }
  const steps = settled.sort((a, b) => a - b).join(' ');
  console.log(
    `${level} (step ${STEP_OF[level]}): after ${SETTLING_GAMES} games at ${steps}; then ${describeScore(points)}`,
  );
}
