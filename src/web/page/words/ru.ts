export { analysis } from '../../../i18n/ru/analysis.js';
export { even } from '../../../i18n/ru/even.js';
export { board, buttons, games, opening, passing, resigning, result, series } from '../../../i18n/ru/game.js';
export { live } from '../../../i18n/ru/live.js';
export { names } from '../../../i18n/ru/names.js';
export { rulings } from '../../../i18n/ru/people.js';
export { referee } from '../../../i18n/ru/referee.js';
export { shapes } from '../../../i18n/ru/shapes.js';
