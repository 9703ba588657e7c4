import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import type { History } from '../discord/history.js';
import type { Driver } from '../driver/driver.js';
import type { Club } from './club.js';

const SAVE_AFTER_MS = 1000;
const MAX_FILE_BYTES = 8 * 2 ** 20;

const saved = z.object({
  people: z.int(),
  locale: z.string(),
  joinedAt: z.number().optional(),
  roles: z.record(z.string(), z.array(z.string())),
  history: z.custom<History>(),
});

/** Keeps the page's chat and people on disk. The games are not here, so a failure costs only the scrollback. */
export class ChatFile {
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly path: string,
    private readonly driver: Driver,
    private readonly club: Club,
  ) {}

  load(): void {
    const { path, club } = this;
    if (!existsSync(path)) return;
    try {
      const { people, locale, joinedAt, roles, history } = saved.parse(JSON.parse(readFileSync(path, 'utf8')));
      while (club.people.length < people) club.addPerson();
      club.setLocale(locale);
      if (joinedAt) club.server.joinedAt = joinedAt;
      for (const { id, members } of club.roles) {
        for (const { user } of club.people) if (roles[id]?.includes(user.id)) members.add(user);
      }
      this.driver.restore(history);
    } catch {
      renameSync(path, `${path}.damaged`);
      console.error(
        `The earlier chat could not be read, and is set aside as ${path}.damaged. /board brings a game back.`,
      );
    }
  }

  saveSoon(): void {
    this.timer ??= setTimeout(() => this.flush(), SAVE_AFTER_MS);
  }

  /** Writes what `saveSoon` has put off. */
  flush(): void {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    const { path, club } = this;
    const contents: z.output<typeof saved> = {
      people: club.people.length,
      locale: club.server.locale,
      joinedAt: club.server.joinedAt,
      roles: Object.fromEntries(club.roles.map(({ id, members }) => [id, [...members].map((user) => user.id)])),
      history: this.driver.history(MAX_FILE_BYTES),
    };
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(`${path}.new`, JSON.stringify(contents));
      renameSync(`${path}.new`, path);
    } catch (error) {
      console.error(`The chat could not be saved: ${(error as Error).message}`);
    }
  }
}
