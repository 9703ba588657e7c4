import { hideLinkEmbed } from 'discord.js';
import { type Exported, FORMATS, type Format } from '../../../app/study/exports.js';
import type { Study } from '../../../app/study/studies.js';
import type { Catalogue } from '../../../i18n/index.js';
import { writeGomocalcLink } from '../../../records/move-list.js';
import { isPoint, isRefusal, pointName } from '../../../rules/index.js';
import { describeRefusal } from '../../interactions/refusal.js';
import { button, lines, type Message, rowsOf, small } from '../../posting/message.js';
import { type Audience, endingOf, headingOf, shareButton } from './study.js';

const LONGEST_CONTENT = 2000;

function moveList(words: Catalogue, study: Study, heading: string, list: string): Message {
  const link = writeGomocalcLink(study);
  const record = lines(
    words.board.moves(list),
    isRefusal(link) ? small(describeRefusal(words, link)) : words.study.export.gomocalc(hideLinkEmbed(link)),
  );
  const content = lines(heading, record);
  const others = FORMATS.filter((format) => format !== 'moves');
  return {
    ...(content.length <= LONGEST_CONTENT ? { content } : { content: heading, embed: { description: record } }),
    rows: rowsOf(others.map((format) => button(words.study.export.formats[format], ['export', study.key, format]))),
  };
}

export function exportMessage(audience: Audience, study: Study, format: Format, { data, unnamed }: Exported): Message {
  const { words } = audience;
  const { moves, tree } = study;
  const content = lines(
    headingOf(audience, study),
    endingOf(words, study),
    unnamed.length > 0 &&
      small(words.records.namesOmitted(words.names.list(unnamed.map((color) => words.names.colors[color])))),
    tree && format !== 'sgf' && small(words.study.export.noVariations),
  );
  const file = { name: `gomoku-${study.stored?.id ?? 'game'}.${format}`, data };
  if (format === 'moves') return moveList(words, study, content, data.toString());
  if (format === 'png') {
    const stones = moves.filter(isPoint);
    const description = words.board.altText(study.size, stones.length, pointName(stones[stones.length - 1]));
    return { content, file: { ...file, description } };
  }
  if (format !== 'gif') return { content, file };
  const rows = rowsOf([shareButton(words, ['share-gif', study.key])]);
  return { content, rows, file: { ...file, description: words.study.export.altAnimation(moves.length) } };
}
