import { REST } from 'discord.js';
import { pino } from 'pino';
import { expect, it, onTestFinished } from 'vitest';
import { SYSTEM_CLOCK } from '../../src/app/clock.js';
import { LoginPace } from '../../src/discord/gateway/login-pace.js';
import { startStandIn } from '../../src/tryout/index.js';

it('does not pause for logins that never reached Discord', async () => {
  const standIn = await startStandIn();
  onTestFinished(() => standIn.close());
  const warnings: string[] = [];
  const rest = new REST({ api: standIn.apiUrl }).setToken(standIn.token);
  const pace = new LoginPace(rest, {
    clock: SYSTEM_CLOCK,
    log: pino({ level: 'warn' }, { write: (line) => warnings.push(line) }),
  });

  for (let cutOff = 0; cutOff < 3; cutOff++)
    await expect(pace.waitForIdentify(0, AbortSignal.abort())).rejects.toThrow();
  // This one is sent, and lost on its way.
  await pace.waitForIdentify(0, new AbortController().signal);
  await expect(pace.waitForIdentify(0, AbortSignal.abort())).rejects.toThrow();
  expect(warnings).toEqual([]);
});
