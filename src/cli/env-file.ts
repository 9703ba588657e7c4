import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse } from 'dotenv';
import { UserError } from './user-error.js';

export type Variables = Readonly<Record<string, string | undefined>>;

/** Windows hides the ending that Notepad adds, so `.env.txt` looks right to whoever saved it. */
const NOTEPAD_NAME = '.env.txt';
const PRINT_TEXT = fileURLToPath(new URL('print-text.js', import.meta.url));
const BARE_TOKEN = /^\W*(?:Bot )?([\w-]{20,}\.[\w-]{5,}\.[\w-]{20,})\W*$/m;

function readVariables(file: string): Variables {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'EISDIR') return {};
    throw new UserError(`Cannot read ${file} (${code}). Let this user read it, or remove it.`);
  }
  const text = execFileSync(process.execPath, [PRINT_TEXT], {
    input: bytes,
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  })
    .replace(/^([^\S\n]*)(?:set[^\S\n]+|\$env:)/gim, '$1')
    .replace(/^([^=\n]*)＝/gm, '$1=');
  if (text.startsWith('{\\rtf')) throw new UserError(`${file} was saved as rich text. Save it again as plain text.`);
  const named = Object.entries(parse(text)).map(([name, value]) => [name.toUpperCase(), value]);
  return withoutBlanks({ DISCORD_TOKEN: BARE_TOKEN.exec(text)?.[1] }, Object.fromEntries(named));
}

/** Later sources win. A blank value counts as none, and quotes of any kind come off. */
function withoutBlanks(...sources: Variables[]): Variables {
  const entries = sources.flatMap((source) => Object.entries(source));
  const bare = entries.map(([name, value = '']) => [name, value.replace(/^[\s"'`“”‘’„«»]+|[\s"'`“”‘’„«»]+$/g, '')]);
  return Object.fromEntries(bare.filter(([, value]) => value !== ''));
}

/** The environment, over the working folder's `.env`. `notify` hears of files that seem misplaced. */
export function loadVariables(notify: (line: string) => void): Variables {
  const misnamed = readVariables(NOTEPAD_NAME);
  if (Object.keys(misnamed).length > 0)
    notify(`Found ${NOTEPAD_NAME} and read it. Rename it to .env, without the .txt.`);
  const variables = withoutBlanks(misnamed, readVariables('.env'), process.env);
  if (!variables.DISCORD_TOKEN && readVariables('.env.example').DISCORD_TOKEN) {
    notify(
      'Your token is in .env.example, which is not read and is easily shared by mistake. Move it to a file named .env.',
    );
  }
  return variables;
}
