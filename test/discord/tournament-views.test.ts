import { describe, expect, it } from 'vitest';
import { competitionOf, defaultRounds, FORMATS, nextStep, standings } from '../../src/competition/index.js';
import { exportMessage } from '../../src/discord/tournaments/views/files.js';
import { listMessage, seasonMessage } from '../../src/discord/tournaments/views/history.js';
import { pairingsMessage, rollCallMessage } from '../../src/discord/tournaments/views/news.js';
import { signUpMessage } from '../../src/discord/tournaments/views/sign-up.js';
import { finalMessage, standingsMessage } from '../../src/discord/tournaments/views/standings.js';
import { LANGUAGES, wordsIn } from '../../src/i18n/index.js';
import { parseTimeControl } from '../../src/match/index.js';
import { renderChart } from '../../src/render/chart.js';
import { drawableName } from '../../src/render/font-names.js';

const AT = 1_800_000_000_000;
const idOf = (seed: number) => String(18_446_744_073_709_550_000n + BigInt(seed));
const LINK = `[\`bcdfgh\`](https://discord.com/channels/${idOf(0)}/${idOf(0)}/${idOf(0)})`;
const mentioned = (text: string) => [...text.matchAll(/<@(\d+)>/g)].map(([, id]) => id);

/** Everything at its longest, with its first games paired. */
function fullOf(format, size: number, changes = {}) {
  const tournament = {
    id: 'bcdfgh',
    name: '𝕏'.repeat(60),
    organiser: idOf(0),
    place: { guildId: idOf(0), channelId: idOf(0) },
    format,
    terms: {
      variant: { rule: 'renju', opening: 'taraguchi-10', size: 15 },
      time: parseTimeControl('59+30'),
      rated: true,
      level: null,
    },
    phase: 'running',
    games: 1,
    wantedRounds: null,
    rounds: defaultRounds(format, size),
    round: 1,
    breakMs: 90_000,
    lengthMs: null,
    endsAt: null,
    startsAt: AT,
    createdAt: AT,
    assumesUtc: true,
    needsCheckIn: true,
    series: { every: 'monthly', zone: 'America/Argentina/Buenos_Aires' },
    next: null,
    pausedAt: null,
    final: null,
    ...changes,
  };
  const entrants = Array.from({ length: size }, (_, index) => ({
    seed: index + 1,
    player: idOf(index + 1),
    status: 'playing',
  }));
  const pairings = nextStep(competitionOf({ tournament, entrants, pairings: [] })).pairings.map((pairing, index) => ({
    ...pairing,
    board: index + 1,
    first: Number(pairing.first),
    second: pairing.second && Number(pairing.second),
    matchId: pairing.outcome ? null : `game${index}`,
  }));
  return { tournament, entrants, pairings };
}

/** All drawn, and all but the first twelve gone. */
function finished(full) {
  const pairings = full.pairings.map((pairing) => ({ ...pairing, outcome: pairing.outcome ?? 'draw' }));
  const entrants = full.entrants.map((entrant) => (entrant.seed > 12 ? { ...entrant, status: 'withdrawn' } : entrant));
  const final = { at: AT, standings: standings(competitionOf({ ...full, entrants, pairings }), { final: true }) };
  return {
    entrants,
    pairings,
    tournament: { ...full.tournament, phase: 'finished', cutShort: 'only-repeats', final },
  };
}

function allTold(news, tell) {
  const messages = [];
  for (let rest = news; rest; ) {
    const told = tell(rest);
    messages.push(told.message);
    rest = told.rest;
  }
  return messages;
}

function allPages(write) {
  const pages = [write(0)];
  while (pages.at(-1).rows[0] && !pages.at(-1).rows[0].components[1].disabled) pages.push(write(pages.length));
  return pages;
}

const TOURNAMENTS = FORMATS.map((format) => fullOf(format, format === 'league' ? 10 : 127));

describe.each(LANGUAGES)('in %s', (language) => {
  const words = wordsIn(language);
  function expectFits(messages) {
    expect(Math.max(...messages.map(({ content }) => content.length))).toBeLessThanOrEqual(2000);
    return messages;
  }

  it.each(TOURNAMENTS.map((full) => [full.tournament.format, full]))(
    'a full %s fits, and leaves nobody out',
    (_, full) => {
      const everyone = full.entrants.map(({ player }) => player);
      const expectAll = (ids) => expect([...new Set(ids)].sort()).toEqual(everyone);
      const names = new Map(everyone.map((id) => [id, '𝕎'.repeat(32)]));
      const waiting = { ...full, tournament: { ...full.tournament, phase: 'sign-up', pausedAt: AT } };
      expectFits([signUpMessage(words, waiting, 0), signUpMessage(words, waiting, AT), signUpMessage(words, full, AT)]);

      const call = { kind: 'roll-call', occasion: 'postponed', afterSeed: 0 };
      expectAll(
        expectFits(allTold(call, (news) => rollCallMessage(words, waiting, news, AT))).flatMap(({ ping }) => ping),
      );

      const links = new Map(full.pairings.map(({ matchId }) => [matchId, LINK]));
      const paired = {
        kind: 'pairings',
        of: 'new-round',
        boards: full.pairings.map(({ round, board }) => [round, board]),
      };
      const posts = expectFits(allTold(paired, (news) => pairingsMessage({ words, full, links, names }, news)));
      expect(posts.flatMap(({ content }) => content.split(LINK).slice(1))).toHaveLength(
        full.pairings.filter(({ matchId }) => matchId).length,
      );
      for (const { content, ping } of posts) expect(ping).toEqual(mentioned(content));

      const over = finished(full);
      for (const shown of [full, over]) {
        const pages = allPages((page) => standingsMessage(words, shown, { page, topBoards: [LINK, LINK, LINK] }));
        expectAll(expectFits(pages).flatMap(({ content }) => mentioned(content)));
      }
      const [final] = expectFits([finalMessage(words, over, names, false)]);
      expect(final.content.split('\n').filter((line) => /^\*\*[\d–]/.test(line) && !line.includes('`𝕎𝕎𝕎𝕎'))).toEqual(
        [],
      );
    },
  );

  it('the list and the season fit, page by page', () => {
    const events = Array.from({ length: 30 }, (_, index) =>
      index % 2
        ? finished(TOURNAMENTS[3])
        : { ...TOURNAMENTS[3], tournament: { ...TOURNAMENTS[3].tournament, phase: 'sign-up' } },
    );
    const listed = expectFits(allPages((page) => listMessage(words, events, page)));
    expect(listed.flatMap(({ content }) => content.match(/bcdfgh/g))).toHaveLength(30);
    const table = TOURNAMENTS[0].entrants.map(({ player, seed }) => ({
      id: player,
      rank: seed,
      points: 1000,
      wins: 100,
      events: 100,
    }));
    const pages = allPages((page) => seasonMessage(words, { period: { from: 0, to: AT }, events: 100, table }, page));
    expect(expectFits(pages).flatMap(({ content }) => mentioned(content))).toHaveLength(127);
  });
});

it('the CSV keeps names as text', () => {
  const full = finished(fullOf('swiss', 3));
  const names = new Map(['=HYPERLINK("x")', 'Nguyễn, "Văn"', '@A;+1'].map((name, index) => [idOf(index + 1), name]));
  expect(exportMessage(wordsIn('en'), full, names, []).file.data.toString().split('\r\n')).toEqual([
    '\ufeffrow,place,name,user_id,points,tiebreak,status,round_1',
    `1,1,"'=HYPERLINK(""x"")",${idOf(1)},0.5,0.5,,D2`,
    `2,1,"Nguyễn, ""Văn""",${idOf(2)},0.5,0.5,,D1`,
    `3,,"'@A;+1",${idOf(3)},1,0.5,no-game,BYE`,
    '',
  ]);
});

describe('a picture', () => {
  const chart = () => renderChart({ kind: 'rating', values: [1500, 1600] });
  const chartAtFirst = chart();
  const pictureOf = (full, name: string, page = 0) =>
    standingsMessage(wordsIn('en'), full, { page, pictureNames: new Map([[idOf(1), name]]) }).file.data;

  it("draws each of the languages' scripts, and leaves out what the fonts lack", () => {
    const names = ['山田たろう', '臺灣', '김민수', 'Nguyễn Thảo', 'Александра'];
    expect([...names, '𝓕𝓪𝓷𝓬𝔂 🔥', 'محمد'].map(drawableName)).toEqual([...names, 'Fancy', '']);
    // A missing glyph would draw the same box for both.
    const full = fullOf('round-robin', 3);
    for (const [a, b] of ['山田', 'たろ', '김민', 'ễả', 'Жя'])
      expect(pictureOf(full, a).equals(pictureOf(full, b))).toBe(false);
  });

  it('leaves the font that the other pictures use', () => {
    pictureOf(fullOf('swiss', 3), 'Ann 山田');
    expect(chart().equals(chartAtFirst)).toBe(true);
  });

  it('shows a large bracket in sections that a phone can read', () => {
    const full = fullOf('knockout', 40);
    const pages = allPages((page) => standingsMessage(wordsIn('en'), full, { page, pictureNames: new Map() }));
    expect(new Set(pages.map(({ file }) => file.data.toString('base64'))).size).toBe(5);
    expect(Math.max(...pages.map(({ file }) => file.data.readUInt32BE(16)))).toBeLessThan(1000);
  });
});
