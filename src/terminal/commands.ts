import { isRefusal, parsePoint } from '../rules/index.js';
import { wordOf } from './setup.js';

export const MENU = ['play', 'settings', 'rules', 'quit'] as const;

/** No word here can be read as a point, since a point has a number in it. */
const WORDS = {
  play: ['play', 'start'],
  new: ['new', 'newgame', 'restart', 'again', 'playagain'],
  settings: ['settings', 'options'],
  rules: ['rules'],
  help: ['help'],
  menu: ['menu', 'back'],
  board: ['board'],
  undo: ['undo', 'u'],
  quit: ['quit', 'exit', 'q', 'esc'],
  yes: ['yes', 'y'],
  no: ['no', 'n'],
};
export type Command = keyof typeof WORDS;

export function commandIn(text: string, size: number): Command | undefined {
  if (text.trim() === '?') return 'help';
  if (text.trim() === '\x1b') return 'quit';
  const word = wordOf(text);
  // Where Q is a column, a forgotten row must not end the game.
  if (word === 'q' && !isRefusal(parsePoint('q1', size))) return undefined;
  return (Object.keys(WORDS) as Command[]).find((command) => WORDS[command].includes(word));
}
