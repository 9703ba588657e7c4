import type { App, Part } from './app.js';
import { JobRunner } from './jobs/runner.js';
import { LESSON_PROGRESS } from './lessons/progress.js';
import { LIVE } from './live/index.js';
import { LOBBY } from './lobby/index.js';
import { AWAY } from './matches/away.js';
import { EVEN } from './matches/even.js';
import { FORECASTS } from './matches/forecasts.js';
import { Heartbeat } from './matches/heartbeat.js';
import { MATCHES } from './matches/index.js';
import { PEOPLE } from './people/index.js';
import { PUZZLES } from './puzzles/index.js';
import { STUDY } from './study/index.js';
import { TOURNAMENTS } from './tournaments/index.js';

const FEATURES: readonly Part[] = [
  MATCHES,
  AWAY,
  FORECASTS,
  TOURNAMENTS,
  STUDY,
  PUZZLES,
  LESSON_PROGRESS,
  PEOPLE,
  EVEN,
  LOBBY,
  LIVE,
];

/** The app as its host holds it, who connects and stops it. */
export interface HostedApp extends App {
  readonly jobs: JobRunner;
  readonly heartbeat: Heartbeat;
}

/** It runs no job until a front end tells its heartbeat that a shard is connected. */
export function createApp(
  tools: Pick<App, 'clock' | 'database' | 'engine' | 'log'>,
  shardCount = (): number => 1,
): HostedApp {
  const app: HostedApp = {
    ...tools,
    parts: [...FEATURES],
    get shardCount() {
      return shardCount();
    },
    get jobs() {
      return jobs;
    },
    get heartbeat() {
      return heartbeat;
    },
  };
  const jobs = new JobRunner(app);
  const heartbeat = new Heartbeat(app);
  return app;
}
