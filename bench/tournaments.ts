import { defaultRounds, FORMAT_RULES, FORMATS, type Format, nextStep, type Pairing } from '../src/competition/index.js';
import { Subject } from './bot/subject.js';

/** From the tap on Start until the stored pairings and games show in an answer. */
async function firstRoundMs(subject: Subject, format: Format, players: number): Promise<number> {
  const table = subject.newTable();
  const [organiser] = table.players;
  const { message } = await organiser.run('tournament create', { format });
  const entrants = Array.from({ length: players }, () => subject.newTable().players[0].in(table.channel));
  for (const entrant of entrants) await entrant.press(message, 'Join');
  const startedAt = performance.now();
  await organiser.press(message, 'Start');
  while (!/ vs /.test((await entrants[players - 1].run('games')).text));
  return performance.now() - startedAt;
}

/** The pairing alone, where it has most to weigh: in any round of a Swiss. */
function slowestSwissRoundMs(players: number): number {
  const entrants = Array.from({ length: players }, (_, seed) => ({ id: String(seed) }));
  const pairings: Pairing[] = [];
  const times: number[] = [];
  for (let round = 0; round < (defaultRounds('swiss', players) ?? 0); round++) {
    const startedAt = performance.now();
    const step = nextStep({ format: 'swiss', entrants, pairings });
    times.push(performance.now() - startedAt);
    const outcomes = ['first', 'second', 'first', 'second', 'draw'] as const;
    pairings.push(...step.pairings.map((pairing, board) => ({ ...pairing, outcome: outcomes[(board + round) % 5] })));
  }
  return Math.max(...times);
}

/** How long a full field waits to be paired. Each format has a bot of its own, which is not busy posting another's. */
export async function benchTournaments(): Promise<void> {
  for (const format of FORMATS) {
    const subject = await Subject.start();
    const players = FORMAT_RULES[format].mostPlayers(1);
    const ms = await firstRoundMs(subject, format, players).finally(() => subject.close());
    console.log(`${format}, ${players} players: paired and stored ${Math.round(ms)} ms after Start`);
  }
  console.log(`slowest later round of a Swiss of 128, pairing alone: ${Math.round(slowestSwissRoundMs(128))} ms`);
}
