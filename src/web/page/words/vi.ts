export { analysis } from '../../../i18n/vi/analysis.js';
export { even } from '../../../i18n/vi/even.js';
export { board, buttons, games, opening, passing, resigning, result, series } from '../../../i18n/vi/game.js';
export { live } from '../../../i18n/vi/live.js';
export { names } from '../../../i18n/vi/names.js';
export { rulings } from '../../../i18n/vi/people.js';
export { referee } from '../../../i18n/vi/referee.js';
export { shapes } from '../../../i18n/vi/shapes.js';
