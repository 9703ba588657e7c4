export { analysis } from '../../../i18n/ko/analysis.js';
export { even } from '../../../i18n/ko/even.js';
export { board, buttons, games, opening, passing, resigning, result, series } from '../../../i18n/ko/game.js';
export { live } from '../../../i18n/ko/live.js';
export { names } from '../../../i18n/ko/names.js';
export { rulings } from '../../../i18n/ko/people.js';
export { referee } from '../../../i18n/ko/referee.js';
export { shapes } from '../../../i18n/ko/shapes.js';
