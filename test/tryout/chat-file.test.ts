import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { stableId } from '../../src/tryout/discord/state.js';
import { startStandIn } from '../../src/tryout/index.js';
import { connect } from './client.js';
import { temporaryFolder } from './run-tryout.js';

const general = ({ driver }) => driver.chat(stableId('#general'));

test('threads, messages and files are kept for the next run, on another port', async () => {
  const chatFile = join(temporaryFolder(), 'new folder', 'chat.json');
  const first = await connect({ chatFile });
  const thread = first.discord.addThread(general(first.standIn), 'Game 1');
  await first.post(thread, { content: 'A board' }, [{ name: 'a.png', data: 'pixels' }]);
  await first.close();

  const second = await startStandIn({ chatFile });
  onTestFinished(() => second.close());
  const [{ text, files }] = second.driver.chat(thread.id).messages();
  expect([text, await (await fetch(files[0].url)).text()]).toEqual(['A board', 'pixels']);
});

test('a damaged file is set aside, and the chat starts empty', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'chat.json'), '{"people":');
  const standIn = await startStandIn({ chatFile: join(folder, 'chat.json') });
  await standIn.close();
  expect([general(standIn).messages(), readdirSync(folder)]).toEqual([[], ['chat.json.damaged']]);
  expect(readFileSync(join(folder, 'chat.json.damaged'), 'utf8')).toBe('{"people":');
});
