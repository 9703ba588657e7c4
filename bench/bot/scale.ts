import Sqlite from 'better-sqlite3';
import { STONES } from '../games.js';
import { medianMoves, pairsOn, playMoves } from './players.js';
import { Subject } from './subject.js';

const STORED = [0, 100_000, 1_000_000];
const RUNNING = 10_000;

/** Multiplies a finished game and a running one that the bot itself stored, over 50,000 people in 2,000 servers. */
export async function fill(subject: Subject, games: number): Promise<void> {
  await playMoves(pairsOn(subject, 1), STONES * 1.5);
  await subject.halt();
  const db = new Sqlite(subject.databasePath);
  db.pragma('cache_size = -500000');
  const spread = (step: number, over: number): string =>
    `cast(1500000000000000000 + (n * ${step}) % ${over} * 4194304 as text)`;
  const changed: Record<string, string> = {
    id: "printf('%06x', (n * 2654435761) % 16777216) || '-'",
    player0: spread(7, 50_000),
    player1: spread(13, 49_999),
    guild_id: spread(1, 2000),
    channel_id: spread(1, 20_000),
  };
  const columns = db.prepare<[], string>("select name from pragma_table_info('matches')").pluck().all();
  const copy = db.prepare(`
    with recursive numbers(n) as (select @first union all select n + 1 from numbers where n < @last)
    insert into matches select ${columns.map((column) => changed[column] ?? column).join(', ')}
    from numbers, (select * from matches where phase = @phase and id not like '%-' limit 1)`);
  copy.run({ first: 1n, last: BigInt(RUNNING), phase: 'running' });
  copy.run({ first: BigInt(RUNNING + 1), last: BigInt(games), phase: 'over' });
  db.prepare(
    "insert into jobs select 'clock', id, 0, ? + rowid, null, 0 from matches where phase = 'running' and id like '%-'",
  ).run(Date.now() + 86_400_000);
  db.close();
  await subject.launch();
}

export async function benchScale(): Promise<void> {
  const subjects: Subject[] = [];
  for (const games of STORED) {
    const subject = await Subject.start();
    if (games > 0) await fill(subject, games);
    subjects.push(subject);
  }
  const medians = await medianMoves(subjects);
  await Promise.all(subjects.map((subject) => subject.close()));
  const rows = STORED.map((games, index) => [
    `${games.toLocaleString('en')} stored games`,
    {
      'median move, ms': Number(medians[index].toFixed(2)),
      ratio: Number((medians[index] / medians[0]).toFixed(2)),
      target: 'at most 1.2',
    },
  ]);
  console.table(Object.fromEntries(rows));
}
