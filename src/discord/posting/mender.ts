import { Queues } from '../../app/queues.js';
import { SECOND } from '../../match/index.js';
import {
  deletePostings,
  loadPosting,
  lockPosting,
  type Posting,
  type Send,
  savePosting,
} from '../../store/chat/postings.js';
import { cancelJobs, scheduleJobs } from '../../store/jobs.js';
import type { Plan, Wanted } from './display.js';
import { mendingDueAt, withSlot } from './ledger.js';
import { type DisplayedRow, discard, keyOf, shownOf, type Tools } from './record.js';
import { canRepeat, lookInto, postAgain } from './recovery.js';
import { type Drawable, type Step, stepTowards } from './steps.js';
import { ANSWER_GRACE_MS } from './tokens.js';

const NEVER = Number.POSITIVE_INFINITY;

function owedFrom({ slots }: Posting, { slot, summary, by, evenIfRefused }: Wanted): number {
  if (by === 'edit-only' && !slots[slot]?.message) return NEVER;
  return evenIfRefused ? 0 : (mendingDueAt(slots[slot], summary) ?? NEVER);
}

/** Compares what chat last showed of a subject with its plan, and mends the difference, one request at a time. */
export class Mender {
  readonly #tools: Tools;
  /** By subject, this process's unfinished interactions that hold it. */
  readonly #answers = new Map<string, Set<string>>();
  readonly #queues = new Queues();

  constructor(tools: Tools) {
    this.#tools = tools;
  }

  noteAnswering(interactionId: string, subjectId: string): void {
    this.#answers.set(subjectId, (this.#answers.get(subjectId) ?? new Set()).add(interactionId));
  }

  noteAnswered(interactionId: string, subjectId: string): void {
    const left = this.#answers.get(subjectId);
    if (left?.delete(interactionId) && left.size === 0) this.#answers.delete(subjectId);
  }

  isAnswering(subjectId: string): boolean {
    return this.#answers.has(subjectId);
  }

  /** Resolves once chat is true to the row, or a job is set to go on. */
  mend(row: DisplayedRow, answeredId?: string): Promise<void> {
    const next = (): Promise<Step | null> => this.#next(row, answeredId);
    return this.#queues.run(`${row.kind.name}:${row.id}`, async () => {
      for (let step = await next(); step; step = await next()) {
        const { turn } = step;
        if (!turn) await step.take();
        else
          await this.#tools.requests.inTurn(turn, async () => {
            // Its turn may have been long in coming, so what to send is decided now.
            const latest = await next();
            if (latest?.turn?.queue === turn.queue) await latest.take();
          });
      }
    });
  }

  /** Null when there is nothing to do for now. The posting is read first, so a later change to the row shows in its revision. */
  async #next(row: DisplayedRow, answeredId?: string): Promise<Step | null> {
    const tools = this.#tools;
    const { database, clock } = tools.app;
    const { display, kind, id } = row;
    const posting = await loadPosting(database.sql, keyOf(row));
    const now = clock.now();
    const atOnce = (take: () => Promise<unknown> | undefined): Step => ({ take: async () => void (await take()) });
    const rest = async (plan: Omit<Plan, 'wanted'>): Promise<Step | null> =>
      (await this.#rest(row, posting, plan)) ? null : this.#next(row, answeredId);

    // A time far ahead is from a clock that has since been put back.
    const isOnItsWay = ({ key, settledAt }: Send): boolean =>
      this.#answers.get(id)?.has(key) || (settledAt > now && settledAt - now <= ANSWER_GRACE_MS);
    if (posting.sends.some(isOnItsWay)) return rest({ againAt: now + SECOND });

    const unsure = posting.sends.filter((send) => !canRepeat(send, now));
    if (unsure.length > 0) return atOnce(() => Promise.all(unsure.map((send) => lookInto(tools, row, send))));

    const facts = await display.read(id);
    if (facts === null) {
      await database.writeUnflushed((sql) => deletePostings(sql, kind.name, [id]));
      return null;
    }
    const shown = shownOf(kind, posting);
    const plan = display.plan(facts, shown, answeredId);
    if (plan.needsPreparing) return atOnce(() => display.prepare?.(facts, shown));

    const owed = plan.wanted.find((each) => owedFrom(posting, each) <= now);
    const wanted: Drawable | undefined = owed && {
      ...owed,
      draw: (canAttach, isByToken = false) => display.draw(facts, owed, canAttach, isByToken),
    };
    const [lost] = posting.sends;
    if (lost) {
      const turn = { queue: `post ${lost.channelId}`, lane: 'board', guildId: wanted?.place.guildId } as const;
      return { turn, take: () => postAgain(tools, row, lost, wanted) };
    }
    if (wanted) return stepTowards(tools, row, posting, wanted);
    const againAt = Math.min(plan.againAt ?? NEVER, ...plan.wanted.map((each) => owedFrom(posting, each)));
    return rest({ ...plan, againAt });
  }

  /** Clears unwanted slots and sets or cancels the job. False if something has changed meanwhile. */
  #rest(row: DisplayedRow, seen: Posting, { againAt = NEVER, unwanted = [] }: Omit<Plan, 'wanted'>): Promise<boolean> {
    const { app } = this.#tools;
    const key = keyOf(row);
    return app.database.writeUnflushed(async (sql) => {
      const posting = await lockPosting(sql, key);
      if (posting.revision !== seen.revision) return false;
      const cleared = unwanted.filter((name) => posting.slots[name]);
      if (cleared.length > 0) {
        const messages = cleared.flatMap((name) => posting.slots[name]?.message ?? []);
        const left = cleared.reduce((rest, name) => withSlot(rest, name, undefined), posting);
        await discard(sql, messages, posting.shardKey, app.clock.now());
        await savePosting(sql, key, left);
      }
      if (againAt === NEVER) await cancelJobs(sql, key.subject, [key.kind]);
      else await scheduleJobs(sql, [{ ...key, shardKey: posting.shardKey, dueAt: againAt }]);
      return true;
    });
  }
}
