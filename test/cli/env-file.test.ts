import { expect, it } from 'vitest';
import { parseEnvFile } from '../../src/cli/env-file.js';

const TOKEN = 'aaaaaaaaaaaaaaaaaaaaaaaa.madeup.bbbbbbbbbbbbbbbbbbbbbbbbbb';

function read(contents: string | Buffer) {
  const notices: string[] = [];
  return { variables: parseEnvFile('.env', Buffer.from(contents), (it) => notices.push(it)), notices };
}

const TEXT = `# Клуб\r\nDISCORD_TOKEN=${TOKEN}\r\n\r\nDATABASE_URL=D:\\Рэндзю\\gomoku.db\r\n`;

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ["PowerShell's UTF-16", Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 with its bytes the other way round', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('reads %s', (_, bytes) => {
  expect(read(bytes)).toEqual({
    variables: { DISCORD_TOKEN: TOKEN, DATABASE_URL: 'D:\\Рэндзю\\gomoku.db' },
    notices: [],
  });
});

it.each([
  [`# ${TOKEN}\n#DISCORD_TOKEN=${TOKEN}\nDISCORD_TOKEN=#paste it here`, {}],
  [Buffer.from('# Café\nPORT=1', 'latin1'), { PORT: '1' }],
  ['export port = “9090” # for the monitor', { PORT: '9090' }],
  ["DATABASE_URL='postgres://club:red#fox@db/gomoku'", { DATABASE_URL: 'postgres://club:red#fox@db/gomoku' }],
  ["DATABASE_URL='D:\\renju\\new.db'", { DATABASE_URL: 'D:\\renju\\new.db' }],
  ['DATABASE_URL="D:\\games\\gomoku.db"', { DATABASE_URL: 'D:\\games\\gomoku.db' }],
])('reads %s', (contents, variables) => {
  expect(read(contents)).toEqual({ variables, notices: [] });
});

it.each([
  ['\nDATABASE_URL=postgres://club:red#fox@db/gomoku', /^Line 2 of .env: DATABASE_URL has a #/],
  ['DATABASE_URL="D:\\renju\\gomoku.db"', /^Line 1 .*DATABASE_URL .*single quotes/],
  ['DATABASE_URL="D:\\games\\new.db"', /^Line 1 .*DATABASE_URL .*single quotes/],
  [Buffer.from('DATABASE_URL=Café.db', 'latin1'), /^Line 1 .*DATABASE_URL .*UTF-8/],
  [`"DISCORD_TOKEN=${TOKEN}"`, /^Line 1 .*DISCORD_TOKEN\. Write NAME=value/],
  [`$env:DISCORD_TOKEN="${TOKEN}"`, /^Line 1 .*DISCORD_TOKEN\. Write NAME=value/],
  [`set DISCORD_TOKEN＝${TOKEN}`, /^Line 1 .*DISCORD_TOKEN\. Write NAME=value/],
  [Buffer.concat([Buffer.from('PORT=1\r\n'), Buffer.from('BACKUPS=2\r\n', 'utf16le')]), /not plain text.*UTF-8/],
  [`{\\rtf1\\ansi\nDISCORD_TOKEN=${TOKEN}}`, /not plain text/],
])('refuses %s, and repeats no secret', (contents, message) => {
  expect(() => read(contents)).toThrow(message);
  expect(() => read(contents)).not.toThrow(/madeup|red/);
});

it('names the lines that it ignores, and guesses nothing from them', () => {
  expect(read(`TOKEN=${TOKEN}\n${TOKEN}\nDATABASE_URI=x.db`)).toEqual({
    variables: {},
    notices: [
      "Line 1 of .env is ignored: there is no setting TOKEN. The bot's token goes in DISCORD_TOKEN.",
      'Line 2 of .env is ignored. Write NAME=value and nothing else, as in DISCORD_TOKEN=…',
      'Line 3 of .env is ignored: there is no setting DATABASE_URI.',
    ],
  });
});
