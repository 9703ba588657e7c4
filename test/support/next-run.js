// Plain JavaScript, for the processes that run the program more than once.

/** Gives the next run its folder, its environment and its time of day, as a new process would have them. */
export function prepareRun({ cwd, env }) {
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.removeAllListeners('unhandledRejection');
  const { clock } = globalThis.shifted;
  clock.reset();
  clock.setBy(Number(env.TEST_SKIPPED_MS ?? 0));
}
