import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hasPty, KEYS, openTerminal } from './pty.js';

const { up, down, left, right, escape: esc } = KEYS;
const NO_COLOR = { NO_COLOR: '1' };

if (!hasPty) console.warn('The full-screen tests are skipped: they need `script` from util-linux.');

describe.skipIf(!hasPty)('gomoku play, in a terminal', () => {
  it('plays by keys and typed points to a bell and a banner, then again', async () => {
    const terminal = await openTerminal();
    await terminal.press('\r', 'Player 1 to move (Black)');
    await terminal.press(`${up}${left} `, 'Player 1 played G9.');
    await terminal.press('\r', 'G9 is already taken');
    await terminal.press('3 12\r\n', 'Player 2 played L3.');
    await terminal.press('\x15', 'Taken back: L3.');
    expect(terminal.output()).not.toContain('\x07');
    await terminal.press('a1\rh9\ra2\ri9\ra3\rj9\ra4\rk99\x7f\r \r', 'Player 1 (Black) wins!');
    expect(terminal.output().split('\x07')).toHaveLength(2);
    await terminal.press('y\r', /move 1\b/);
    await terminal.press('quit\r');
    expect(await terminal.restored()).toBe(0);
  });

  it('keeps the game through the rules and the menu, and leaves on Esc', async () => {
    const terminal = await openTerminal('--rule caro');
    await terminal.press('a1\r?', 'Rule: Caro');
    await terminal.press(' '.repeat(9), 'Taraguchi-10');
    await terminal.press(esc, 'played A1');
    await terminal.press(esc, 'Resume the game');
    await terminal.press('\r', 'played A1');
    await terminal.press(esc, 'Resume the game');
    await terminal.press(esc);
    expect(await terminal.restored()).toBe(0);
  });

  it('changes settings and names, and picks an opening’s answers with the arrows', async () => {
    const terminal = await openTerminal('', NO_COLOR);
    await terminal.press(`2${down}${left}`, 'go with that: Renju');
    await terminal.press(`${left}${left}`, /Freestyle[\s\S]*Swap2/);
    await terminal.press(`${down.repeat(4)}小明\r${down}小明\r`, 'cannot have the same name');
    await terminal.press('\x15Ann\r', /name +Ann[\s\S]*Enter edit/);
    await terminal.press(esc, '小明 vs Ann');
    await terminal.press('1h8 h9 i9\r', '[Take Black]');
    await terminal.press(`${right}${right} `, 'Ann chose: Add two stones');
    expect(terminal.output()).not.toMatch(/\[[\d;]*[1-9][\d;]*m/);
  });

  it('fits 20×20 in 80×24, and follows the cursor in a smaller window', async () => {
    const terminal = await openTerminal('--size 20', NO_COLOR);
    await terminal.press('', /\n 20 {2}\.[\s\S]*\n {2}1 {2}\.[\s\S]*Move:/);
    terminal.resize(30, 10);
    await terminal.press('', /^ +F G .* P *\n/);
    await terminal.press('t20\r', /T *\n20 .*\[X\][\s\S]*Player 2 to move[\s\S]*Move:/);
  });

  it('keeps moves typed while the computer thinks', async () => {
    const terminal = await openTerminal('--level beginner');
    await terminal.press('h8\ra1\ro15\r', /move 7\b/);
    await terminal.press('undo\r', 'Taken back: O15, ');
  });

  it('leaves on Ctrl+C while the computer thinks', async () => {
    const terminal = await openTerminal('--level master --color white --opening swap2');
    await terminal.until(() => expect(terminal.output()).toContain('thinking'));
    await terminal.press('\x03');
    expect(await terminal.restored()).toBe(130);
  });

  it.each([
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ])('restores the terminal on %s', async (signal, code) => {
    const terminal = await openTerminal();
    process.kill(terminal.pid, signal);
    expect(await terminal.restored()).toBe(code);
  });

  it('restores the terminal before it reports an exception', async () => {
    const fault = `process.on('SIGUSR2', () => { throw new Error('Planted fault'); })`;
    const terminal = await openTerminal('', {
      NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(fault)}`,
    });
    process.kill(terminal.pid, 'SIGUSR2');
    expect(await terminal.restored()).toBe(1);
    expect(terminal.output().split('?1049l')[1]).toContain('Error: Planted fault');
  });

  it('gives the terminal back on Ctrl+Z, and carries on when continued', async () => {
    const terminal = await openTerminal('--size 9');
    await terminal.press('a1\r\x1a');
    await terminal.until(() => expect(terminal.output()).toMatch(/\?1049l.*stopped.*\?1049h.*played A1/s));
    await terminal.press(`${up} `, 'Player 2 played A2.');
    await terminal.press('\x04');
    expect(await terminal.restored()).toBe(0);
  });

  it('ends when its window is closed', async () => {
    const terminal = await openTerminal();
    terminal.hangUp();
    // A process that has ended has no command line, even before it is reaped.
    const isRunning = () => {
      try {
        return readFileSync(`/proc/${terminal.pid}/cmdline`).length > 0;
      } catch {
        return false;
      }
    };
    await terminal.until(() => expect(isRunning()).toBe(false));
  });

  it('prints plain lines on a dumb terminal', async () => {
    const terminal = await openTerminal('', { TERM: 'dumb' });
    await terminal.press('h8\nquit\n');
    expect(await terminal.restored()).toBe(0);
    expect(terminal.output()).toContain('Player 1 played H8.');
    expect(terminal.output()).not.toContain(esc);
  });
});
