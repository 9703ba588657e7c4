// File by file: a language's index would bring every command and refusal of chat into the page.
export { analysis } from '../../../i18n/en/analysis.js';
export { even } from '../../../i18n/en/even.js';
export { board, buttons, games, opening, passing, resigning, result, series } from '../../../i18n/en/game.js';
export { live } from '../../../i18n/en/live.js';
export { names } from '../../../i18n/en/names.js';
export { rulings } from '../../../i18n/en/people.js';
export { referee } from '../../../i18n/en/referee.js';
export { shapes } from '../../../i18n/en/shapes.js';
