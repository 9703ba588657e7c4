// Preloaded into the bot with --import, so that tests can move its wall clock with no hook in the product.
// Timers and performance.now() stay real.
let skippedMs = Number(process.env.TEST_SKIPPED_MS ?? 0);

const realNow = Date.now;
const now = () => realNow() + skippedMs;
Date.now = now;
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, args, target) => Reflect.construct(RealDate, args.length > 0 ? args : [now()], target),
});

if (process.channel) {
  process.on('message', (message) => {
    skippedMs = message.skippedMs;
    process.send('skipped');
  });
  // The bot must not outlive a test run that was cut short, nor be kept alive by this channel.
  process.on('disconnect', () => process.exit(1));
  process.channel.unref();
}
