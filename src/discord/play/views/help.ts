import type { Catalogue } from '../../../i18n/index.js';
import { gameOf, OPENINGS, type Opening, RULES, type Rule, readActs } from '../../../rules/index.js';
import type { Call } from '../../interactions/call.js';
import type { Command } from '../../interactions/command.js';
import { runnableNames } from '../../interactions/define.js';
import { playButton } from '../../lobby/views/play-button.js';
import { menuRow } from '../../posting/menu.js';
import { code, lines, type Message, rowsOf, small } from '../../posting/message.js';
import { viewOfGame, withPicture } from '../../posting/picture.js';
import { firstPicking, withFrame } from './picker.js';

export const TOPICS = ['play', 'more', 'commands', 'clocks', 'study', 'clubs', ...RULES, ...OPENINGS] as const;
export type Topic = (typeof TOPICS)[number];

const isRule = (topic: Topic): topic is Rule => RULES.some((rule) => rule === topic);
const isOpening = (topic: Topic): topic is Opening => OPENINGS.some((opening) => opening === topic);

/** Real games, so that the referee itself draws their marks. */
export const EXAMPLES: Readonly<Record<'play' | 'more' | Rule | Opening, { rule: Rule; size: number; acts: string }>> =
  {
    play: { rule: 'freestyle', size: 9, acts: 'e5 e6 d4 f5 f6 d7 c3 b2 g7' },
    more: { rule: 'freestyle', size: 15, acts: 'h8 i9 j8 i8 i7 k9 j9' },
    freestyle: { rule: 'freestyle', size: 9, acts: 'b5 c4 c5 d6 d5 f4 f5 g6 g5 e3 e5' },
    standard: { rule: 'standard', size: 9, acts: 'b6 c3 c6 d3 d6 e3 f6 f3 g6 h8 e6 g3' },
    renju: {
      rule: 'renju',
      size: 15,
      acts: 'c11 a1 d11 c1 e12 m1 e13 o1 i10 a3 j10 o3 k10 a5 l11 o5 l12 a7 l13 o7 e4 h10 f4 l14 g4 b8 i4 n8 j4 h7',
    },
    caro: { rule: 'caro', size: 9, acts: 'c6 b6 d6 h6 e6 c3 f6 d3 b3 e3 g6 f3 e8 g3' },
    omok: { rule: 'omok', size: 9, acts: 'b8 c4 h2 d4 g8 e5 b2 e6 h6' },
    free: { rule: 'freestyle', size: 15, acts: 'h8 h9 i9 g7' },
    pro: { rule: 'freestyle', size: 15, acts: 'h8 i9' },
    'long-pro': { rule: 'freestyle', size: 15, acts: 'h8 i9' },
    swap: { rule: 'freestyle', size: 15, acts: 'h8 i9 k6' },
    swap2: { rule: 'freestyle', size: 15, acts: 'h8 i9 k6 add-two g9 j7' },
    'soosyrv-8': { rule: 'renju', size: 15, acts: 'h8 i9 j7 white h9 3 black g9 i7 j9' },
    'taraguchi-10': { rule: 'renju', size: 15, acts: 'h8 white i9 black j7 white' },
  };

export function topicTitle({ help, names }: Catalogue, topic: Topic): string {
  if (isRule(topic)) return help.ruleTopic(names.rules[topic]);
  return isOpening(topic) ? help.openingTopic(names.openings[topic]) : help[topic].title;
}

function topicText(words: Catalogue, topic: Topic, commands: readonly Command[]): string {
  const { help } = words;
  const commandLine = (command: Command): string =>
    [...runnableNames(command).map((name) => code(`/${name}`)), command.about(words)].join(' ');
  if (topic === 'commands') return lines(...commands.map(commandLine));
  if (!isRule(topic) && !isOpening(topic)) return help[topic].text;
  const { text, example } = isRule(topic) ? help.rules[topic] : help.openings[topic];
  return lines(text, help.tryIt(`/challenge ${isRule(topic) ? 'rule' : 'opening'}:${topic}`), small(example));
}

export function helpMessage(
  { words, profile }: Pick<Call, 'words' | 'profile'>,
  topic: Topic,
  commands: readonly Command[],
): Message {
  const options = TOPICS.map((value) => ({ value, label: topicTitle(words, value) }));
  const message = {
    content: lines(`## ${topicTitle(words, topic)}`, topicText(words, topic, commands)),
    rows: [menuRow(['help'], words.help.pick, options), ...rowsOf([playButton(words)])],
    // With a mention for each, the commands are more than a plain message holds.
    isV2: topic === 'commands',
  };
  if (topic !== 'play' && topic !== 'more' && !isRule(topic) && !isOpening(topic)) return message;

  const { rule, size, acts } = EXAMPLES[topic];
  const game = gameOf({ rule, size, opening: isOpening(topic) ? topic : 'free' }, readActs(acts));
  const view = viewOfGame(game, { numbers: !isRule(topic), theme: profile.settings.theme ?? undefined });
  return withPicture(message, topic === 'more' ? withFrame(view, firstPicking(game, 'pad')) : view, {
    words,
    canAttach: true,
  });
}
