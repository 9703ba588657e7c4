// The least that a real move takes with these libraries: one flushed row, a picture, buttons, and the old board deleted.
// It has no rules, clocks or settings, and mends nothing.
import Sqlite from 'better-sqlite3';
import type { ChatInputCommandInteraction } from 'discord.js';
import { button, rowsOf } from '../../src/discord/posting/message.js';
import { renderPng, viewOf } from '../../src/render/index.js';
import { columnName, DEFAULT_SIZE, isPoint, positionOf, readActs } from '../../src/rules/index.js';
import { answerMoves } from './plain-client.js';

/** As many as a board has: its columns and its controls. */
const BUTTONS = 20;

const file = new Sqlite('bare.db');
file.pragma('journal_mode = WAL');
file.pragma('synchronous = FULL');
file.exec('create table games (channel text primary key, moves text)');
const addMove = file
  .prepare<[string, string], string>(
    "insert into games values (?, ?) on conflict do update set moves = moves || ' ' || excluded.moves returning moves",
  )
  .pluck();
const lastMoves = new Map<string, ChatInputCommandInteraction>();

await answerMoves(async (interaction) => {
  const { channelId, options } = interaction;
  const [moves] = addMove.all(channelId, options.getString('at', true).toLowerCase());
  const picture = renderPng(viewOf(positionOf('freestyle', DEFAULT_SIZE, readActs(moves).filter(isPoint))));
  const buttons = Array.from({ length: BUTTONS }, (_, x) => button(columnName(x), ['column', channelId, x]));
  const last = lastMoves.get(channelId);
  const reply = {
    content: 'A board',
    files: [{ attachment: picture, name: 'board.png' }],
    components: rowsOf(buttons),
  };
  const replying = interaction.reply({ ...reply, withResponse: true });
  lastMoves.set(channelId, interaction);
  await replying;
  await last?.webhook.deleteMessage('@original');
});
