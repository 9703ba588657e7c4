import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import semver from 'semver';
import { expect, it, onTestFinished } from 'vitest';
import { isSupported } from '../../scripts/requirements.js';
import { isSupportedNode } from '../../src/cli/version.js';

const ROOT = new URL('../..', import.meta.url);
const read = (name: string) => JSON.parse(readFileSync(new URL(name, ROOT), 'utf8'));
const RANGE = read('package.json').engines.node;
const VERSIONS = Array.from({ length: 12 * 25 }, (_, index) => `${18 + Math.floor(index / 25)}.${index % 25}.0`);
const ADMITTED = VERSIONS.filter((version) => semver.satisfies(version, RANGE));

it('admits only versions of Node that every locked package admits', () => {
  const stricter = Object.entries(read('package-lock.json').packages).filter(
    ([, { engines, optional }]) =>
      !optional && engines?.node && ADMITTED.some((version) => !semver.satisfies(version, engines.node)),
  );
  expect(stricter.map(([path]) => path)).toEqual([]);
});

it('reads engines as npm does', () => {
  expect(ADMITTED).toContain('20.19.0');
  expect(VERSIONS.filter(isSupportedNode)).toEqual(ADMITTED);
  expect(VERSIONS.filter((version) => isSupported(version, RANGE))).toEqual(ADMITTED);
});

it.skipIf(process.platform === 'win32').each([
  ['20.19.0', 'win32', ['python'], /^On Node 20.19.0 .*C\+\+ compiler.*LTS/],
  ['20.19.0', 'linux', ['python3', 'make'], /^On Node 20.19.0 .*C\+\+ compiler.*LTS/],
  ['20.19.0', 'linux', ['python3', 'make', 'g++'], /^Installing/],
  ['20.19.0', 'darwin', [], /C\+\+ compiler/],
  ['22.11.0', 'linux', [], /^Gomoku does not support Node 22.11.0.*LTS/],
  ['24.1.0', 'win32', [], /^Installing/],
  ['24.1.0', 'freebsd', [], /^On freebsd x64 .*C\+\+ compiler/],
])('on Node %s and %s with %j, says one line before it installs', (node, platform, programs, line) => {
  const folder = mkdtempSync(join(tmpdir(), 'gomoku-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ['scripts', 'package.json']) cpSync(new URL(name, ROOT), join(folder, name), { recursive: true });
  for (const name of programs) writeFileSync(join(folder, name), '#!/bin/sh\necho 1.0\n', { mode: 0o755 });
  writeFileSync(join(folder, 'npm.js'), 'process.exit(42)');
  const program = `
    for (const [name, value] of Object.entries(${JSON.stringify({ versions: { node }, platform, arch: 'x64' })}))
      Object.defineProperty(process, name, { value });
    await import('./scripts/setup.js');`;
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', program], {
    cwd: folder,
    env: { PATH: folder, npm_execpath: 'npm.js' },
    encoding: 'utf8',
  });
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(line)]);
  expect(status).toBe(stderr.startsWith('Installing') ? 42 : 1);
});
