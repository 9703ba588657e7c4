import { cancelJobs } from '../../store/jobs.js';
import type { Sql } from '../../store/tables.js';
import { deleteLinks, linksOf } from '../../store/web-links.js';
import type { App, Part } from '../app.js';

export const EXPIRY_JOB = 'expire-link';

/** Tells every process to look again at the person's links, and for their next game. */
export const publishPerson = (app: App, sql: Sql, id: string): Promise<void> =>
  app.database.publish(sql, { kind: 'person', id, version: 0 });

export async function endLinks(sql: Sql, links: readonly { hash: string }[]): Promise<void> {
  const hashes = links.map(({ hash }) => hash);
  await deleteLinks(sql, hashes);
  for (const hash of hashes) await cancelJobs(sql, hash, [EXPIRY_JOB]);
}

/** Links outlive a restart that turns the live board off, so they expire and are erased whether or not it is on. */
export const LIVE: Part = {
  jobs: {
    [EXPIRY_JOB]: { run: (app, hash) => app.database.write((sql) => deleteLinks(sql, [hash])), slots: 4 },
  },

  async exportPerson(app, player) {
    const links = await linksOf(app.database.sql, player);
    const liveBoardLinks = links.map(({ board, language, launchedIn, expiresAt }) => ({
      ...board,
      language,
      launchedIn,
      expiresAt: new Date(expiresAt).toISOString(),
    }));
    return { liveBoardLinks };
  },

  async erasePerson(app, sql, player) {
    await endLinks(sql, await linksOf(sql, player));
    await publishPerson(app, sql, player);
  },
};
