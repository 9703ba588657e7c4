import { homedir, hostname, userInfo } from 'node:os';
import { join } from 'node:path';
import { ask, type ServiceManager, tell } from './manager.js';
import { escapeXml, findInXml } from './xml.js';

const TASK = 'Gomoku';

/**
 * A task of the user's own: one that names no user, starts at boot or has no window needs an administrator. The
 * scheduler does not restart a program that exits with an error, so the task is started every minute unless it runs.
 * It runs Node itself, since ending a task ends only the program that it names.
 */
export function taskScheduler(): ServiceManager {
  const home = join(process.env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'Gomoku');
  const [file, log] = [join(home, 'task.xml'), join(home, 'gomoku.log')];
  const user = escapeXml(`${process.env.USERDOMAIN || hostname()}\\${userInfo().username}`);
  const isRegistered = (): boolean => ask('schtasks', '/Query', '/TN', TASK).isDone;
  const end = (): unknown => ask('schtasks', '/End', '/TN', TASK);
  return {
    kind: 'scheduled task',
    file,
    encoding: 'utf16le',
    log,
    write: ({ node, script, folder }) => `<?xml version="1.0"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo><Description>Gomoku for Discord</Description></RegistrationInfo>
  <Triggers>
    <LogonTrigger><UserId>${user}</UserId></LogonTrigger>
    <TimeTrigger>
      <Repetition><Interval>PT1M</Interval></Repetition>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="Author">
      <UserId>${user}</UserId>
      <LogonType>InteractiveToken</LogonType>
      <RunLevel>LeastPrivilege</RunLevel>
    </Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <Priority>4</Priority>
  </Settings>
  <Actions Context="Author">
    <Exec>
      <Command>"${escapeXml(node)}"</Command>
      <Arguments>"${escapeXml(script)}" bot --log "${escapeXml(log)}"</Arguments>
      <WorkingDirectory>${escapeXml(folder)}</WorkingDirectory>
    </Exec>
  </Actions>
</Task>
`,
    read(text) {
      const [node = '', script = ''] = findInXml(text, /<Command>"(.*)"<\/Command>\s*<Arguments>"(.*)" bot /);
      const [folder = ''] = findInXml(text, /<WorkingDirectory>(.*)<\/WorkingDirectory>/);
      return { node, script, folder };
    },
    start() {
      end();
      tell('schtasks', '/Create', '/TN', TASK, '/XML', file, '/F');
      tell('schtasks', '/Run', '/TN', TASK);
      return 'It starts when you log in, and within a minute of a crash. It has a window, which you can minimise. Set this computer not to sleep.';
    },
    remove() {
      if (!isRegistered()) return;
      end();
      tell('schtasks', '/Delete', '/TN', TASK, '/F');
    },
    // schtasks would answer in the system's language.
    isRunning: () =>
      ask('powershell', '-NoProfile', '-Command', `(Get-ScheduledTask -TaskName ${TASK}).State`).output === 'Running',
  };
}
