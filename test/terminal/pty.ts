import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, vi } from 'vitest';
import { BUNDLED_MAIN } from '../support/bot-process.js';

export const ENV = { PATH: process.env.PATH, LANG: 'C.UTF-8', TERM: 'xterm-256color' };
export const hasPty = /util-linux/.test(spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout ?? '');

const ESC = '\x1b';
export const KEYS = { up: `${ESC}[A`, down: `${ESC}[B`, right: `${ESC}[C`, left: `${ESC}[D`, escape: ESC };
const soon = <T>(check: () => T) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** Runs the built game under a job-control shell in a pseudo-terminal. The shell continues it if it stops. */
export async function openTerminal(args = '', env: Record<string, string> = {}) {
  const shell = `set -m; stty cols 80 rows 24; echo "mode=$(stty -g)"
    sh -c 'echo "pid=$$ tty=$(tty)"; exec "$NODE" "$MAIN" play ${args}'; code=$?
    if [ $code = 148 ]; then echo "stopped mode=$(stty -g)"; fg; code=$?; fi
    echo "mode=$(stty -g) code=$code."`;
  const child = spawn('script', ['-qfc', shell, '/dev/null'], {
    env: { ...ENV, SHELL: '/bin/bash', NODE: process.execPath, MAIN: BUNDLED_MAIN, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (output += text));
  await soon(() => expect(output).toMatch(/Gomoku/));
  const [, pid, tty] = /pid=(\d+) tty=(\S+)/.exec(output) ?? [];
  let rows = 24;

  /** The game writes whole rows, each after a move to its first column. */
  function screen() {
    const lines: string[] = [];
    for (const piece of output.split(new RegExp(`${ESC}\\[(?=\\d+;1H)`)).slice(1)) {
      lines[Number.parseInt(piece, 10) - 1] = stripVTControlCharacters(piece.slice(piece.indexOf('H') + 1));
    }
    return lines.slice(0, rows).join('\n');
  }

  return {
    pid: Number(pid),
    screen,
    output: () => output,
    hangUp: () => child.kill('SIGKILL'),
    until: soon,
    async press(keys: string, expected?: string | RegExp) {
      child.stdin.write(keys);
      if (expected) await soon(() => expect(screen()).toMatch(expected));
    },
    resize(columns: number, height: number) {
      rows = height;
      execFileSync('stty', ['-F', tty, 'cols', String(columns), 'rows', String(height)]);
    },
    /** Waits for the end, checks that the terminal is as it was found, and gives the exit code. */
    async restored() {
      await soon(() => expect(output).toMatch(/code=\d+\./));
      expect(new Set(output.match(/mode=\S+/g)).size).toBe(1);
      for (const [taken, given] of [
        ['?1049h', '?1049l'],
        ['?25l', '?25h'],
        ['?7l', '?7h'],
      ]) {
        expect(output.lastIndexOf(given)).toBeGreaterThanOrEqual(output.lastIndexOf(taken));
      }
      return Number(/code=(\d+)/.exec(output)?.[1]);
    },
  };
}
