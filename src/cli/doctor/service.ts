import { existsSync } from 'node:fs';
import { commandLine } from '../invocation.js';
import { installedLaunch, systemManager } from '../service/installed.js';
import { type Finding, fix, ok } from './finding.js';

const TOPIC = 'Service';

export function checkService(): Finding {
  const manager = systemManager();
  const launch = manager && installedLaunch(manager);
  const install = commandLine('service install');
  if (!manager || !launch)
    return ok(TOPIC, `None is installed. Unless something else starts the bot after a reboot, run: ${install}`);
  const { kind, file, log } = manager;
  const gone = Object.values(launch).find((path) => !existsSync(path));
  if (gone !== undefined) {
    const fault = gone ? `names ${gone}, which is gone` : 'cannot be read';
    return fix(TOPIC, `${file} ${fault}. In the bot's folder, run: ${install}`);
  }
  if (launch.folder !== process.cwd())
    return ok(TOPIC, `The ${kind} runs the bot in ${launch.folder}. To have it run this one instead: ${install}`);
  return manager.isRunning()
    ? ok(TOPIC, `The ${kind} is running. Its log: ${log}`)
    : fix(TOPIC, `The ${kind} is off or keeps stopping. Its log says why (${log}). To start it anew: ${install}`);
}
