import { destination, type Logger, pino } from 'pino';

/** A failed request carries its URL and body, which hold tokens and what people typed. Only these fields are logged. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, code, status } = error as Error & { code?: unknown; status?: unknown };
  return { name, message, code, status, stack };
}

/** JSON lines on standard output, with the token struck out wherever it might turn up. */
export function createLog(level: string, token: string): Logger {
  const options = {
    level,
    serializers: { err: describeError },
    hooks: { streamWrite: (line: string) => line.replaceAll(token, '[token]') },
  };
  // A buffered log would keep the process from ever exiting once its reader has gone, as after Ctrl+C on a pipeline.
  return pino(options, destination({ sync: true }));
}
