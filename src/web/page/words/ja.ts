export { analysis } from '../../../i18n/ja/analysis.js';
export { even } from '../../../i18n/ja/even.js';
export { board, buttons, games, opening, passing, resigning, result, series } from '../../../i18n/ja/game.js';
export { live } from '../../../i18n/ja/live.js';
export { names } from '../../../i18n/ja/names.js';
export { rulings } from '../../../i18n/ja/people.js';
export { referee } from '../../../i18n/ja/referee.js';
export { shapes } from '../../../i18n/ja/shapes.js';
