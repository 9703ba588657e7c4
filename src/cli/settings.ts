import { availableParallelism, homedir } from 'node:os';
import { resolve } from 'node:path';
import { z } from 'zod';
import { UserError } from './user-error.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

export const DEFAULT_DATABASE = 'data/gomoku.db';

const TOKEN_ADVICE =
  'Open your application at https://discord.com/developers/applications, choose Bot, then Reset Token, and put the new token in .env as DISCORD_TOKEN=…';

export const NO_TOKEN = `No token is set. ${TOKEN_ADVICE}`;
export const REJECTED_TOKEN = `Discord rejected the token. ${TOKEN_ADVICE}`;

export type Variables = Readonly<Record<string, string | undefined>>;

export interface WebSettings {
  /** Where browsers reach the live board, with no slash at its end. */
  readonly publicUrl: string;
  readonly port: number;
  /** Only the Activity inside Discord needs it. */
  readonly clientSecret: string | undefined;
}

export interface Settings {
  readonly token: string | undefined;
  readonly databaseUrl: string;
  /** How many automatic backups to keep. */
  readonly backups: number;
  /** The full path of a second folder for them. */
  readonly backupCopy: string | undefined;
  readonly heartbeatUrl: string | undefined;
  readonly apiUrl: string;
  readonly guildId: string | undefined;
  readonly shards: { readonly ids: readonly number[]; readonly count: number } | undefined;
  readonly engineThreads: number;
  readonly host: string;
  readonly port: number | undefined;
  readonly logLevel: (typeof LOG_LEVELS)[number] | undefined;
  readonly web: WebSettings | undefined;
}

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${least} to ${most}.`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(least, error).max(most, error));
}

/** Tunnels, monitors and Discord's portal all show an address without its scheme. */
function webAddress(example: string): z.ZodType<string, string> {
  return z
    .string()
    .transform((url) => (/^[a-z]+:?\/|^https?:/i.test(url) ? url : `https://${url}`))
    .pipe(z.url({ protocol: /^https?$/, error: `must be a web address, such as ${example}.` }));
}

/** `0,1,4-7` */
function shardIds(list: string): number[] {
  const ids = [...list.matchAll(/(\d+)(?:\s*-\s*(\d+))?/g)].flatMap(([, first, last = first]) =>
    Array.from({ length: Number(last) - Number(first) + 1 }, (_, step) => Number(first) + step),
  );
  return [...new Set(ids)];
}

const SHARD_LIST = 'must list shard numbers, such as 0,1 or 0-3.';

const VARIABLES = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^(bot|bearer)\s+/i, '').replace(/^[<"'“‘]+|[>"'”’;,]+$|\p{Cf}/gu, ''))
    .pipe(z.string().regex(/^[!-~]+$/, `holds spaces or other characters that no token has. ${TOKEN_ADVICE}`))
    .optional(),
  DATABASE_URL: z.string().default(DEFAULT_DATABASE),
  BACKUPS: wholeNumber(0, 1000).default(7),
  BACKUP_COPY: z
    .string()
    .refine((folder) => !/^[a-z][\w+]+:\/\//i.test(folder), 'must be a folder on this computer, such as a synced one.')
    .transform((folder) => resolve(folder.replace(/^~(?=[\\/]|$)/, () => homedir())))
    .optional(),
  HEARTBEAT_URL: webAddress('https://hc-ping.com/your-check').optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be a web address, such as http://127.0.0.1:8080/api.' })
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
    .default('https://discord.com/api'),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{1,20}$/, "must be a server's id, which is all digits.")
    .optional(),
  SHARDS: z
    .string()
    .regex(/^\[?\s*\d{1,4}(\s*[-,; ]\s*\d{1,4})*[\s,]*\]?$/, SHARD_LIST)
    .transform(shardIds)
    .pipe(z.array(z.number()).min(1, SHARD_LIST))
    .optional(),
  SHARD_COUNT: wholeNumber(1, 10_000).optional(),
  // One core is left for answering, and each worker costs memory.
  ENGINE_THREADS: wholeNumber(1, 64).default(Math.min(4, Math.max(1, availableParallelism() - 1))),
  HOST: z.string().default('127.0.0.1'),
  PORT: wholeNumber(0, 65_535).optional(),
  PUBLIC_URL: webAddress('https://gomoku.example.org')
    .transform((typed) => new URL(typed))
    .transform(({ origin, pathname }) => origin + pathname.replace(/\/+$/, ''))
    .optional(),
  WEB_PORT: wholeNumber(0, 65_535).default(8080),
  DISCORD_CLIENT_SECRET: z.string().optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}.`))
    .optional(),
});

export const SETTING_NAMES = Object.keys(VARIABLES.shape);

export function readSettings(variables: Variables): Settings {
  const parsed = VARIABLES.safeParse(variables);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw new UserError(`${String(path[0])} ${message}`);
  }
  const { data } = parsed;
  const count = data.SHARD_COUNT;
  if (data.SHARDS?.some((id) => id >= (count ?? 0))) {
    throw new UserError(
      'SHARDS needs SHARD_COUNT, the number of shards in all, and each shard number must be below it.',
    );
  }
  return {
    token: data.DISCORD_TOKEN,
    databaseUrl: data.DATABASE_URL,
    backups: data.BACKUPS,
    backupCopy: data.BACKUP_COPY,
    heartbeatUrl: data.HEARTBEAT_URL,
    apiUrl: data.DISCORD_API_URL,
    guildId: data.DISCORD_GUILD_ID,
    shards: count ? { ids: data.SHARDS ?? Array.from({ length: count }, (_, id) => id), count } : undefined,
    engineThreads: data.ENGINE_THREADS,
    host: data.HOST,
    port: data.PORT,
    logLevel: data.LOG_LEVEL,
    web: data.PUBLIC_URL
      ? { publicUrl: data.PUBLIC_URL, port: data.WEB_PORT, clientSecret: data.DISCORD_CLIENT_SECRET }
      : undefined,
  };
}
