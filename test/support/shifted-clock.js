// Preloaded with --import, so that tests can move the clock of any program. `Date` follows it, for the libraries' sake.
import { MovableClock } from './clock.js';

const clock = new MovableClock();
clock.setBy(Number(process.env.TEST_SKIPPED_MS ?? 0));

Date.now = clock.now;
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, args, target) => Reflect.construct(RealDate, args.length > 0 ? args : [clock.now()], target),
});

/** What a test can have this process do. `test-bot.js` replaces those that need the app. */
const orders = { setBy: (ms) => clock.setBy(ms), advance: (ms) => clock.advance(ms), settle() {} };
// Bundled, that one would import a second copy of this file.
globalThis.shifted = { clock, orders };

if (process.channel) {
  process.on('message', async ({ id, name, argument }) => {
    await orders[name](argument);
    process.send(id);
  });
  // The bot must not outlive a test run that was cut short, nor be kept alive by this channel.
  process.on('disconnect', () => process.exit(1));
  process.channel.unref();
}
