import { describe, expect, it } from 'vitest';
import { nextStart, readPeriod, readStart, readZone, zonesLike } from '../../src/competition/index.js';

/** A Wednesday, 13:00 in Berlin. */
const NOW = Date.parse('2027-01-06T12:00:00Z');
const iso = (at: number) => new Date(at).toISOString().replace(':00.000Z', '');
function start(text: string, zone = 'Europe/Berlin') {
  const read = readStart(text, zone, NOW);
  return read.refused ?? iso(read.at);
}

describe('a start', () => {
  it.each([
    ...[
      'friday 19:00',
      ' Friday  at 7 PM.',
      'fri 7pm',
      '19:00 on friday',
      'next friday, 19.00',
      'friday 19',
      'ＦＲＩ １９：００',
    ],
    ...[
      '2027-01-08 19:00',
      '2027-01-08T19:00',
      '2027-01-08T18:00:00.000Z',
      '2027-01-08T13:00-05:00',
      '2027/1/8 7:00pm',
    ],
    ...['8 January 19:00', 'Jan 8th, 2027 at 7 p.m.', 'Friday 8 Jan 19h', '7pm jan 8', '19:00 8 jan', 'friday 1pm EST'],
    ...[
      'friday 20:00 UTC+2',
      'friday 18:00 (Europe/London)',
      '<t:1799431200:F>',
      '<t:1799431200>',
      'in 2 days 6 hours',
    ],
    ...[
      '金曜日の19時',
      '1月8日(金) 19:00',
      '金曜 午後7時',
      '금요일 오후 7시',
      '2027년 1월 8일 19시',
      '周五晚上7点',
      '星期五 19:00',
    ],
    ...[
      'в пятницу в 19:00',
      '8 января 7 вечера',
      'послезавтра 21:00 мск',
      'thứ sáu 19h',
      '7 giờ tối thứ 6',
      '19h ngày 8 tháng 1',
    ],
  ])('reads %s', (text) => expect(start(text)).toBe('2027-01-08T18:00'));

  it.each([
    ['in 2h', '2027-01-06T14:00'],
    ['45m', '2027-01-06T12:45'],
    ['19:00', '2027-01-06T18:00'],
    ['9:30', '2027-01-07T08:30'],
    ['tonight at 8', '2027-01-06T19:00'],
    ['tomorrow noon', '2027-01-07T11:00'],
    ['tomorrow 12am', '2027-01-06T23:00'],
    ['friday midnight', '2027-01-08T23:00'],
    ['thu 7pm', '2027-01-07T18:00'],
    ['wednesday 14:00', '2027-01-06T13:00'],
    ['wednesday 12:00', '2027-01-13T11:00'],
    ['next wednesday 14:00', '2027-01-13T13:00'],
    ['25/07 19:00', '2027-07-25T17:00'],
    ['7/25/27 7pm', '2027-07-25T17:00'],
    ['25.07. 19:00', '2027-07-25T17:00'],
    ['5.5.2027 19.30', '2027-05-05T17:30'],
    ['2 jan 19:00', '2028-01-02T18:00'],
    ['明天下午3点半', '2027-01-07T14:30'],
  ])('reads %s as %s', (text, at) => expect(start(text)).toBe(at));

  it.each([
    ['03/04 19:00', 'ambiguous-date'],
    ['03/04/2027', 'ambiguous-date'],
    ['friday at 7', 'ambiguous-hour'],
    ['19h', 'ambiguous-hour'],
    ['friday 19:00 CST', 'ambiguous-timezone'],
    ['friday', 'start-needs-time'],
    ['2027-01-08', 'start-needs-time'],
    ['2027-02-30 19:00', 'no-such-day'],
    ['monday 8 jan 19:00', 'wrong-weekday'],
    ['2027-03-28 02:30', 'clock-change'],
    ['2027-10-31 02:30', 'clock-change'],
    ['today 9:00', 'start-past'],
    ['2050-01-01 9:00', 'start-too-far'],
    ['<t:99999999999999999999>', 'start-too-far'],
    ['0000-01-01 10:00', 'unreadable-start'],
    ['friday 25:00', 'unreadable-start'],
    ['friday or saturday 19:00', 'unreadable-start'],
    ['', 'unreadable-start'],
  ])('refuses %s as %s', (text, cause) => expect(start(text)).toBe(cause));
});

describe('a time zone', () => {
  it.each([
    [' europe/berlin ', 'Europe/Berlin'],
    ['New York', 'America/New_York'],
    ['São Paulo', 'America/Sao_Paulo'],
    ['PST', 'America/Los_Angeles'],
    ['BST', 'Europe/London'],
    ['US/Eastern', 'America/New_York'],
    ['Hà Nội', 'Asia/Ho_Chi_Minh'],
    ['GMT + 5:30', 330],
    ['utc−3', -180],
    ['IST', { refused: 'ambiguous-timezone' }],
    ['UTC+25', { refused: 'unknown-timezone' }],
    ['Mars/Olympus', { refused: 'unknown-timezone' }],
  ])('reads %s', (text, zone) => expect(readZone(text)).toEqual(zone));

  it('is suggested under names that read as themselves', () => {
    expect([zonesLike('berl'), zonesLike('gmt-3:30')]).toEqual([['Europe/Berlin'], ['UTC-3:30']]);
    expect(zonesLike('').filter((name) => readZone(name) !== name)).toEqual([]);
  });
});

describe('a repeat', () => {
  function startsOf(every, zone, first: string) {
    const starts = [Date.parse(first)];
    while (starts.length < 4) starts.push(nextStart({ every, zone, firstAt: starts[0] }, starts.at(-1)));
    return starts.slice(1).map(iso).join(' ');
  }

  it.each([
    ['weekly', 'Europe/Berlin', '2027-03-19T18:00Z', '2027-03-26T18:00 2027-04-02T17:00 2027-04-09T17:00'],
    ['weekly', -300, '2027-03-06T02:00Z', '2027-03-13T02:00 2027-03-20T02:00 2027-03-27T02:00'],
    ['daily', 'Europe/Berlin', '2027-10-30T00:30Z', '2027-10-31T00:30 2027-11-01T01:30 2027-11-02T01:30'],
    ['daily', 'Europe/Berlin', '2027-03-27T01:30Z', '2027-03-28T01:00 2027-03-29T00:30 2027-03-30T00:30'],
    ['monthly', 'UTC', '2027-01-30T19:00Z', '2027-02-28T19:00 2027-03-30T19:00 2027-04-30T19:00'],
    ['monthly', 'Asia/Tokyo', '2027-01-04T23:00Z', '2027-02-04T23:00 2027-03-04T23:00 2027-04-04T23:00'],
  ])('%s in %s keeps the local time of %s', (every, zone, first, later) =>
    expect(startsOf(every, zone, first)).toBe(later),
  );
});

it.each([
  ['2026', '2026-01-01T00:00 2027-01-01T00:00'],
  ['2026-12', '2026-12-01T00:00 2027-01-01T00:00'],
  ['2026年12月', '2026-12-01T00:00 2027-01-01T00:00'],
  ['December', '2026-12-01T00:00 2027-01-01T00:00'],
  ['Q2 2026', '2026-04-01T00:00 2026-07-01T00:00'],
  ['last 2 weeks', '2026-12-23T12:00 2027-01-06T12:00'],
  ['2026-13', 'unreadable-period'],
])('a period reads %s', (text, meant) => {
  const period = readPeriod(text, NOW);
  expect(period.refused ?? `${iso(period.from)} ${iso(period.to)}`).toBe(meant);
});
