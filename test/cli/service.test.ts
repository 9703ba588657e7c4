// The service managers are scripts in a scratch folder, which note their calls. Nothing is installed for real.

import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { checkService } from '../../src/cli/doctor/service.js';
import { launchd } from '../../src/cli/service/launchd.js';
import { systemd } from '../../src/cli/service/systemd.js';
import { taskScheduler } from '../../src/cli/service/task-scheduler.js';
import { MAIN } from '../support/bot-process.js';
import { sharedGomoku } from '../support/cli.js';

const TOKEN = 'made.up.token';
const AWKWARD = "Tom & Jo's <100%h> $HOME 五目 club";

let home: string;
let folder: string;
beforeEach(() => {
  home = realpathSync(mkdtempSync(join(tmpdir(), 'gomoku home ')));
  folder = join(home, AWKWARD);
  for (const made of [folder, join(home, 'bin')]) mkdirSync(made);
  writeFileSync(join(folder, '.env'), `DISCORD_TOKEN=${TOKEN}\n`);
  for (const program of ['systemctl', 'loginctl', 'launchctl', 'schtasks', 'powershell']) answer(program, '');
});
afterEach(() => rmSync(home, { recursive: true }));

function answer(program: string, script: string) {
  const text = `#!/bin/sh\necho "${program} $*" >> "$HOME/calls"\n${script}\n`;
  writeFileSync(join(home, 'bin', program), text, { mode: 0o755 });
}
const calls = () => (existsSync(join(home, 'calls')) ? readFileSync(join(home, 'calls'), 'utf8') : '');

const homeEnv = () => ({ HOME: home, PATH: join(home, 'bin'), XDG_CONFIG_HOME: '', LOCALAPPDATA: join(home, 'Local') });

const gomoku = sharedGomoku();
const run = (args: string, platform = 'linux', env = {}, cwd = folder) =>
  gomoku(args.split(' '), { cwd, platform, env: { ...homeEnv(), ...env } });

/** The doctor's check alone, since the rest of the doctor needs this system's own canvas. */
function serviceFinding(platform: string, cwd = folder) {
  const [realPlatform, realCwd] = [process.platform, process.cwd()];
  for (const [name, value] of Object.entries(homeEnv())) vi.stubEnv(name, value);
  Object.defineProperty(process, 'platform', { value: platform });
  process.chdir(cwd);
  try {
    return Object.values(checkService()).join(' ');
  } finally {
    process.chdir(realCwd);
    Object.defineProperty(process, 'platform', { value: realPlatform });
    vi.unstubAllEnvs();
  }
}

const UNIT = '.config/systemd/user/gomoku.service';

describe.skipIf(process.platform === 'win32')('gomoku service', () => {
  it.each([
    {
      platform: 'linux',
      path: UNIT,
      log: 'journalctl',
      starts: /daemon-reload\n.*--user enable gomoku.service\n.*restart gomoku.service\nloginctl .*enable-linger/,
      stops: '--user disable --now gomoku.service',
      status: ['systemctl', 'exit 3', ''],
    },
    {
      platform: 'darwin',
      path: 'Library/LaunchAgents/gomoku-discord.plist',
      log: 'Library/Logs/gomoku.log',
      starts: /launchctl bootstrap gui\/\d+ .*gomoku-discord.plist/,
      stops: 'launchctl unload',
      status: ['launchctl', 'echo state = not running', 'echo state = running'],
    },
    {
      platform: 'win32',
      path: 'Local/Gomoku/task.xml',
      log: 'Local/Gomoku/gomoku.log',
      starts: /schtasks \/Create \/TN Gomoku \/XML .*task.xml \/F\nschtasks \/Run/,
      stops: 'schtasks /End /TN Gomoku\nschtasks /Delete /TN Gomoku /F',
      status: ['powershell', 'echo Ready', 'echo Running'],
    },
  ])('is shown, installed, checked and undone on $platform', async ({ platform, path, log, starts, stops, status }) => {
    const file = join(home, path);
    const shown = await run('service install --print', platform, { DISCORD_TOKEN: TOKEN });
    expect([shown.code, existsSync(file), calls()]).toEqual([0, false, '']);

    const installed = await run('service install', platform);
    expect(installed).toEqual({ code: 0, stdout: expect.stringContaining(log), stderr: '' });
    expect(readFileSync(file, platform === 'win32' ? 'utf16le' : 'utf8').replace('\ufeff', '')).toBe(shown.stdout);
    expect(shown.stdout).toContain(MAIN);
    expect(JSON.stringify([shown, installed, calls()])).not.toContain(TOKEN);
    expect(calls()).toMatch(starts);

    const [program, whenStopped, whenRunning] = status;
    answer(program, whenStopped);
    expect(serviceFinding(platform)).toMatch(/FIX .* keeps stopping/);
    answer(program, whenRunning);
    expect(serviceFinding(platform)).toMatch(/ok .* is running/);

    rmSync(join(home, 'calls'));
    expect((await run('service uninstall', platform)).code).toBe(0);
    expect([existsSync(file), calls()]).toEqual([false, expect.stringContaining(stops)]);
  });

  it('installs nothing that would start without the token or on other data', async () => {
    expect(await run('service install', 'linux', { DATABASE_URL: '/srv/club.db' })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/DATABASE_URL.*Put that in .env/),
    });
    expect((await run('service install', 'linux', { DISCORD_TOKEN: TOKEN }, home)).stderr).toContain('DISCORD_TOKEN.');
    expect((await run('service install', 'linux', {}, home)).stderr).toContain('No token is set');
    expect([existsSync(join(home, UNIT)), calls()]).toEqual([false, '']);
  });

  it("gives the system's own refusal, and leaves no file", async () => {
    answer('systemctl', 'echo Failed to connect to bus >&2; exit 1');
    const { code, stderr } = await run('service install');
    expect([code, existsSync(join(home, UNIT))]).toEqual([1, false]);
    expect(stderr).toMatch(/not installed.*Failed to connect to bus/);
    expect((await run('service uninstall')).stdout).toBe('No service is installed.\n');
  });

  it('says so where it cannot outlast a login, and follows the bot to a new folder', async () => {
    answer('loginctl', 'exit 1');
    expect((await run('service install')).stdout).toContain('sudo loginctl enable-linger');
    expect(serviceFinding('linux', home)).toContain(`runs the bot in ${folder}.`);
    rmSync(folder, { recursive: true });
    expect(serviceFinding('linux', home)).toMatch(/FIX .* which is gone/);
    writeFileSync(join(home, '.env'), `DISCORD_TOKEN=${TOKEN}\n`);
    expect((await run('service install', 'linux', {}, home)).stdout).toContain(`no longer runs the one in ${folder}.`);
  });
});

describe('the file', () => {
  const has = (program: string) => spawnSync(program, ['--version']).status === 0;
  const launch = () => ({ node: process.execPath, script: join(folder, 'main.js'), folder });
  function validate(name: string, text: string, [program, ...args]: string[]) {
    writeFileSync(join(home, name), text);
    const { status, stderr } = spawnSync(program, [...args, join(home, name)], { encoding: 'utf8' });
    return [status, stderr.split('\n').filter((line) => line.includes(name))];
  }

  it.each([systemd, launchd, taskScheduler])('of %o is read back as it was written', (manager) => {
    const { read, write } = manager();
    const windows = { node: 'C:\\Program Files\\node.exe', script: 'C:\\a $$ %%\\main.js', folder: 'C:\\&amp; b ' };
    for (const written of [launch(), windows]) expect(read(write(written))).toEqual(written);
  });

  it.skipIf(!has('systemd-analyze'))('passes systemd-analyze, where that is installed', () => {
    expect(validate('gomoku.service', systemd().write(launch()), ['systemd-analyze', 'verify'])).toEqual([0, []]);
  });

  it.skipIf(!has('xmllint'))('passes xmllint, where that is installed', () => {
    for (const manager of [launchd(), taskScheduler()])
      expect(validate('service.xml', manager.write(launch()), ['xmllint', '--nonet', '--noout'])).toEqual([0, []]);
  });
});
