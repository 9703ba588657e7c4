import type { App } from '../app.js';
import { changeTournament, withTournament } from './changes.js';
import type { News, Notice, StoredTournament } from './tournament.js';

/** Notes that the oldest news of `seen` has been told, all but its `rest`. Noting it twice does no harm. */
export async function noteTold(app: App, seen: StoredTournament, rest: News | null): Promise<void> {
  await withTournament(app, seen.id, async (tx, tournament) => {
    const { news, newsPosted } = tournament;
    if (newsPosted !== seen.newsPosted || news.length === 0) return;
    await changeTournament(tx, tournament, {
      news: [...(rest ? [rest] : []), ...news.slice(1)],
      newsPosted: newsPosted + 1,
    });
  });
}

export async function giveNotice(app: App, id: string, notice: Notice): Promise<void> {
  await withTournament(app, id, (tx, tournament) => changeTournament(tx, tournament, {}, [{ kind: 'notice', notice }]));
}
