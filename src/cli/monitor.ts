import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Observer } from '../discord/interactions/router.js';
import { type Health, isHealthy } from './health.js';
import { UserError } from './user-error.js';

/** What the monitor reads from the running bot. */
export interface Vitals {
  health(): Promise<Health>;
  readonly gauges: Readonly<Record<string, { readonly help: string; read(): number }>>;
}

/** Serves `/healthz` and `/metrics`. */
export async function startMonitor(
  host: string,
  port: number,
  vitals: Vitals,
): Promise<{ server: Server; observe: Observer }> {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  for (const [name, { help, read }] of Object.entries(vitals.gauges)) {
    new Gauge({
      name: `gomoku_${name}`,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  }
  const answers = new Histogram({
    name: 'gomoku_interaction_seconds',
    help: 'Time from receiving an interaction to having its answer, by command and outcome',
    labelNames: ['command', 'outcome'],
    buckets: [0.005, 0.02, 0.1, 0.5, 2],
    registers,
  });

  const server = createServer(async (request, response) => {
    const path = request.url?.split('?')[0];
    if (path === '/metrics')
      response.writeHead(200, { 'content-type': registry.contentType }).end(await registry.metrics());
    else if (path === '/healthz') {
      const parts = await vitals.health();
      response
        .writeHead(isHealthy(parts) ? 200 : 503, { 'content-type': 'application/json' })
        .end(JSON.stringify(parts));
    } else response.writeHead(404).end();
  });
  await once(server.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new UserError(`Cannot listen on ${host}, port ${port} (${code}). Change HOST or PORT, or leave PORT out.`);
  });
  return { server, observe: (command, outcome, ms) => answers.observe({ command, outcome }, ms / 1000) };
}
