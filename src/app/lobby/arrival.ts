import { DAY } from '../../match/index.js';
import { noteJoinedAt } from '../../store/lobby.js';
import type { Sql } from '../../store/tables.js';
import type { App } from '../app.js';

/** A bot that was added while it was offline is still new this long after. */
export const NEW_FOR_MS = DAY;

/** Runs `welcome` once for each time that the bot is added to a server, however often it hears of that. */
export async function welcomeOnce(
  { clock, database }: App,
  guildId: string,
  joinedAt: number,
  welcome: (sql: Sql) => Promise<void>,
): Promise<void> {
  if (clock.now() - joinedAt >= NEW_FOR_MS) return;
  await database.write(async (sql) => {
    if (await noteJoinedAt(sql, guildId, joinedAt)) await welcome(sql);
  });
}
