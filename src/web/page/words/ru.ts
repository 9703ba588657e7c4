export {
  board,
  buttons,
  games,
  live,
  names,
  opening,
  referee,
  result,
  rulings,
  series,
} from '../../../i18n/ru/index.js';
