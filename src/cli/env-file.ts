import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { SETTING_NAMES, type Variables } from './settings.js';
import { UserError } from './user-error.js';

type Notify = (notice: string) => void;

/** Windows hides the ending that Notepad adds, so `.env.txt` looks right to whoever saved it. */
const NOTEPAD_NAME = '.env.txt';
const NAMES_A_SETTING = new RegExp(`\\b(${SETTING_NAMES.join('|')})\\s*[=＝]`, 'i');
const HOW_TO_WRITE = 'Write NAME=value and nothing else, as in DISCORD_TOKEN=…';

/** Why the value that dotenv took from a line is not what was meant. */
function flawOf(line: string, value: string): string | undefined {
  if (value.includes('\ufffd')) return 'has letters that cannot be read. Save the file again as UTF-8.';
  if (/[\r\n]/.test(value)) return "has \\r or \\n, which is a line break in double quotes. Use 'single quotes'.";
  if (value !== '' && line.includes(`${value}#`))
    return "has a #, which starts a comment. Put the value in 'single quotes', or a space before the comment.";
  return undefined;
}

/**
 * The settings in a file's bytes. A line that spoils a setting is an error, since a default in its place could open
 * the wrong database. Any other that is of no use gets a notice. No message holds a value, which may be a secret.
 */
export function parseEnvFile(file: string, bytes: Uint8Array, notify: Notify): Variables {
  const text = legacyHookDecode(bytes, 'utf-8');
  if (text.startsWith('{\\rtf') || text.includes('\0'))
    throw new UserError(`${file} is not plain text throughout. Save it again as plain text, in UTF-8.`);
  const variables: Record<string, string> = {};
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const where = `Line ${index + 1} of ${file}`;
    const [typedName, value] = Object.entries(parse(line))[0] ?? [];
    const name = typedName?.toUpperCase();
    if (SETTING_NAMES.includes(name)) {
      const flaw = flawOf(line, value);
      if (flaw) throw new UserError(`${where}: ${name} ${flaw}`);
      variables[name] = value;
    } else if (name) {
      const hint = name.includes('TOKEN') ? " The bot's token goes in DISCORD_TOKEN." : '';
      notify(`${where} is ignored: there is no setting ${typedName}.${hint}`);
    } else if (NAMES_A_SETTING.test(line)) {
      throw new UserError(`${where} cannot be read as ${NAMES_A_SETTING.exec(line)?.[1]}. ${HOW_TO_WRITE}`);
    } else notify(`${where} is ignored. ${HOW_TO_WRITE}`);
  }
  return withoutBlanks(variables);
}

function readVariables(file: string, notify: Notify): Variables {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'EISDIR') return {};
    throw new UserError(`Cannot read ${file} (${code}). Let this user read it, or remove it.`);
  }
  return parseEnvFile(file, bytes, notify);
}

/** A blank value counts as none, and quotes of any kind come off. */
function withoutBlanks(variables: Variables): Variables {
  const bare = Object.entries(variables).map(([name, value = '']) => [
    name,
    value.replace(/^[\s"'`“”‘’„«»]+|[\s"'`“”‘’„«»]+$/g, ''),
  ]);
  return Object.fromEntries(bare.filter(([, value]) => value !== ''));
}

/** The environment, over the working folder's `.env`. `notify` hears of files and lines that seem misplaced. */
export function loadVariables(notify: Notify, environment: Variables = process.env): Variables {
  const misnamed = readVariables(NOTEPAD_NAME, notify);
  if (Object.keys(misnamed).length > 0)
    notify(`Found ${NOTEPAD_NAME} and read it. Rename it to .env, without the .txt.`);
  const variables = { ...misnamed, ...readVariables('.env', notify), ...withoutBlanks(environment) };
  if (!variables.DISCORD_TOKEN && readVariables('.env.example', notify).DISCORD_TOKEN) {
    notify(
      'Your token is in .env.example, which is not read and is easily shared by mistake. Move it to a file named .env.',
    );
  }
  return variables;
}
