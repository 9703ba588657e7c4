// Discord's markdown, built straight into DOM nodes.
import { directory, goTo, personOf } from './directory.js';
import { button, type Child, h } from './dom.js';
import { timestamp } from './times.js';

type Rule = readonly [pattern: RegExp, build: (...groups: string[]) => Child];

const JUMP_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/;

/** Asks the composer to show a line, ready to send. */
function propose(line: string): void {
  document.dispatchEvent(new CustomEvent('propose', { detail: line }));
}

function chatName(id: string): string {
  return `#${directory.chats.find((chat) => chat.id === id)?.name ?? 'elsewhere'}`;
}

/** A jump link stays on this page. Any other opens in a new tab. */
export function link(url: string, className: string, ...label: Child[]): HTMLElement {
  const [, chat, message] = JUMP_LINK.exec(url) ?? [];
  if (!chat)
    return h('a', { className, href: url, target: '_blank', rel: 'noreferrer' }, ...(label.length > 0 ? label : [url]));
  const jump = (): Promise<void> => goTo(chat, message);
  return label.length > 0
    ? button(className, jump, ...label)
    : button('mention', jump, `${chatName(chat)}${message ? ' ›' : ''}`);
}

function spoiler(text: string): HTMLElement {
  const element = button('spoiler', () => element.classList.add('shown'), ...inline(text));
  return element;
}

// Some text fonts have their own glyphs for these, and would draw the black circle in white.
const STONE: Rule = [/([⚫⚪])/y, (circle) => h('span', { className: 'emoji' }, circle)];

const INLINE: readonly Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/(``?)(?!`)(.+?)\1/sy, (_, code) => h('code', {}, code)],
  [/<@!?(\d+)>/y, (id) => h('span', { className: 'mention' }, `@${personOf(id).name}`)],
  [
    /<@&(\d+)>/y,
    (id) =>
      h('span', { className: 'mention' }, `@${directory.roles.find((role) => role.id === id)?.name ?? 'unknown-role'}`),
  ],
  [/<#(\d+)>/y, (id) => button('mention', () => goTo(id), chatName(id))],
  [/<\/([^:<>\n]+):\d+>/y, (name) => button('mention', () => propose(`/${name} `), `/${name}`)],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (seconds, style = 'f') => timestamp(Number(seconds) * 1000, style)],
  [/\[((?:\\.|[^\\[\]\n])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y, (label, url) => link(url, 'link', ...inline(label))],
  [/<(https?:\/\/[^\s<>]+)>/y, (url) => link(url, 'link')],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (url) => link(url, 'link')],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, (text) => h('strong', {}, ...inline(text))],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, (text) => h('u', {}, ...inline(text))],
  [/\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<=\S)\*(?!\*)/sy, (text) => h('em', {}, ...inline(text))],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, (text) => h('em', {}, ...inline(text))],
  [/~~((?:\\.|[^\\])+?)~~/sy, (text) => h('s', {}, ...inline(text))],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, spoiler],
  STONE,
];

const listItems = (lines: string, marker: RegExp): HTMLElement[] =>
  lines
    .trimEnd()
    .split('\n')
    .map((line) => h('li', {}, ...inline(line.replace(marker, ''))));

const BLOCKS: readonly Rule[] = [
  [/```(?:[\w+-]*\n)?(.+?)\n?```\n?/sy, (code) => h('pre', {}, code)],
  [/^(#{1,3}) +(.+)\n?/my, (marks, text) => h('div', { className: `heading level-${marks.length}` }, ...inline(text))],
  [/^-# +(.+)\n?/my, (text) => h('div', { className: 'subtext' }, ...inline(text))],
  [/^>>> (.+)/msy, (text) => h('blockquote', {}, ...inline(text))],
  [/((?:^> .*\n?)+)/my, (lines) => h('blockquote', {}, ...inline(lines.replace(/^> /gm, '').trimEnd()))],
  [/((?:^ *[-*] +.+\n?)+)/my, (lines) => h('ul', {}, ...listItems(lines, /^ *[-*] +/))],
  [
    /((?:^\d+\. +.+\n?)+)/my,
    (lines) => h('ol', { start: Number.parseInt(lines, 10) }, ...listItems(lines, /^\d+\. +/)),
  ],
];

function parse(text: string, rules: readonly Rule[]): Child[] {
  const nodes: Child[] = [];
  let plainFrom = 0;
  for (let at = 0; at < text.length; at++) {
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      nodes.push(text.slice(plainFrom, at), build(...match.slice(1)));
      plainFrom = at + match[0].length;
      at = plainFrom - 1;
      break;
    }
  }
  return [...nodes, text.slice(plainFrom)];
}

function inline(text: string): Child[] {
  return parse(text, INLINE);
}

/** A button's label, which takes no formatting. */
export function plain(text: string): HTMLElement {
  return h('span', {}, ...parse(text, [STONE]));
}

export function markdown(text: string, className = ''): HTMLElement {
  return h('div', { className: `markdown ${className}` }, ...parse(text, [...BLOCKS, ...INLINE]));
}
