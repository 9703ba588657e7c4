import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { SYSTEM_CLOCK } from '../../src/app/clock.js';
import { pauseAfter, pauseForQuota } from '../../src/discord/gateway/login-pace.js';
import { Outbox, ShedError } from '../../src/discord/posting/outbox.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it('stays within the rate, sends a board ahead of tidying, and sheds only tidying', async () => {
  const outbox = new Outbox(SYSTEM_CLOCK);
  const sent = [];
  const shed = [];
  const send = (lane) =>
    outbox
      .send(lane, async () => sent.push({ lane, at: performance.now() }))
      .catch((error) => shed.push([lane, error instanceof ShedError]));
  for (let queued = 0; queued < 3000; queued++) send('tidy');
  await vi.advanceTimersByTimeAsync(0);
  const sentAtOnce = sent.length;
  send('reminder');
  send('board');
  expect(outbox.length).toBeLessThanOrEqual(1000);
  await vi.runAllTimersAsync();

  expect(sent.slice(sentAtOnce, sentAtOnce + 3).map(({ lane }) => lane)).toEqual(['board', 'reminder', 'tidy']);
  expect(sent.every(({ at }, index) => index < 50 || at - sent[index - 50].at >= 1000)).toBe(true);
  expect(new Set(shed.map(String))).toEqual(new Set(['tidy,true']));
  expect(sent.length + shed.length).toBe(3002);
});

it('lets a quiet server past ten busy ones and one that hangs, and sheds none of its requests', async () => {
  const outbox = new Outbox(SYSTEM_CLOCK);
  const send = (server, request = async () => {}) => outbox.send('board', request, server);
  for (let count = 0; count < 100; count++) send('hanging', () => new Promise(() => {})).catch(() => {});
  await vi.advanceTimersByTimeAsync(3000);
  const flood = () => Array.from({ length: 1100 }, (_, count) => send(`busy ${count % 10}`).catch(() => {}));
  flood();
  const sent = [];
  const quiet = send('quiet', async () => sent.push('look')).then(() => send('quiet', async () => sent.push('post')));
  flood();
  await vi.advanceTimersByTimeAsync(400);
  expect(sent).toEqual(['look', 'post']);
  await quiet;
});

it('never spends the day’s logins, in a crash loop or in one process', () => {
  const DAY = 86_400_000;
  const loginsInADay = (pause) => {
    let logins = 0;
    for (let now = 0; now < DAY; now += 1000 + pause(logins, now)) logins++;
    return logins;
  };
  expect(
    loginsInADay((used, now) => pauseForQuota({ total: 1000, remaining: 1000 - used, reset_after: DAY - now })),
  ).toBeLessThan(950);
  expect(loginsInADay(pauseAfter)).toBeLessThan(200);
});
