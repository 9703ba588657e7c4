export { analysis } from '../../../i18n/zh-CN/analysis.js';
export { even } from '../../../i18n/zh-CN/even.js';
export { board, buttons, games, opening, passing, resigning, result, series } from '../../../i18n/zh-CN/game.js';
export { live } from '../../../i18n/zh-CN/live.js';
export { names } from '../../../i18n/zh-CN/names.js';
export { rulings } from '../../../i18n/zh-CN/people.js';
export { referee } from '../../../i18n/zh-CN/referee.js';
export { shapes } from '../../../i18n/zh-CN/shapes.js';
