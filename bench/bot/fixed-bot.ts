// The yardstick: a plain discord.js bot that answers /move with the same picture every time, and stores nothing.
import { renderPng, viewOf } from '../../src/render/index.js';
import { DEFAULT_SIZE, positionOf } from '../../src/rules/index.js';
import { newGame, STONES } from '../games.js';
import { answerMoves } from './plain-client.js';

/** As large as ours is in the middle of a game. */
const picture = renderPng(viewOf(positionOf('freestyle', DEFAULT_SIZE, newGame().slice(0, STONES / 2))));

await answerMoves((move) => move.reply({ content: 'A board', files: [{ attachment: picture, name: 'board.png' }] }));
