// Loaded into a measured process, to report its memory and processor time on request.
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send?.({ mib: process.memoryUsage.rss() / 2 ** 20, cpuMs: (user + system) / 1000 });
});
