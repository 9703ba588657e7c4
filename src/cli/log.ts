import { type DestinationStream, destination, type Logger, pino } from 'pino';
import type { Settings } from './settings.js';

/** A failed request carries its URL and body, which hold tokens and what people typed. Only these fields are logged. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, code, status } = error as Error & { code?: unknown; status?: unknown };
  return { name, message, code, status, stack };
}

/** A line for each event. Only an error, which is likely a bug, brings its details and its stack. */
async function forPeople(): Promise<DestinationStream> {
  const { default: pretty } = await import('pino-pretty');
  return pretty({
    sync: true,
    hideObject: true,
    translateTime: 'SYS:HH:MM:ss',
    ignore: 'pid,hostname',
    messageFormat({ msg, level, err, time: _time, pid: _pid, hostname: _hostname, ...details }) {
      const { message, stack } = (err ?? {}) as Partial<Error>;
      const fields = Object.entries(details).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
      const cause = Number(level) >= 50 ? stack : message;
      return `${msg}${fields.length > 0 ? ` (${fields.join(', ')})` : ''}${cause ? `: ${cause}` : ''}`;
    },
  });
}

/** Plain lines on a terminal and JSON lines anywhere else, such as in `file`, with the secrets struck out wherever they might turn up. */
export async function createLog({ logLevel, token, web, heartbeatUrl }: Settings, file?: string): Promise<Logger> {
  const isTTY = process.stdout.isTTY && !file;
  const secrets = [token, web?.clientSecret, heartbeatUrl].filter((secret) => secret !== undefined);
  const options = {
    // A person gets the start's own few lines, and after those only what needs them.
    level: logLevel ?? (isTTY ? 'warn' : 'info'),
    serializers: { err: describeError },
    hooks: {
      streamWrite: (line: string) => secrets.reduce((text, secret) => text.replaceAll(secret, '[token]'), line),
    },
  };
  // A buffered log would keep the process from ever exiting once its reader has gone, as after Ctrl+C on a pipeline.
  return pino(options, isTTY ? await forPeople() : destination({ dest: file, sync: true }));
}
