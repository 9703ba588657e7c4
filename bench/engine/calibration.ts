// Compares the chances that the engine gave with how its games against itself ended. The games come from `self-play`
// or `duel --out`.
import { winChance } from '../../src/engine/scores.js';
import { RULES } from '../../src/rules/index.js';
import { outcomeOf } from './games.js';
import { readGames } from './samples.js';

const CALLED = [60, 70, 80, 90];

const games = process.argv.slice(2).flatMap(readGames);
if (games.length === 0) throw new Error('Usage: calibration GAMES…');

for (const rule of [null, ...RULES]) {
  const played = games.filter((game) => game.rule === (rule ?? game.rule));
  // Each position is seen from the side that it favours.
  const calls = played.flatMap((game) =>
    game.scores.map((score, at) => ({
      called: Math.round(winChance(Math.abs(score), game.rule) * 10) * 10,
      won: (1 + outcomeOf(game) * (at % 2 === 0 ? 1 : -1) * (score < 0 ? -1 : 1)) / 2,
    })),
  );
  const cells = CALLED.map((chance) => {
    const alike = calls.filter(({ called }) => called === chance);
    return `${chance}%: ${((alike.reduce((sum, { won }) => sum + won, 0) / alike.length) * 100).toFixed(0)}%`;
  });
  if (played.length > 0)
    console.log(`${rule ?? 'all'}, ${played.length} games. Scored where called ${cells.join(', ')}`);
}
