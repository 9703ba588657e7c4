import { describe, expect, it } from 'vitest';
import { matchMessage } from '../../src/discord/play/views/board.js';
import { EXAMPLES } from '../../src/discord/play/views/help.js';
import { ownBoardMessage } from '../../src/discord/play/views/own-board.js';
import { tryingMessage } from '../../src/discord/play/views/trying.js';
import { button } from '../../src/discord/posting/message.js';
import { payloadOf } from '../../src/discord/posting/payload.js';
import { LANGUAGES, wordsIn } from '../../src/i18n/index.js';
import { actingPlayer, actingSeat, gameIn, newMatch, parseTimeControl, step } from '../../src/match/index.js';
import {
  addLine,
  allPoints,
  barredPoints,
  EMPTY_TREE,
  gameOf,
  legalActs,
  readActs,
  spoiledLine,
  VARIANTS,
} from '../../src/rules/index.js';
import { displayedTexts, flatten } from '../../src/tryout/discord/component-schema.js';
import { COMPONENT } from '../../src/tryout/discord/component-types.js';

const PLAYERS = ['18446744073709551614', '18446744073709551615'];
const place = { guildId: PLAYERS[0], channelId: PLAYERS[0], language: 'en', canPost: false, canAttach: false };
const profiles = PLAYERS.map((id) => ({
  id,
  settings: { reminders: true },
  penalty: null,
  capUntil: Number.MAX_SAFE_INTEGER,
}));

/** A challenge, each stage of the opening's longest branch, a few moves, and the result. */
function* statesOf(variant) {
  const terms = {
    variant,
    time: parseTimeControl('14d+1d'),
    rated: false,
    dunce: true,
    level: null,
    tournamentId: null,
  };
  let match = newMatch('challenge', terms, { players: PLAYERS, challenger: 0, seatsDrawn: false }, 0);
  yield match;
  match = step(match, { type: 'accept', player: PLAYERS[1] }, 0);
  while (gameIn(match).stage.kind !== 'play' || gameIn(match).acts.length < 4) {
    yield match;
    const act = legalActs(gameIn(match)).findLast((legal) => legal !== 'pass');
    match = step(match, { type: 'play', player: actingPlayer(match), acts: [act] }, 0);
  }
  yield match;
  yield step(match, { type: 'resign', player: PLAYERS[0] }, 0);
}

function faultsOf({ content = '', components, flags }) {
  const all = flatten(components);
  const [rows, buttons] = [COMPONENT.row, COMPONENT.button].map((wanted) => all.filter(({ type }) => type === wanted));
  const texts = displayedTexts(components).join('');
  // These boards do without a picture. On the pad it takes the heading's place, and elsewhere it is one more.
  const picture = Number(!all.some(({ type }) => type === COMPONENT.section));
  return [
    (content.length > 2000 || texts.length > 4000) && 'too much text',
    (flags ? all.length + picture > 40 : rows.length > 5) && 'too many components',
    rows.some((row) => row.components.length > 5) && 'too long a row',
    buttons.some(({ label, custom_id }) => label.length > 80 || custom_id.length > 100) && 'too long a button',
    new Set(buttons.map(({ custom_id }) => custom_id)).size < buttons.length && 'a repeated id',
  ].filter(Boolean);
}

const PICKINGS = [undefined, { kind: 'column', x: 0 }, { kind: 'pad', centre: { x: 2, y: 2 } }];

/** The private board of the player who must act, with and without an offer to answer. */
function ownBoardsOf(scene) {
  const { match } = scene.stored;
  const seat = actingSeat(match) ?? 0;
  const own = { seat, form: 'plain', onward: button('Skip', ['turns-skip', 'bcdfgh', match.turn]) };
  return [null, { kind: 'draw', seat: 1 - seat, turn: match.turn }].flatMap((offer) =>
    [...PICKINGS.map((picking) => ({ picking })), { isMore: true }].map((shown) =>
      ownBoardMessage({ ...scene, stored: { ...scene.stored, match: { ...match, offer } } }, { ...own, ...shown }),
    ),
  );
}

// The text board makes the longest messages, and omok has the most buttons.
it.each(LANGUAGES)("every size and stage fits Discord's limits in %s", (language) => {
  const variants = VARIANTS.filter(
    ({ rule, size }) => (rule === 'omok' || rule === 'renju') && (language === 'en' || size === 15 || size === 20),
  );
  for (const variant of variants) {
    for (const match of statesOf(variant)) {
      const scene = {
        stored: { id: 'bcdfgh', match, place, parentId: null },
        words: wordsIn(language),
        profiles,
        names: new Map(PLAYERS.map((id) => [id, 'W'.repeat(32)])),
        liveBoard: variant.size % 2 === 0 ? () => {} : undefined,
        canAttach: false,
        now: 0,
        ratingChange: null,
      };
      const faults = PICKINGS.flatMap((picking) => faultsOf(payloadOf(matchMessage(scene, { picking })).body));
      if (language === 'en' && variant.size >= 19)
        faults.push(...ownBoardsOf(scene).flatMap((message) => faultsOf(payloadOf(message).body)));
      expect(faults, `${variant.size} ${match.acts}`).toEqual([]);
    }
  }
});

it.each(LANGUAGES)("the longest plan, and another that is being tried, fit Discord's limits in %s", (language) => {
  const variant = { rule: 'omok', opening: 'free', size: 20 };
  const match = [...statesOf(variant)].at(-2);
  const points = allPoints(20).filter(({ x, y }) => y >= 9 && y < 19 && x % 2 === 0);
  const lineOf = (first: number) => Array.from({ length: 20 }, (_, index) => points[(first + index * 7) % 100]);
  const treeOf = (first: number) =>
    [...Array(10).keys()].map((index) => lineOf(first + index)).reduce(addLine, EMPTY_TREE);
  const forecast = { saved: treeOf(0), tried: treeOf(10), played: points.slice(0, 10) };
  for (const player of PLAYERS) {
    const words = wordsIn(language);
    const scene = { stored: { id: 'bcdfgh', match }, words, player, forecast, note: words.forecasts.outdated };
    for (const line of [[], lineOf(10).slice(0, 2)])
      for (const picking of [{ kind: 'columns' }, ...PICKINGS.slice(1)]) {
        const { body } = payloadOf({ ...tryingMessage({ ...scene, line }, picking), file: undefined });
        expect(faultsOf(body)).toEqual([]);
      }
  }
});

describe("/help's drawings show what their captions say", () => {
  const positionOf = (topic) =>
    gameOf({ ...EXAMPLES[topic], opening: 'free' }, readActs(EXAMPLES[topic].acts)).position;
  const before = (topic, count) =>
    gameOf({ ...EXAMPLES[topic], opening: 'free' }, positionOf(topic).moves.slice(0, -count)).position;

  it('for the wins', () => {
    expect(['play', 'freestyle', 'standard', 'caro'].map((topic) => positionOf(topic).result?.winner)).toEqual([
      'black',
      'black',
      'white',
      'white',
    ]);
    expect(positionOf('freestyle').result.line).toHaveLength(6);
    expect([spoiledLine(before('standard', 1)).verdict, spoiledLine(before('caro', 3)).verdict]).toEqual([
      'too-long',
      'blocked',
    ]);
  });

  it('for the barred points', () => {
    const kinds = (topic) => barredPoints(positionOf(topic)).map(({ kind }) => kind);
    expect([kinds('renju'), kinds('omok')]).toEqual([['overline', 'double-four', 'double-three'], ['double-three']]);
  });
});
