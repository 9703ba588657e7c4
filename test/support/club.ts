import type { Chat, Person, Shown } from '../../src/tryout/index.js';
import { withDatabase } from './database.js';
import { idOf, startGame } from './games.js';
import type { World } from './world.js';

/** Both players move, and `loser` resigns. Gives the result. */
export async function resignTo(winner: Person, loser: Person, game: string) {
  const tried = await winner.run('move', { at: 'a1', game });
  await loser.run('move', { at: 'b2', game });
  if (tried.text.includes('not your turn')) await winner.run('move', { at: 'a1', game });
  return loser.run('resign', { game });
}

export async function winRated(winner: Person, loser: Person, options = {}) {
  return resignTo(winner, loser, idOf(await startGame(winner, loser, { rated: true, ...options })));
}

/** Creates a tournament that the players join, in order, and gives its sign-up message. */
export async function openTournament(organiser: Person, players: readonly Person[], options = {}): Promise<Shown> {
  const { message } = await organiser.run('tournament create', options);
  for (const player of players) await player.press(message, 'Join');
  return message;
}

/** The games that a message of pairings links to, with the players in each game's thread. */
export function gamesIn(world: World, { text }: Shown, people: readonly Person[]) {
  return Promise.all(
    [...text.matchAll(/<@(\d+)> vs <@(\d+)> · <#(\d+)>/g)].map(async ([, ...ids]) => {
      const thread = world.discord.chat(ids[2]);
      const [first, second] = ids
        .slice(0, 2)
        .flatMap((id) => people.filter((it) => it.id === id).map((it) => it.in(thread)));
      return { first, second, thread, id: idOf(await thread.waitFor(idOf)) };
    }),
  );
}

/** Of a round whose pairings fit one message. */
export async function gamesOfRound(world: World, channel: Chat, round: number, people: readonly Person[]) {
  return gamesIn(world, await channel.waitFor(new RegExp(`Round ${round} of \\d+ has begun`)), people);
}

/** Each player's points in a page of standings, by mention. */
export const pointsIn = ({ text }: { text: string }) =>
  Object.fromEntries([...text.matchAll(/(<@\d+>) \*\*([\d.]+)\*\*/g)].map(([, who, points]) => [who, Number(points)]));

/** The tables in which `text` appears, in any column. */
export function tablesHolding(world: World, text: string) {
  return withDatabase(world, (db) =>
    (db.prepare("select name from sqlite_master where type = 'table' order by name").pluck().all() as string[]).filter(
      (table) => JSON.stringify(db.prepare(`select * from "${table}"`).all()).includes(text),
    ),
  );
}
