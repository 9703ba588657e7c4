import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { type App, type Asker, BY_THE_APP, type Part } from '../src/app/app.js';
import { SYSTEM_CLOCK } from '../src/app/clock.js';
import { LIMITS } from '../src/app/matches/limits.js';
import { bestMovesFor } from '../src/app/study/advice.js';
import { goToLine } from '../src/app/study/analysis-edits.js';
import { openAnalysis } from '../src/app/study/analysis-opening.js';
import { checkFairPlay } from '../src/app/study/fair-play.js';
import { importRecord } from '../src/app/study/imports.js';
import { reviewFor } from '../src/app/study/reviews.js';
import { type Study, studyOfImport } from '../src/app/study/studies.js';
import { EnginePool } from '../src/engine/index.js';
import { DEFAULT_TIME, newMatch } from '../src/match/index.js';
import { writeSgf } from '../src/records/index.js';
import { allPoints, DEFAULT_VARIANT, isRefusal, type Move, readActs, writeActs } from '../src/rules/index.js';
import { openDatabase } from '../src/store/database.js';
import { newGame } from './games.js';

const GAME =
  'h8 g7 g9 i7 h7 h6 f8 g5 j8 h10 g6 i8 i6 j5 h5 f7 j7 k8 j9 j10 i10 h9 g8 k9 d8 e8 e10 f9 d7 k11 k10 i11 h12 d9 h11 g12 g4 f3 f5 e6 e4 d3 f4 d4 i4 h4 i3 i5 g3 e5 j3 k2 e7 k3 j4 k5 k4 k7 k6 l5';
const STORED = 1_000_000;
const RUNNING_ONE_IN = 100;

async function timed<T>(label: string, work: () => Promise<T>): Promise<Exclude<T, { refused: string }>> {
  const started = performance.now();
  const outcome = await work();
  if (isRefusal(outcome)) throw new Error(`${label} was refused: ${outcome.refused}`);
  console.log(`${label}: ${Math.round(performance.now() - started)} ms`);
  return outcome as Exclude<T, { refused: string }>;
}

/** Every reply to every first move: more than an import keeps. */
async function benchLargestBoard(app: App, asker: Asker): Promise<void> {
  const points = allPoints(DEFAULT_VARIANT.size);
  const children = points.map((first) => ({
    data: first,
    children: points.filter((reply) => reply !== first).map((data) => ({ data, children: [] })),
  }));
  const text = writeSgf({ ...DEFAULT_VARIANT, moves: [], tree: { children } });
  const imported = await timed('Importing the widest tree', () =>
    importRecord<never>(app, asker, async () => text, {}),
  );
  const study = studyOfImport(imported, 0);
  const { id } = await timed('Opening it on a board', () => openAnalysis(app, asker, study, { isPrivate: true }));
  await timed('A stone there', () => goToLine(app, asker, id, points.slice(0, 3)));
}

/** Times a 60-move review, the guard among 10,000 running games of a million, `Engine` and a full analysis board. */
export async function benchReview(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'gomoku-'));
  const database = await openDatabase(join(folder, 'gomoku.db'));
  const engine = new EnginePool({ threads: 1 });
  try {
    const parts: Part[] = [];
    const app = { clock: SYSTEM_CLOCK, database, engine, parts } as App;
    const moves = readActs(GAME) as Move[];
    const terms = {
      variant: DEFAULT_VARIANT,
      time: DEFAULT_TIME,
      rated: false,
      dunce: false,
      level: null,
      tournamentId: null,
    };
    const match = newMatch('running', terms, { players: ['1', '2'], challenger: 0, seatsDrawn: false }, 0);
    const state = JSON.stringify({
      ...match,
      acts: writeActs(newGame()),
    });
    await sql`
    with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${STORED})
    insert into matches (id, version, state, phase, created_at, ended_at, channel_id, wants_thread, language, can_post, can_attach)
    select printf('%07d', n), 1, ${state}, iif(n % ${RUNNING_ONE_IN}, 'over', 'running'), 0, iif(n % ${RUNNING_ONE_IN}, 1, null), '1', 0, 'en', 1, 1
    from numbers`.execute(database.sql);

    await sql`insert into live_positions select id, hex(randomblob(8)) from matches where ended_at is null`.execute(
      database.sql,
    );

    const study: Study = { ...DEFAULT_VARIANT, key: '', moves, result: null, stored: null, players: {} };
    const place = { guildId: null, channelId: '1', language: 'en', canPost: true, canAttach: true };
    const asker = { userId: '1', place, isManager: false, roleIds: [], origin: BY_THE_APP };
    const review = (): Promise<unknown> => reviewFor(app, asker, study);
    await timed('A new review', review);
    await timed('The kept review', review);
    await timed('The fair-play guard alone', () => checkFairPlay(app, '', moves));
    await sql`update matches set player0 = 'busy' where id in (select match_id from live_positions limit ${LIMITS.runningGames})`.execute(
      database.sql,
    );
    await timed(`The same for a player of ${LIMITS.runningGames} of them`, () => checkFairPlay(app, 'busy', moves));
    for (const count of [4, 12, 24, 40]) {
      await timed(`The best moves after ${count}`, () =>
        bestMovesFor(app, asker, { ...study, moves: moves.slice(0, count) }),
      );
    }
    await benchLargestBoard(app, asker);
  } finally {
    await Promise.all([engine.close(), database.close()]);
    rmSync(folder, { recursive: true });
  }
}
