import fc from 'fast-check';
import { expect, it } from 'vitest';
import { afterSend, EMPTY_SLOT, mendingDueAt, withRepost, withSend } from '../../src/discord/posting/ledger.js';
import { DAY, HOUR, MINUTE } from '../../src/match/index.js';
import { seedOr } from '../support/seed.js';

const FIRST = { id: '1', channelId: 'c' };
const request = fc.record({
  as: fc.constantFrom('new', 'edit', 'buttons'),
  version: fc.integer({ min: 1, max: 3 }),
  isLost: fc.boolean(),
  hasTime: fc.boolean(),
});

/** Each request is sent, takes effect and is heard of, in that order, and otherwise in any. */
const schedule = fc.array(request, { minLength: 1, maxLength: 4 }).chain((requests) => {
  const events = requests.flatMap((_, index) => [index, index, index]);
  return fc.tuple(fc.constant(requests), fc.shuffledSubarray(events, { minLength: events.length }));
});

it('keeps one message, and is sure of nothing that it does not show, however requests cross', () => {
  fc.assert(
    fc.property(schedule, ([requests, order]) => {
      const discord = new Map([[FIRST.id, { picture: 1, buttons: 1 }]]);
      const board = { ...EMPTY_SLOT, message: FIRST, summary: { version: 1 }, reached: 1 };
      let posting = { revision: 0, shardKey: 0, notes: {}, sends: [], slots: { board } };
      const discarded = new Set();
      const runs = requests.map(() => ({ stage: 0 }));
      for (const [time, index] of order.entries()) {
        const [{ as, version, isLost, hasTime }, run] = [requests[index], runs[index]];
        if (run.stage === 0) {
          // People tap the newest message, whether or not the bot has heard of it.
          const target = as === 'new' ? null : [...discord.keys()].at(-1);
          run.send = { key: String(index), shows: { slot: 'board', summary: { version } }, channelId: 'c', target };
          posting = withSend(posting, run.send);
        } else if (run.stage === 1) {
          run.id = run.send.target ?? String(discord.size + 1);
          run.editedAt = hasTime && as !== 'new' ? time : undefined;
          discord.set(run.id, { picture: as === 'buttons' ? discord.get(run.id).picture : version, buttons: version });
        } else {
          const delivery = { message: { id: run.id, channelId: 'c' }, as, isSure: !isLost, editedAt: run.editedAt };
          const entry = afterSend(posting, run.send, isLost && as !== 'new' ? 'lost' : delivery, time);
          posting = entry.posting;
          for (const { id } of entry.discards) discarded.add(id);
        }
        run.stage++;
      }

      const { message, summary } = posting.slots.board;
      expect([...discord.keys()].filter((id) => !discarded.has(id))).toEqual([message.id]);
      if (summary) expect(discord.get(message.id)).toEqual({ picture: summary.version, buttons: summary.version });
      expect(posting.sends).toEqual([]);
    }),
    { seed: seedOr(1), numRuns: 5000 },
  );
});

it.each([
  ['first', { as: 'edit', editedAt: 2 }],
  ['first', 'lost'],
  ['last', { as: 'edit', editedAt: 2 }],
  ['last', 'lost'],
])('keeps hold of a final message that an edit may have overwritten, heard of %s as %j', (when, heard) => {
  const shows = { slot: 'offer', summary: { version: 1 } };
  const edit = { key: 'edit', shows, channelId: 'c', target: FIRST.id };
  const answer = { ...edit, key: 'answer', shows: { ...shows, isFinal: true } };
  const outcomes = [
    [edit, heard === 'lost' ? heard : { message: FIRST, isSure: true, ...heard }],
    [answer, { message: FIRST, isSure: true, as: 'edit', editedAt: 1 }],
  ];
  const before = {
    revision: 0,
    shardKey: 0,
    notes: {},
    sends: [],
    slots: { offer: { ...EMPTY_SLOT, message: FIRST } },
  };
  let posting = withSend(withSend(before, edit), answer);
  for (const [send, outcome] of when === 'first' ? outcomes : outcomes.toReversed())
    posting = afterSend(posting, send, outcome, 3).posting;
  expect(posting.slots.offer?.message.id).toBe(FIRST.id);
  expect(afterSend(withSend(before, answer), ...outcomes[1], 3).posting.slots.offer).toBeUndefined();
});

it.each([
  [400, null],
  [-400, null],
  [5000, 3 * DAY - 10 * MINUTE],
  [6 * MINUTE, 3 * DAY - 10 * HOUR],
  [-5000, 0],
])('corrects a deadline that has moved by %i ms only once a reader could tell', (shift, dueAt) => {
  const slot = { ...EMPTY_SLOT, summary: { version: 2, deadline: 3 * DAY } };
  expect(mendingDueAt(slot, { version: 2, deadline: 3 * DAY + shift })).toBe(dueAt);
});

it('still owes a fresh post after an edit that was on its way when that was asked for', () => {
  const summary = { version: 1 };
  const edit = { key: 'edit', kind: 'edit', shows: { slot: 'board', summary }, channelId: 'c', target: FIRST.id };
  const before = {
    revision: 0,
    shardKey: 0,
    notes: {},
    sends: [],
    slots: { board: { ...EMPTY_SLOT, message: FIRST } },
  };
  const asked = withRepost(withSend(before, edit), 'board');
  const { board } = afterSend(asked, edit, { message: FIRST, as: 'edit', isSure: true, editedAt: 1 }, 0).posting.slots;
  expect([board.needsRepost, mendingDueAt(board, summary)]).toEqual([true, 0]);
});
