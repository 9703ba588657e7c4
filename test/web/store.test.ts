import { describe, expect, it } from 'vitest';
import { DEFAULT_TIME, newMatch } from '../../src/match/index.js';
import { DEFAULT_VARIANT, readAct, readActs, writeActs } from '../../src/rules/index.js';
import { clockFace, timeLeft } from '../../src/web/page/panel/clock.js';
import { changeByDrop } from '../../src/web/page/reports.js';
import { sceneOf } from '../../src/web/page/scene.js';
import { Store } from '../../src/web/page/store.js';
import * as words from '../../src/web/page/words/en.js';

function seated(variant = {}, acts = '') {
  const sent = [];
  const store = new Store((request) => sent.push(request));
  const terms = { variant: { ...DEFAULT_VARIANT, ...variant }, time: DEFAULT_TIME, level: null, tournamentId: null };
  const match = newMatch('running', terms, { players: ['0', '1'] }, 0);
  const show = (game) =>
    store.heard(
      { type: 'game', game: { ...match, names: ['Alice', 'Bob'], leftMs: [9000, 9000], ticking: 0, ...game } },
      1000,
    );
  store.heard({ type: 'welcome', seat: 0, mayEdit: true, language: 'en', theme: 'wood' }, 0);
  show({ acts, turn: 2 });
  return {
    store,
    sent,
    show,
    play: (text) => text.split(' ').map((word) => store.play(readAct(word))),
    stones: () => writeActs(sceneOf(store.state).position.moves),
    notice: () => store.state.notice?.(words),
  };
}

describe('a move on the page', () => {
  it('shows at once, and is taken back with the reason if refused', () => {
    const { store, play, stones, notice } = seated();
    play('h8');
    expect(stones()).toBe('h8');
    store.heard({ type: 'refused', request: 'play', text: 'Too late' }, 0);
    expect([stones(), notice()]).toEqual(['', 'Too late']);
  });

  it('is refused by the same rules, without being sent', () => {
    const { play, sent, notice } = seated({ rule: 'renju' }, 'h8 a1 h9 a2 i10 a3 j10 b5');
    expect(play('h10')).toEqual([false]);
    expect(notice()).toContain('double-three');
    expect(sent).toEqual([]);
  });

  it('waits for the one before, and goes out only on the position that it was made for', () => {
    const { play, sent, show, stones } = seated({ opening: 'swap2' });
    expect(play('h8 h9 j10 a1')).toEqual([true, true, true, false]);
    expect(sent).toHaveLength(1);
    show({ acts: 'h8', turn: 3 });
    show({ acts: 'h8 b2', turn: 4 });
    expect(sent.map(({ turn, act }) => `${turn} ${writeActs([act])}`)).toEqual(['2 h8', '3 h9']);
    expect(stones()).toBe('h8 b2');
  });

  it('is never sent after the socket has dropped', () => {
    const { store, play, sent, show, stones, notice } = seated({ opening: 'swap2' });
    play('h8 h9');
    store.set(changeByDrop(store.state, 0));
    expect(play('a1')).toEqual([false]);
    expect(notice()).toContain('offline');
    show({ acts: 'h8', turn: 3 });
    expect([sent.length, stones()]).toEqual([1, 'h8']);
  });

  it('is not played on an earlier position, which gives way to the present one', () => {
    const { store, play, sent, stones } = seated({}, 'h8 h9');
    store.goTo([]);
    play('a1');
    expect([sent, stones()]).toEqual([[], 'h8 h9']);
  });
});

it('takes back a variation that the server refuses', () => {
  const { store, play, show, stones } = seated();
  show({ acts: 'h8 h9', turn: 5, phase: 'over', outcome: { by: 'agreement', winner: null } });
  play('a1 a2');
  store.heard({ type: 'analysis', analysis: { tree: 'h8h9a1', line: [] } }, 0);
  store.heard({ type: 'edited' }, 0);
  expect(stones()).toBe('h8 h9 a1 a2');
  store.heard({ type: 'refused', request: 'add', text: 'Full' }, 0);
  expect(stones()).toBe('h8 h9 a1');
});

it('stops the clocks while the bot cannot be reached', () => {
  const { store } = seated();
  for (const now of [3000, 5000]) store.set(changeByDrop(store.state, now));
  expect(timeLeft(store.state, 0, 99_000)).toBe(7000);
});

it('asks before a pass, and forgets the question when the turn changes', () => {
  const { store, sent, show } = seated({ rule: 'renju' }, 'h8 h9 a1 a2');
  store.answerStep('pass');
  expect([store.state.confirming, sent]).toEqual(['pass', []]);
  show({ acts: 'h8 h9 a1 a2 b5 b6', turn: 4 });
  store.confirm(true);
  expect(sent).toEqual([]);
});

it('says so when someone else moves the board, and not when the person does', () => {
  const { store, play, show, notice } = seated();
  const shown = (tree, line) => store.heard({ type: 'analysis', analysis: { tree, line: readActs(line) } }, 0);
  show({ acts: 'h8 h9', turn: 5, phase: 'over', outcome: { by: 'agreement', winner: null } });
  shown('h8h9', 'h8 h9');
  shown('h8(h9)(a1)', 'h8 a1');
  expect([writeActs(sceneOf(store.state).position.moves), notice()]).toEqual(['h8 a1', words.live.movedByOther]);
  play('a2');
  shown('h8(h9)(a1a2)', 'h8 a1 a2');
  expect(notice()).toBeUndefined();
});

it('runs one clock from when the server read it, and never shows more than is left', () => {
  const { state } = seated().store;
  expect([timeLeft(state, 0, 3500), timeLeft(state, 1, 3500), timeLeft(state, 0, 99_000)]).toEqual([6500, 9000, 0]);
  expect([9999, 10_000, 599_999, 3_600_000, 259_199_000].map((ms) => clockFace(ms, 'en'))).toEqual([
    '0:09.9',
    '0:10',
    '9:59',
    '1:00:00',
    '2d 23h',
  ]);
});
