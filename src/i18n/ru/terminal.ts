import { counted } from './plurals.js';

const upToCharacters = (most: number): string => counted(most, 'символа', 'символов', 'символов');

export const terminal = {
  title: 'Гомоку',
  tagline: 'Пять в ряд',
  goodbye: 'Спасибо за игру.',
  menu: { resume: 'Продолжить партию', play: 'Играть', settings: 'Настройки', rules: 'Правила', quit: 'Выход' },
  howToPlay:
    'Двое игроков по очереди ставят камни, начинают чёрные. Побеждает тот, кто первым построит пять в ряд по горизонтали, вертикали или диагонали. Заполненная доска — ничья. Пункт задаётся латинской буквой столбца и номером строки, например H8.',

  player: (number: number): string => `Игрок ${number}`,
  settings: {
    rule: 'Правила',
    opening: 'Дебют',
    size: 'Размер доски',
    opponent: 'Соперник',
    color: 'Цвет игрока 1',
    name1: 'Имя игрока 1',
    name2: 'Имя игрока 2',
  },
  person: 'Другой человек',
  about: {
    size: 'В рэндзю играют на 15×15. Для дебютов Pro нужен нечётный размер от 9.',
    opponent: 'Человек за этой же клавиатурой или компьютер одного из шести уровней.',
    color: 'Начинают чёрные. В некоторых дебютах затем можно поменяться цветом.',
    name: (most: number): string => `До ${upToCharacters(most)}. Оставьте пустым, чтобы играть без имени.`,
  },
  adjusted: (variant: string): string => `Вместе с этой изменились и другие настройки: ${variant}.`,
  nextGame: 'Изменения действуют со следующей партии.',
  notAValue: (values: string): string => `Возможные значения этой настройки: ${values}.`,
  badName: {
    long: (most: number): string => `Имя слишком длинное. Можно до ${upToCharacters(most)}.`,
    control: 'В имени не может быть управляющих символов.',
    same: 'Имена игроков не должны совпадать.',
  },

  did: {
    play: (who: string, points: string): string => `${who} ставит ${points}.`,
    pass: (who: string): string => `${who} пасует.`,
    choose: (who: string, choice: string): string => `${who} выбирает: ${choice}.`,
    count: (who: string, count: number): string => `${who} называет число пятых ходов: ${count}.`,
    offer: (who: string, points: string): string => `${who} предлагает ${points}.`,
    keep: (who: string, point: string): string => `${who} оставляет ${point}.`,
  },
  undone: (moves: string): string => `Взято назад: ${moves}.`,
  nothingToUndo: 'Возвращать нечего.',
  wins: (who: string, color: string): string => `Побеждает ${who} (${color})!`,
  playAgain: 'Ещё партию? (y/n)',
  prompt: 'Ход:',
  marks: {
    last: 'последний ход',
    winning: 'победный ряд',
    barred: 'фол',
    offered: 'предложен',
    shaded: 'сейчас нельзя',
  },

  keyNames: { arrows: 'Стрелки', space: 'Пробел' },
  keys: {
    move: 'двигать курсор',
    place: 'ставить камень',
    type: 'ввести пункт',
    select: 'выбрать',
    confirm: 'принять',
    change: 'менять',
    edit: 'править',
    cancel: 'отмена',
    scroll: 'листать',
    undo: 'вернуть ход',
    pass: 'пас',
    rules: 'правила',
    again: 'ещё партия',
    menu: 'меню',
    back: 'назад',
    quit: 'выход',
  },

  lines: {
    start: (example: string): string => `Введите номер из меню или первый ход, например ${example}.`,
    help: (example: string): string =>
      `Введите пункт, например ${example}, или команду: undo, pass, board, new, settings, rules, help, quit.`,
    howToSet: 'Чтобы изменить настройку, введите её слово и значение, например: size 9',
    answers: (words: string): string => `Введите один из вариантов: ${words}.`,
    running: 'Партия уже идёт. Чтобы начать другую, введите new.',
  },
};
