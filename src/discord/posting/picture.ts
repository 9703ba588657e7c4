import { codeBlock } from 'discord.js';
import { endsOf } from '../../i18n/describe-rules.js';
import type { Catalogue } from '../../i18n/index.js';
import { type BoardView, renderPng, renderText, type ViewOptions, viewOf } from '../../render/index.js';
import { barredPoints, type Game, pointName } from '../../rules/index.js';
import { lines, type Message, small } from './message.js';

/** The position, with what the stage forbids and offers. */
export function viewOfGame({ position, stage }: Game, options: ViewOptions): BoardView {
  return {
    ...viewOf(position, options),
    barred: barredPoints(position).map(({ point }) => point),
    area: (stage?.kind === 'place' && stage.area) || undefined,
    offered: stage && 'offered' in stage ? stage.offered : undefined,
  };
}

function altText({ board }: Catalogue, { size, stones, lastMove, winningLine }: BoardView): string {
  const text = board.altText(size, stones.length, lastMove ? pointName(lastMove) : null);
  return winningLine ? `${text} ${board.altLine(...endsOf(winningLine))}` : text;
}

/** Adds a board to a message: as an image, or as text where files are not allowed. */
export function withPicture(
  message: Message,
  view: BoardView,
  { words, canAttach }: { words: Catalogue; canAttach: boolean },
): Message {
  if (canAttach)
    return {
      ...message,
      file: { name: 'board.png', data: renderPng(view), contentType: 'image/png', description: altText(words, view) },
    };
  return { ...message, content: lines(message.content, codeBlock(renderText(view)), small(words.board.noAttachments)) };
}
