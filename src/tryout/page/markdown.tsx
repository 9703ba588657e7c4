// Discord's markdown. It becomes elements and text nodes, never markup.
import type { ComponentChild, VNode } from 'preact';
import { goTo, propose } from './actions.js';
import { personOf, state } from './state.js';
import { Timestamp } from './times.js';

type Rule = readonly [pattern: RegExp, build: (...groups: string[]) => ComponentChild];

const JUMP_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/;

const chatName = (id: string): string => `#${state.directory.chats.find((it) => it.id === id)?.name ?? 'elsewhere'}`;
const roleName = (id: string): string => state.directory.roles.find((it) => it.id === id)?.name ?? 'unknown-role';

const button = (className: string, onClick: (event: MouseEvent) => void, label: ComponentChild): VNode => (
  <button type="button" class={className} onClick={onClick}>
    {label}
  </button>
);

/** A jump link stays on this page. Any other opens in a new tab. */
export function link(url: string, className: string, label?: ComponentChild): VNode {
  const [, chat, message] = JUMP_LINK.exec(url) ?? [];
  if (!chat)
    return (
      <a class={className} href={url} target="_blank" rel="noreferrer">
        {label ?? url}
      </a>
    );
  const jump = (): Promise<void> => goTo(chat, message);
  return label ? button(className, jump, label) : button('mention', jump, `${chatName(chat)}${message ? ' ›' : ''}`);
}

const reveal = ({ currentTarget }: MouseEvent): void => (currentTarget as Element).classList.add('shown');

// Some text fonts have their own glyphs for these, and would draw the black circle in white.
const STONE: Rule = [/([⚫⚪])/y, (circle) => <span class="emoji">{circle}</span>];

const INLINE: readonly Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/(``?)(?!`)(.+?)\1/sy, (_, code) => <code>{code}</code>],
  [/<@!?(\d+)>/y, (id) => <span class="mention">@{personOf(id).name}</span>],
  [/<@&(\d+)>/y, (id) => <span class="mention">@{roleName(id)}</span>],
  [/<#(\d+)>/y, (id) => button('mention', () => goTo(id), chatName(id))],
  [/<\/([^:<>\n]+):\d+>/y, (name) => button('mention', () => propose(`/${name} `), `/${name}`)],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y,
    (seconds, style = 'f') => <Timestamp ms={Number(seconds) * 1000} style={style} />,
  ],
  [/\[((?:\\.|[^\\[\]\n])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y, (label, url) => link(url, 'link', inline(label))],
  [/<(https?:\/\/[^\s<>]+)>/y, (url) => link(url, 'link')],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (url) => link(url, 'link')],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, (text) => <strong>{inline(text)}</strong>],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, (text) => <u>{inline(text)}</u>],
  [/\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<=\S)\*(?!\*)/sy, (text) => <em>{inline(text)}</em>],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, (text) => <em>{inline(text)}</em>],
  [/~~((?:\\.|[^\\])+?)~~/sy, (text) => <s>{inline(text)}</s>],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, (text) => button('spoiler', reveal, inline(text))],
  STONE,
];

const listItems = (lines: string, marker: RegExp): VNode[] =>
  lines
    .trimEnd()
    .split('\n')
    .map((line) => <li>{inline(line.replace(marker, ''))}</li>);

const BLOCKS: readonly Rule[] = [
  [/```(?:[\w+-]*\n)?(.+?)\n?```\n?/sy, (code) => <pre>{code}</pre>],
  [/^(#{1,3}) +(.+)\n?/my, (marks, text) => <div class={`heading level-${marks.length}`}>{inline(text)}</div>],
  [/^-# +(.+)\n?/my, (text) => <div class="subtext">{inline(text)}</div>],
  [/^>>> (.+)/msy, (text) => <blockquote>{inline(text)}</blockquote>],
  [/((?:^> .*\n?)+)/my, (lines) => <blockquote>{inline(lines.replace(/^> /gm, '').trimEnd())}</blockquote>],
  [/((?:^ *[-*] +.+\n?)+)/my, (lines) => <ul>{listItems(lines, /^ *[-*] +/)}</ul>],
  [/((?:^\d+\. +.+\n?)+)/my, (lines) => <ol start={Number.parseInt(lines, 10)}>{listItems(lines, /^\d+\. +/)}</ol>],
];

function parse(text: string, rules: readonly Rule[]): ComponentChild[] {
  const nodes: ComponentChild[] = [];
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
  return [...nodes, text.slice(plainFrom)].filter(Boolean);
}

function inline(text: string): ComponentChild[] {
  return parse(text, INLINE);
}

/** A button's label, which takes no formatting. */
export function plain(text: string): VNode {
  return <span>{parse(text, [STONE])}</span>;
}

export function markdown(text: string, className = ''): VNode {
  return <div class={`markdown ${className}`}>{parse(text, [...BLOCKS, ...INLINE])}</div>;
}
