export { analysis } from '../../../i18n/zh-TW/analysis.js';
export { even } from '../../../i18n/zh-TW/even.js';
export { board, buttons, games, opening, passing, resigning, result, series } from '../../../i18n/zh-TW/game.js';
export { live } from '../../../i18n/zh-TW/live.js';
export { names } from '../../../i18n/zh-TW/names.js';
export { rulings } from '../../../i18n/zh-TW/people.js';
export { referee } from '../../../i18n/zh-TW/referee.js';
export { shapes } from '../../../i18n/zh-TW/shapes.js';
