import { userMention } from 'discord.js';
import { givenMark, type Study, winnerOf } from '../../../app/study/studies.js';
import { describeAct, describeVariant, endsOf } from '../../../i18n/describe-rules.js';
import type { Catalogue } from '../../../i18n/index.js';
import { describeDeclared } from '../../../i18n/record-refusals.js';
import { gameIn } from '../../../match/index.js';
import type { RecordResult } from '../../../records/index.js';
import { type BoardView, type Theme, type ViewOptions, viewOf } from '../../../render/index.js';
import { COLORS, type Color, type Move, otherColor, pointName, positionOf, seatOfColor } from '../../../rules/index.js';
import { titleAt } from '../../play/views/scene.js';
import { type Button, button, code, dotted, lines, small, type TapId, verbatim } from '../../posting/message.js';

/** Whom a message is for. */
export interface Audience {
  readonly words: Catalogue;
  readonly theme: Theme | undefined;
  /** For a public message, where a mention that pings nobody may not be readable. */
  readonly names?: ReadonlyMap<string, string>;
  /** False only where no interaction carries the message, and files are not allowed. */
  readonly canAttach: boolean;
}

type Played = Pick<Study, 'rule' | 'size' | 'stored' | 'players'>;

function playerOf({ words, names }: Audience, { stored, players }: Played, color: Color): string | undefined {
  if (!stored) return players[color] && verbatim(players[color]);
  const seat = seatOfColor(gameIn(stored.match), color);
  const name = names?.get(stored.match.players[seat] ?? '');
  return name ? verbatim(name) : titleAt({ stored, words }, seat);
}

/** Which game it is, and who played. `title` stands in for the id of a game that was not played here. */
export function headingOf(audience: Audience, study: Played, title = audience.words.study.replay.imported): string {
  const { words } = audience;
  const { stored, rule, size } = study;
  const players = COLORS.map((color) => {
    const player = playerOf(audience, study, color);
    return player && `${words.names.colors[color]} ${player}`;
  });
  return lines(
    dotted(
      stored ? words.board.game(code(stored.id)) : title,
      describeVariant(words, stored?.match.terms.variant ?? { rule, size, opening: 'free' }),
      givenMark(words, study),
    ),
    dotted(...players),
  );
}

export function endingOf(words: Catalogue, study: Study): string | null {
  const { names } = words;
  const { result, declared } = study;
  const by = study.stored?.match.outcome?.by;
  const winner = winnerOf(study);
  if (winner && (by === 'resignation' || by === 'time' || by === 'absence')) {
    return words.result[by](names.colors[winner], names.colors[otherColor(winner)]);
  }
  if (by === 'annulled') return words.rulings.annulled;
  if (by === 'ruling') return winner ? words.rulings.win(names.colors[winner]) : words.rulings.draw;
  if (by === 'agreement' || by === 'aborted' || by === 'expired') return words.result[by];
  return result ? describeResult(words, result) : declared ? describeDeclared(words.records, declared) : null;
}

export function describeResult({ records, names }: Catalogue, result: RecordResult): string {
  if (result.by === 'five') return records.winsByFive(names.colors[result.winner], ...endsOf(result.line));
  if (result.by === 'barred') {
    return records.winsByBar(names.colors[result.winner], pointName(result.bar.point), records[result.bar.kind]);
  }
  return result.by === 'passes' ? records.drawByPasses : records.drawByFullBoard;
}

/** The game's board with these moves on it, in the audience's theme. */
export function viewAfter(
  { theme }: Audience,
  { rule, size, setup }: Study,
  moves: readonly Move[],
  options: ViewOptions,
): BoardView {
  return viewOf(positionOf(rule, size, moves), { ...options, setup, theme });
}

export const shareButton = (words: Catalogue, id: TapId): Button => button(words.study.share.button, id);

export const analyseButton = (words: Catalogue, { key }: Study, shown: number): Button =>
  button(words.study.analysis.open, ['analyse', key, shown]);

export function sharedBy({ words, names }: Audience, userId: string): string {
  const name = names?.get(userId);
  return small(words.study.share.by(name ? `${verbatim(name)} (${userMention(userId)})` : userMention(userId)));
}

/** Numbered as the stones are, for those who cannot see the picture. */
export const describeLine = (words: Catalogue, line: readonly Move[]): string =>
  words.names.list(line.map((move, index) => `${index + 1}\u00a0${describeAct(words, move)}`));
