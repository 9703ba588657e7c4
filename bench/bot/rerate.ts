import Sqlite from 'better-sqlite3';
import { NEW_RATING, type Rating, rateGame } from '../../src/competition/index.js';
import { seededRandom } from '../../src/engine/random.js';
import type { RatedGamesTable } from '../../src/store/club-tables.js';
import { meanwhile } from './meanwhile.js';
import { Subject } from './subject.js';

const GAMES = Number(process.env.BENCH_GAMES ?? 150_000);
const PEOPLE = 1000;
/** The first winner plays one game in this many. */
const REGULAR = 10;

/** Follows the one rated game that the bot has stored with many more, and gives its id. */
function addSeason(path: string, regular: string): string {
  const db = new Sqlite(path);
  const first = db.prepare('select * from rated_games').get() as RatedGamesTable;
  const match = db.prepare('select * from matches where id = ?').get(first.match_id) as Record<string, unknown>;
  const inserter = (table: string, row: object): Sqlite.Statement =>
    db.prepare(
      `insert or replace into ${table} (${Object.keys(row)}) values (${Object.keys(row).map((name) => `@${name}`)})`,
    );
  const [addMatch, addGame] = [inserter('matches', match), inserter('rated_games', first)];
  const held = new Map<string, { rating: Rating; games: number }>();
  const note = (players: string[], after: Rating[]): void => {
    for (const [seat, id] of players.entries())
      held.set(id, { rating: after[seat], games: (held.get(id)?.games ?? 0) + 1 });
  };
  note([first.player0, first.player1], JSON.parse(first.ratings_after));
  const random = seededRandom(1);
  const person = (index: number): string => String(15n * 10n ** 17n + BigInt(index % PEOPLE));

  db.transaction(() => {
    for (let game = 1; game <= GAMES; game++) {
      const one = Math.floor(random() * PEOPLE);
      const players = [
        game % REGULAR === 1 ? regular : person(one),
        person(one + 1 + Math.floor(random() * (PEOPLE - 1))),
      ];
      const [player0, player1] = players;
      const [id, at, score] = [`${game}-`, first.rated_at + game, random() < 0.5 ? 0 : 1] as const;
      const before = players.map((player) => held.get(player)?.rating ?? NEW_RATING);
      const after = rateGame(before[0], before[1], { at, score, earlierGames: 0 });
      note(players, after);
      const ratings = { ratings_before: JSON.stringify(before), ratings_after: JSON.stringify(after) };
      addGame.run({ ...first, match_id: id, rated_at: at, player0, player1, score, ...ratings });
      addMatch.run({
        ...match,
        id,
        player0,
        player1,
        state: JSON.stringify({ ...JSON.parse(String(match.state)), players }),
      });
    }
    const save = db.prepare('insert or replace into ratings values (?, ?, ?, ?, ?, ?, ?, ?)');
    for (const [
      player,
      {
        rating: { rating, deviation, volatility, at },
        games,
      },
    ] of held) {
      save.run(first.guild_id, first.rule, player, rating, deviation, volatility, at, games);
    }
  })();
  db.close();
  return first.match_id;
}

/** Moves and `/leaderboard` while a club's first game is annulled, and then while its busiest player is erased. */
export async function benchRerate(): Promise<void> {
  const subject = await Subject.start();
  const { channel, players } = subject.newTable();
  const [winner, loser] = players;
  await loser.press(await winner.run('challenge', { opponent: loser, rated: true }), 'Accept');
  await channel.waitFor('to move');
  for (const [turn, at] of ['a1', 'b2', 'c3'].entries()) await players[turn % 2].run('move', { at });
  await loser.run('resign');
  await subject.halt();
  const game = addSeason(subject.databasePath, winner.id);
  await subject.launch();

  const manager = subject.newManager();
  const leaderboard = (): Promise<unknown> => manager.run('leaderboard');
  async function annul(): Promise<void> {
    const { text } = await manager.run('setup void', { game });
    if (!text.includes('no longer count')) throw new Error(`The bot answered: ${text}`);
  }
  async function erase(): Promise<void> {
    await winner.press(question, 'Delete my data');
    await winner.waitFor('has been deleted', { timeoutMs: 600_000 });
  }
  const question = await winner.run('privacy delete');
  const count = (games: number): string => games.toLocaleString('en');
  console.table({
    [`${count(GAMES)} games rated again`]: await meanwhile(subject, annul, leaderboard),
    [`a player of ${count(GAMES / REGULAR)} games erased`]: await meanwhile(subject, erase, leaderboard),
  });
  await subject.close();
}
