import { type News, type Notice, newsAfterTelling } from '../../competition/index.js';
import { lockTournament } from '../../store/tournaments.js';
import type { App } from '../app.js';
import { changeTournament, type Transaction, withTournament } from './changes.js';

/** Notes that the message after `posted` others has told the oldest news, all but its `rest`. Noting it twice does no harm. */
export async function noteTold(tx: Transaction, id: string, posted: number, rest: News | null): Promise<void> {
  const tournament = await lockTournament(tx.sql, id);
  if (tournament?.newsPosted !== posted || tournament.news.length === 0) return;
  await changeTournament(tx, tournament, { news: newsAfterTelling(tournament, rest), newsPosted: posted + 1 });
}

export async function giveNotice(app: App, id: string, notice: Notice): Promise<void> {
  await withTournament(app, id, (tx, tournament) =>
    changeTournament(tx, tournament, { news: [...tournament.news, { kind: 'notice', notice }] }),
  );
}
