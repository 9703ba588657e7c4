import { hideLinkEmbed } from 'discord.js';
import { levelOf } from '../../../app/matches/computer.js';
import { type Study, winnerOf } from '../../../app/study/studies.js';
import { COMPUTER, gameIn } from '../../../match/index.js';
import {
  type Players,
  type SgfScore,
  type WriteRefusal,
  writeGomocalcLink,
  writeMoveList,
  writePsq,
  writeSgf,
} from '../../../records/index.js';
import { renderGif } from '../../../render/index.js';
import { COLORS, isRefusal, seatOfColor } from '../../../rules/index.js';
import type { Call } from '../../interactions/call.js';
import { describeRefusal } from '../../interactions/refusal.js';
import { button, lines, type Message, rowsOf, small } from '../../posting/message.js';
import { endingOf, headingOf, viewAfter, withBoard } from './study.js';

export const FORMATS = ['moves', 'sgf', 'psq', 'png', 'gif'] as const;
export type Format = (typeof FORMATS)[number];

const LONGEST_CONTENT = 2000;
const SGF_ENDINGS: Readonly<Record<string, string>> = { resignation: 'resign', time: 'timeout' };

/** Names are never stored, so a record holds those of the players who have used the bot lately. */
function namesIn({ words, nameOf }: Call, { stored, players }: Study): Players {
  if (!stored) return players;
  const { match } = stored;
  const [black, white] = COLORS.map((color) => {
    const player = match.players[seatOfColor(gameIn(match), color)];
    return player === COMPUTER
      ? words.names.computerAt(words.names.levels[levelOf(match.terms)])
      : nameOf(player ?? '');
  });
  return { black, white };
}

function scoreOf(call: Call, study: Study): SgfScore {
  const winner = winnerOf(study);
  const by = SGF_ENDINGS[study.stored?.match.outcome?.by ?? ''];
  return { ...study, players: namesIn(call, study), result: winner === undefined ? null : { winner, by } };
}

function moveList({ words }: Call, study: Study, heading: string): Message {
  const link = writeGomocalcLink(study);
  const record = lines(
    words.board.moves(writeMoveList(study)),
    isRefusal(link) ? small(describeRefusal(words, link)) : words.study.export.gomocalc(hideLinkEmbed(link)),
  );
  const content = lines(heading, record);
  const others = FORMATS.filter((format) => format !== 'moves');
  return {
    ...(content.length <= LONGEST_CONTENT ? { content } : { content: heading, embed: { description: record } }),
    rows: rowsOf(others.map((format) => button(words.study.export.formats[format], ['export', study.key, format]))),
  };
}

export async function exportMessage(call: Call, study: Study, format: Format): Promise<Message | WriteRefusal> {
  const { words } = call;
  const { moves } = study;
  const content = lines(headingOf(words, study), endingOf(words, study));
  const name = `gomoku-${study.stored?.id ?? 'game'}.${format}`;
  if (format === 'moves') return moveList(call, study, content);
  if (format === 'png') {
    const { file } = withBoard(call, { content }, viewAfter(call, study, moves, { numbers: true }));
    return { content, file: file && { ...file, name } };
  }
  if (format === 'gif') {
    const frames = moves.map((_, index) => viewAfter(call, study, moves.slice(0, index + 1), { numbers: true }));
    const description = words.study.export.altAnimation(moves.length);
    return { content, file: { name, data: await renderGif(frames), description } };
  }
  const text = (format === 'sgf' ? writeSgf : writePsq)(scoreOf(call, study));
  return isRefusal(text) ? text : { content, file: { name, data: Buffer.from(text) } };
}
