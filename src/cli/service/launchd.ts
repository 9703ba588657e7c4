import { mkdirSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { ask, type ServiceManager, tell } from './manager.js';
import { escapeXml, findInXml } from './xml.js';

const LABEL = 'gomoku-discord';

/** An agent of the user's own, which needs no root. */
export function launchd(): ServiceManager {
  const file = join(homedir(), 'Library', 'LaunchAgents', `${LABEL}.plist`);
  const log = join(homedir(), 'Library', 'Logs', 'gomoku.log');
  const domain = `gui/${userInfo().uid}`;
  // It fails where the agent is not loaded, which is as good. Unlike bootout, it waits until the bot has stopped.
  const unload = (): undefined => void ask('launchctl', 'unload', file);
  return {
    kind: 'launchd agent',
    file,
    encoding: 'utf8',
    log,
    write: ({ node, script, folder }) => `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key><string>${LABEL}</string>
  <key>ProgramArguments</key>
  <array>
    <string>${escapeXml(node)}</string>
    <string>${escapeXml(script)}</string>
    <string>bot</string>
  </array>
  <key>WorkingDirectory</key><string>${escapeXml(folder)}</string>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><true/>
  <key>ThrottleInterval</key><integer>15</integer>
  <key>ProcessType</key><string>Interactive</string>
  <key>StandardOutPath</key><string>${escapeXml(log)}</string>
  <key>StandardErrorPath</key><string>${escapeXml(log)}</string>
</dict>
</plist>
`,
    read(text) {
      const [node = '', script = ''] = findInXml(text, /<array>\s*<string>(.*)<\/string>\s*<string>(.*)<\/string>/);
      const [folder = ''] = findInXml(text, /WorkingDirectory<\/key>\s*<string>(.*)<\/string>/);
      return { node, script, folder };
    },
    start() {
      mkdirSync(dirname(log), { recursive: true });
      unload();
      tell('launchctl', 'bootstrap', domain, file);
      return 'It starts when you log in, and again after a crash. If macOS asks whether node may use a folder, allow it. Set this Mac not to sleep.';
    },
    remove: unload,
    isRunning: () => ask('launchctl', 'print', `${domain}/${LABEL}`).output.includes('state = running'),
  };
}
