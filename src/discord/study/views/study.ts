import { type Study, winnerOf } from '../../../app/study/studies.js';
import { describeAct, describeVariant, endsOf } from '../../../i18n/describe-rules.js';
import type { Catalogue } from '../../../i18n/index.js';
import { gameIn } from '../../../match/index.js';
import { type BoardView, type ViewOptions, viewOf } from '../../../render/index.js';
import { COLORS, type Color, type Move, otherColor, pointName, positionOf, seatOfColor } from '../../../rules/index.js';
import type { Call } from '../../interactions/call.js';
import { nameAt } from '../../play/views/scene.js';
import { code, dotted, lines, type Message, verbatim } from '../../posting/message.js';
import { withPicture } from '../../posting/picture.js';

function playerOf(words: Catalogue, { stored, players }: Study, color: Color): string | undefined {
  if (stored) return nameAt({ stored, words, profiles: [] }, seatOfColor(gameIn(stored.match), color));
  return players[color] && verbatim(players[color]);
}

/** Which game it is, and who played. */
export function headingOf(words: Catalogue, study: Study): string {
  const { stored, rule, size } = study;
  const players = COLORS.map((color) => {
    const player = playerOf(words, study, color);
    return player && `${words.names.colors[color]} ${player}`;
  });
  return lines(
    dotted(
      stored ? words.board.game(code(stored.id)) : words.study.replay.imported,
      describeVariant(words, stored?.match.terms.variant ?? { rule, size, opening: 'free' }),
    ),
    dotted(...players),
  );
}

export function endingOf(words: Catalogue, study: Study): string | null {
  const { records, names } = words;
  const { result } = study;
  const by = study.stored?.match.outcome?.by;
  const winner = winnerOf(study);
  if (winner && (by === 'resignation' || by === 'time' || by === 'absence')) {
    return words.result[by](names.colors[winner], names.colors[otherColor(winner)]);
  }
  if (by === 'annulled') return words.rulings.annulled;
  if (by === 'ruling') return winner ? words.rulings.win(names.colors[winner]) : words.rulings.draw;
  if (by === 'agreement' || by === 'aborted' || by === 'expired') return words.result[by];
  if (result?.by === 'five') return records.winsByFive(names.colors[result.winner], ...endsOf(result.line));
  if (result?.by === 'barred') {
    return records.winsByBar(names.colors[result.winner], pointName(result.bar.point), records[result.bar.kind]);
  }
  return result && (result.by === 'passes' ? records.drawByPasses : records.drawByFullBoard);
}

/** The game's board with these moves on it, in the caller's theme. */
export function viewAfter(
  { profile }: Call,
  { rule, size }: Study,
  moves: readonly Move[],
  options: ViewOptions,
): BoardView {
  return viewOf(positionOf(rule, size, moves), { ...options, theme: profile.settings.theme ?? undefined });
}

export function withBoard({ words, place }: Call, message: Message, view: BoardView): Message {
  return withPicture(message, view, { words, canAttach: place.canAttach });
}

/** Numbered as the stones are, for those who cannot see the picture. */
export const describeLine = (words: Catalogue, line: readonly Move[]): string =>
  words.names.list(line.map((move, index) => `${index + 1}\u00a0${describeAct(words, move)}`));
