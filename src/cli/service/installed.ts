import { existsSync, readFileSync } from 'node:fs';
import { launchd } from './launchd.js';
import type { Launch, ServiceManager } from './manager.js';
import { systemd } from './systemd.js';
import { taskScheduler } from './task-scheduler.js';

const MANAGERS: Partial<Record<NodeJS.Platform, () => ServiceManager>> = {
  linux: systemd,
  darwin: launchd,
  win32: taskScheduler,
};

export const systemManager = (): ServiceManager | undefined => MANAGERS[process.platform]?.();

/** What the service runs, if there is one. */
export const installedLaunch = ({ file, encoding, read }: ServiceManager): Launch | undefined =>
  existsSync(file) ? read(readFileSync(file, encoding)) : undefined;
