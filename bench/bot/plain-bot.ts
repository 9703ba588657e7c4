// discord.js and nothing else. It answers /move with a picture that it did not draw.
import { readFileSync } from 'node:fs';
import { answerMoves } from './plain-client.js';

const picture = readFileSync(new URL('../../../docs/board.png', import.meta.url));

await answerMoves((move) => move.reply({ content: 'A board', files: [{ attachment: picture, name: 'board.png' }] }));
