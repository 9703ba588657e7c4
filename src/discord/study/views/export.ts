import { hideLinkEmbed } from 'discord.js';
import { type Exported, FORMATS, type Format, recordedResult } from '../../../app/study/exports.js';
import { playedMoves, type Study } from '../../../app/study/studies.js';
import type { Catalogue } from '../../../i18n/index.js';
import { writeGomocalcLink, writeListTerms } from '../../../records/move-list.js';
import { countMoves, hasNotes, isPoint, isRefusal, pointName } from '../../../rules/index.js';
import { describeRefusal } from '../../interactions/refusal.js';
import { button, LONGEST_CONTENT, lines, type Message, rowsOf, small } from '../../posting/message.js';
import { type Audience, endingOf, headingOf, shareButton } from './study.js';

function moveList(words: Catalogue, study: Study, heading: string, list: string): Message {
  const link = writeGomocalcLink(study);
  const record = lines(
    writeListTerms({ ...study, result: recordedResult(study) }),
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

/** What of the study the format does not hold. */
function omissions({ records, study: own }: Catalogue, study: Study, format: Format): (string | false | undefined)[] {
  if (format === 'sgf') return [];
  const { moves, setup = 0, tree, result } = study;
  return [
    tree && countMoves(tree) > moves.length && own.export.noVariations,
    tree && hasNotes(tree) && records.onlySgfNotes,
    format === 'psq' && setup > 0 && records.onlySgfSetup,
    format === 'psq' && recordedResult(study)?.winner !== result?.winner && records.noResultIn(records.psq),
    format === 'moves' && records.copyTerms,
  ];
}

export function exportMessage(audience: Audience, study: Study, format: Format, { data, unnamed }: Exported): Message {
  const { words } = audience;
  const content = lines(
    headingOf(audience, study),
    endingOf(words, study),
    unnamed.length > 0 &&
      small(words.records.namesOmitted(words.names.list(unnamed.map((color) => words.names.colors[color])))),
    ...omissions(words, study, format).map((sentence) => sentence && small(sentence)),
  );
  const file = { name: `gomoku-${study.stored?.id ?? 'game'}.${format}`, data };
  if (format === 'moves') return moveList(words, study, content, data.toString());
  if (format === 'png') {
    const stones = study.moves.filter(isPoint);
    const description = words.board.altText(study.size, stones.length, pointName(stones[stones.length - 1]));
    return { content, file: { ...file, description } };
  }
  if (format !== 'gif') return { content, file };
  const rows = rowsOf([shareButton(words, ['share-gif', study.key])]);
  return { content, rows, file: { ...file, description: words.study.export.altAnimation(playedMoves(study)) } };
}
