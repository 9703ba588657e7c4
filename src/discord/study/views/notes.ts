// What people have written about a position, as text that can neither format nor ping.
import { codeBlock, userMention } from 'discord.js';
import type { Comment } from '../../../app/study/analyses.js';
import type { Catalogue } from '../../../i18n/index.js';
import { type Note, pointName } from '../../../rules/index.js';
import { lines, small, verbatim } from '../../posting/message.js';
import type { Audience } from './study.js';

/** With the rest of a board's text it fits a message, and on a phone it leaves the picture in sight. */
const PAGE_LENGTH = 900;
/** A line takes at least this much of a page, however short it is. */
const LINE_LENGTH = 50;
const MARKS_LENGTH = 600;
const SIGNS = { triangle: '△', square: '□', circle: '○', cross: '×' } as const;

/** It keeps its line breaks. */
export const quoted = (text: string): string =>
  codeBlock(text.replace(/(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ').replaceAll('`', 'ˋ'));

const weightOf = (text: string): number =>
  text.split('\n').reduce((sum, line) => sum + Math.max(line.length + 1, LINE_LENGTH), 0);

/** How much of the text fits in `room`. It ends at a line or a word, unless one is too long for that. */
function lengthWithin(text: string, room: number): number {
  let length = Math.min(text.length, room);
  while (weightOf(text.slice(0, length)) > room)
    length = Math.max(text.lastIndexOf('\n', length - 1), length - LINE_LENGTH);
  if (length === text.length) return length;
  const end = text.slice(0, length + 1).search(/[\s。！？、，][^\s。！？、，]{0,50}$/);
  if (end > 0) return Math.min(end + 1, length);
  return /[\ud800-\udbff]/.test(text[length - 1]) ? length - 1 : length;
}

function authorName({ names }: Pick<Audience, 'names'>, author: string): string {
  const name = names?.get(author);
  return name ? verbatim(name) : userMention(author);
}

/** The file's title and comment, and then each person's under their name. Empty where there is no text. */
export function notePages(audience: Audience, note: Note | undefined, comments: readonly Comment[] = []): string[] {
  const texts = [
    { heading: '', text: lines(note?.name, note?.comment) },
    ...comments.map(({ author, text }) => ({ heading: small(authorName(audience, author)), text })),
  ];
  const pages: string[] = [];
  let room = 0;
  for (const { heading, text } of texts) {
    for (let rest = text; rest.trim() !== ''; ) {
      if (room < Math.min(weightOf(rest.slice(0, PAGE_LENGTH)) + 2 * LINE_LENGTH, PAGE_LENGTH / 2)) {
        pages.push('');
        room = PAGE_LENGTH;
      }
      room -= 2 * LINE_LENGTH;
      const part = rest.slice(0, lengthWithin(rest, room));
      pages[pages.length - 1] = lines(pages[pages.length - 1], heading, quoted(part.trimEnd() || ' '));
      room = part === rest ? room - weightOf(part) : 0;
      rest = rest.slice(part.length).replace(/^(?:\s*\n| )/, '');
    }
  }
  return pages;
}

/** For labels that the picture cuts short, and for those who cannot see it. */
export function describeMarks(words: Catalogue, { marks = [] }: Note = {}): string | false {
  const listed: string[] = [];
  for (const mark of marks) {
    const isFull = listed.join(', ').length > MARKS_LENGTH;
    const sign = mark.kind === 'label' ? verbatim(mark.text) : SIGNS[mark.kind];
    listed.push(isFull ? '…' : `${sign}\u00a0${pointName(mark.point)}`);
    if (isFull) break;
  }
  return listed.length > 0 && small(words.study.analysis.marks(listed.join(', ')));
}
