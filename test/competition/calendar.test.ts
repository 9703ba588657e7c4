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
    ['09:30', '2027-01-07T08:30'],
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
    ['today 09:00', 'start-past'],
    ['2050-01-01 09:00', 'start-too-far'],
    ['<t:99999999999999999999>', 'start-too-far'],
    ['0000-01-01 10:00', 'unreadable-start'],
    ['friday 25:00', 'unreadable-start'],
    ['friday or saturday 19:00', 'unreadable-start'],
    ['', 'unreadable-start'],
  ])('refuses %s as %s', (text, cause) => expect(start(text)).toBe(cause));

  const each = (table: Record<string, string[]>) =>
    Object.entries(table).flatMap(([meant, texts]) => texts.map((text) => [text, meant]));

  it.each(
    each({
      '01-06T17:00': ['tonight at 5', 'this afternoon at 5', '今天傍晚5点', '今日の夕方5時'],
      '01-06T23:00': ['11 at night', '11 ночи', 'в 11 часов ночи', '11 giờ đêm', '밤 11시', '今晩11時', '夜里十一点'],
      '01-07T00:00': ['tonight at 12', 'tonight 12am', 'midnight tonight', '12 midnight', '今晚12点', '12h đêm nay'],
      '01-07T01:00': ['tonight at 1', 'tonight 1am', '今晚凌晨1点', '今夜1時', '오늘 밤 1시', '1h đêm nay', 'в 1 ночи'],
      '01-08T00:00': ['friday 12am', 'friday 0:00', '金曜 午前0時', '금요일 오전 12시', '周五凌晨12点', '明晚12点'],
      '01-08T02:00': ['в пятницу в 2 ночи', '周五凌晨两点', '금요일 새벽 2시', '2 giờ sáng thứ sáu'],
      '01-08T07:30': ['friday 07:30', 'friday 7:30 in the morning', '金曜 朝7時半', '7 giờ rưỡi sáng thứ 6 này'],
      '01-08T10:00': ['friday 10:00', 'thứ sáu tới lúc 10:00', '这周五上午十点', '이번 주 금요일 아침 10시'],
      '01-08T12:00': ['friday 12 noon', '周五中午12点', '金曜 午後0時', '금요일 낮 12시', 'в пятницу в 12 дня'],
      '01-08T13:00': ['周五中午1点', '1 giờ trưa thứ sáu', 'в пятницу днём в 1'],
      '01-08T19:30': [
        '19.30 jan 8',
        '19h30 jan 8',
        'day after tomorrow 7:30pm',
        '19h30p thứ 6',
        '禮拜五晚上七點三十分',
      ],
      '01-09T00:00': [
        ...['friday 12 at night', 'friday night 00:00', '周五晚上12点', '金曜の夜12時', '금요일 밤 12시'],
        ...['в пятницу в 12 ночи', '12 giờ đêm thứ sáu', '12h tối thứ 6', 'nửa đêm thứ sáu', '週五午夜'],
      ],
      '01-15T19:00': [
        ...['friday next week 19:00', '下周五19点', '下個星期五 19:00', '来週の金曜19時', '다음 주 금요일 19시'],
        ...['в следующую пятницу в 19:00', '19h thứ sáu tuần sau', '19h thứ 6 tuần tới', '15.01.27 19:00'],
      ],
    }),
  )('reads the hour and the day meant by %s', (text, at) => expect(start(text, 'UTC')).toBe(`2027-${at}`));

  it.each(
    each({
      'start-is-range': [
        ...['saturday 10:00-12:00', '2027-01-09 10:00-12:00', 'friday 22:00–02:00', 'friday 19:00 - 21:00'],
        ...[
          'friday 19:00-21',
          'friday 7-9pm',
          'friday 7pm to 9pm',
          '金曜19時〜21時',
          '周五19点到21点',
          '19h-21h thứ 6',
        ],
      ],
      'ambiguous-hour': [
        ...['friday 7:30', '9:30', 'в пятницу в 7:30', '金曜 7時', '12 in the morning', 'tonight 12pm', 'tonight 7am'],
        ...['周五上午12点', '5 at night', 'friday 15.01', '19h.', '19.30h', '1900 hrs', '19 часов', '19 giờ 30 phút'],
        ...['8日', '15일', 'in 1:30', '7時5分前'],
      ],
      'ambiguous-day': [
        'friday night at 1',
        '金曜深夜1時',
        '周五晚上1点',
        'sunday next week 19:00',
        'today 8 jan 19:00',
      ],
      'ambiguous-date': ['27.01.28 19:00'],
      'ambiguous-timezone': ['friday 19:00 SST', 'friday 19:00 ART'],
      'wrong-weekday': ['1月9日(金) 19:00'],
      'start-past': ['6 jan 10:00'],
      'unreadable-start': [
        ...['in 20', 'friday the 13', 'ngày 15', 'thu 7 at 19:00', '7pm on christmas', '金曜 午後12時'],
        ...['next 19:00', 'quarter to 8pm', '7h kém 15 tối', 'friday 19:00 or later'],
      ],
    }),
  )('does not guess at %s', (text, cause) => expect(start(text)).toBe(cause));

  it.each([
    ['2027-01-08 13:00:00-05:00', '2027-01-08T18:00'],
    ['friday 20:00 +02:00', '2027-01-08T18:00'],
    ['friday 19:00 in london', '2027-01-08T19:00'],
    ['в пятницу в 19:00 по мск', '2027-01-08T16:00'],
    ['через 19 часов', '2027-01-07T07:00'],
    ['10h30m', '2027-01-06T22:30'],
    ['3日後', '2027-01-09T12:00'],
  ])('still reads the zone or delay in %s', (text, at) => expect(start(text)).toBe(at));

  it('takes tonight, just after midnight, for the night that has begun', () => {
    const at = (text: string) => iso(readStart(text, 'UTC', Date.parse('2027-01-07T00:30Z')).at);
    expect([at('tonight at 2'), at('tonight at 8')]).toEqual(['2027-01-07T02:00', '2027-01-07T20:00']);
  });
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
  ...['last month', 'Last Month.', '上个月', '上個月', '先月', '지난 달', 'tháng trước', 'прошлый месяц'].map(
    (text) => [text, '2026-12-01T00:00 2027-01-01T00:00'],
  ),
  ...['this month', '本月', '今月', '이번 달', 'tháng này', 'в этом месяце'].map((text) => [
    text,
    '2027-01-01T00:00 2027-02-01T00:00',
  ]),
  ['last week', '2026-12-28T00:00 2027-01-04T00:00'],
  ['last quarter', '2026-10-01T00:00 2027-01-01T00:00'],
  ['last year', '2026-01-01T00:00 2027-01-01T00:00'],
  ['past month', '2026-12-07T12:00 2027-01-06T12:00'],
  ['2026-13', 'unreadable-period'],
])('a period reads %s', (text, meant) => {
  const period = readPeriod(text, NOW);
  expect(period.refused ?? `${iso(period.from)} ${iso(period.to)}`).toBe(meant);
});
