import { homedir, userInfo } from 'node:os';
import { join } from 'node:path';
import { ask, type Launch, type ServiceManager, tell } from './manager.js';

const UNIT = 'gomoku.service';

// A unit takes % for a specifier everywhere, and $ for a variable in a command's arguments.
const literal = (text: string): string => text.replaceAll('%', '%%');
const quoted = (word: string): string => `"${literal(word).replace(/["\\]/g, '\\$&')}"`;
const unquoted = (word = ''): string => word.replace(/\\(.)/g, '$1');

// The slash keeps a space or a backslash at the end of the folder's name from being taken for the line's.
const write = ({ node, script, folder }: Launch): string => `[Unit]
Description=Gomoku for Discord
StartLimitIntervalSec=0

[Service]
WorkingDirectory=${literal(folder)}/
ExecStart=${quoted(node)} ${quoted(script).replace(/\$/g, '$&$&')} bot
SyslogIdentifier=gomoku
Restart=always
RestartSec=15
TimeoutStopSec=15

[Install]
WantedBy=default.target
`;

function read(text: string): Launch {
  const unit = text.replaceAll('%%', '%');
  const [, node, script] = /^ExecStart="((?:\\.|[^"\\])*)" "((?:\\.|[^"\\])*)"/m.exec(unit) ?? [];
  const [, folder = ''] = /^WorkingDirectory=(.+?)\/?$/m.exec(unit) ?? [];
  return { node: unquoted(node), script: unquoted(script).replaceAll('$$', '$'), folder };
}

/** A unit of the user's own, which needs no root. */
export const systemd = (): ServiceManager => ({
  kind: 'systemd user unit',
  file: join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'systemd', 'user', UNIT),
  encoding: 'utf8',
  log: 'journalctl --user-unit gomoku',
  write,
  read,
  start() {
    tell('systemctl', '--user', 'daemon-reload');
    tell('systemctl', '--user', 'enable', UNIT);
    tell('systemctl', '--user', 'restart', UNIT);
    const { username } = userInfo();
    return ask('loginctl', '--no-ask-password', 'enable-linger', username).isDone
      ? 'It starts at boot, and again after a crash.'
      : `It starts when you log in and again after a crash, but STOPS WHEN YOU LOG OUT. To have it run from boot on, run: sudo loginctl enable-linger ${username}`;
  },
  remove() {
    tell('systemctl', '--user', 'disable', '--now', UNIT);
    return 'Your other services may still start at boot. To end that too, run: loginctl disable-linger';
  },
  isRunning: () => ['is-enabled', 'is-active'].every((query) => ask('systemctl', '--user', query, UNIT).isDone),
});
