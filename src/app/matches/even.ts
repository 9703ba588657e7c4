/* The level `even`: each person has a step on the engine's dial under each rule set, which their results move. */
import { FIRST_PROGRESS, progressAfter } from '../../engine/even.js';
import { LEVELS, type Level, STEP_OF, type Strength } from '../../engine/levels.js';
import { peopleIn, seatOf } from '../../match/index.js';
import { RULES, type Rule } from '../../rules/index.js';
import {
  type EvenGame,
  eraseEvenGames,
  eraseEvenProgress,
  evenProgressOf,
  insertEvenGame,
  loadEvenGame,
  lockEvenProgress,
  noteStepMoved,
  updateEvenProgress,
} from '../../store/even.js';
import type { StoredMatch } from '../../store/matches.js';
import type { Sql } from '../../store/tables.js';
import type { App, Part } from '../app.js';

/** What a person may ask to play against. */
export const OPPONENTS = [...LEVELS, 'even'] as const;
export type Opponent = (typeof OPPONENTS)[number];

export interface EvenStep {
  readonly rule: Rule;
  readonly step: number;
  /** The top step. */
  readonly of: number;
  /** The named level that is closest. */
  readonly near: Level;
}

/** Null for a game against anyone else. */
export async function evenGameOf(app: App, { id, match }: StoredMatch): Promise<EvenGame | null> {
  return match.terms.level === 'even' ? loadEvenGame(app.database.sql, id) : null;
}

/** How strongly the computer plays in this game. */
export async function strengthIn(app: App, stored: StoredMatch): Promise<Strength> {
  const level = LEVELS.find((known) => known === stored.match.terms.level);
  return level ?? (await evenGameOf(app, stored))?.step ?? 'beginner';
}

/** The person's step under each rule set in which they have played `even`. */
export async function evenStepsOf(app: App, player: string): Promise<EvenStep[]> {
  const distance = (level: Level, step: number): number => Math.abs(STEP_OF[level] - step);
  return (await evenProgressOf(app.database.sql, player))
    .sort((a, b) => RULES.indexOf(a.rule) - RULES.indexOf(b.rule))
    .map(({ rule, step }) => {
      const [near] = LEVELS.toSorted((a, b) => distance(a, step) - distance(b, step));
      return { rule, step, of: STEP_OF.master, near };
    });
}

async function follow(sql: Sql, { id, match }: StoredMatch, isNew: boolean): Promise<void> {
  const [player] = peopleIn(match);
  const { rule } = match.terms.variant;
  const { outcome } = match;
  const isDecided = outcome?.by === 'five' || outcome?.by === 'resignation';
  if (!player || !(isNew || (isDecided && (await loadEvenGame(sql, id))?.counts))) return;
  const progress = await lockEvenProgress(sql, { player, rule, ...FIRST_PROGRESS });
  // A game from a set position may be won before it starts.
  if (isNew) return insertEvenGame(sql, id, progress.step, match.acts === '');
  const next = progressAfter(progress, outcome?.winner === seatOf(match, player) ? 1 : 0);
  await updateEvenProgress(sql, player, rule, next);
  if (next.step !== progress.step) await noteStepMoved(sql, id, progress.step, next.step);
}

export const EVEN: Part = {
  async matchChanged(_app, sql, { before, after }) {
    if (after.match.terms.level === 'even' && before?.match.phase !== 'over') await follow(sql, after, !before);
  },
  matchesErased: (_app, sql, ids) => eraseEvenGames(sql, ids),
  exportPerson: async (app, player) => ({
    even: (await evenProgressOf(app.database.sql, player)).map(({ player: _, ...progress }) => progress),
  }),
  erasePerson: (_app, sql, player) => eraseEvenProgress(sql, player),
};
