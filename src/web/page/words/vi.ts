export { board, buttons, live, names, referee, result, rulings } from '../../../i18n/vi/index.js';
