import { names } from './names.js';
import { counted, moves } from './plurals.js';

export const records = {
  tooBig: (megabytes: number): string => `Здесь больше ${megabytes} МБ — слишком много для записи партии.`,
  tooDeep: (most: number): string => `Глубина вложенности вариантов больше ${most}.`,
  tooManyGames: (most: number): string =>
    `Здесь больше ${counted(most, 'партии', 'партий', 'партий')}. Разделите запись на файлы поменьше.`,
  empty: 'Запись пуста.',
  notARecord:
    'Партия не найдена. Я читаю списки ходов (h8 i9 j10), ссылки с ходами, SGF, psq, текст PlayOK, C5, RenLib .lib и Yixin .sav или .pos.',
  otherFormat: {
    picture: 'Это картинка, а не запись партии. Пришлите SGF или список ходов.',
    document: 'Это документ, а не запись партии. Вставьте ходы или сохраните его как обычный текст.',
    archive: 'Это архив. Распакуйте его и пришлите одну запись.',
    binary: 'Это двоичный файл неизвестного формата. Экспортируйте партию из программы в SGF.',
    rec: 'Это файл Piskvork .rec, в нём не указана доска. Откройте его в Piskvork и сохраните как psq.',
    rif: 'Это база RenjuNet .rif, а её условия запрещают использование в онлайн-системах. Пришлите свою партию в SGF или списком ходов.',
  },
  linkWithoutMoves: 'В ссылке нет ходов, а ссылки я не открываю. Вставьте ходы или сохраните партию и пришлите файл.',
  damaged: {
    renlib: 'Библиотека RenLib обрывается или повреждена. Откройте её в RenLib и сохраните заново.',
    sav: 'В файле Yixin .sav не столько ходов, сколько указано. Сохраните его заново.',
    link: 'Ссылка обрывается или повреждена. Скопируйте её целиком.',
  },
  cutOff: 'SGF обрывается: одна из скобок не закрыта.',
  badSize: (size: string, least: number, most: number): string =>
    `Указан размер «${size}», а доска должна быть квадратной, от ${least}x${least} до ${most}x${most}.`,
  ruleSize: (rule: string, needs: number, size: number): string =>
    `По правилам «${rule}» играют на доске ${needs}x${needs}, а здесь ${size}x${size}. Выберите другие правила.`,
  setupStones: 'В записи камни расставлены или сняты так, как не получится ни при каком порядке ходов.',
  sideToMove: (color: string, rule: string): string =>
    `${color} могут ходить в этой позиции только после паса, а в правилах «${rule}» паса нет. Выберите рэндзю или омок.`,
  unreadableMove: (number: number, text: string): string =>
    `Не удалось прочитать ход ${number}: «${text}» — не пункт вида H8.`,
  outOfTurn: (number: number, color: string): string => `${color} делают ход ${number} вне очереди.`,
  illegalMove: (number: number, move: string, cause: string): string => `Ход ${number} (${move}) невозможен: ${cause}.`,
  taken: 'этот пункт занят',
  offBoard: (size: number): string => `он за пределами доски ${size}x${size}. Укажите размер, если в записи его нет`,
  gameOver: (rule: string): string =>
    `по правилам «${rule}» партия уже закончилась. Укажите правила, если играли по другим`,
  barred: (kind: string, rule: string): string => `по правилам «${rule}» ${kind} — это фол`,
  noPassing: (rule: string): string => `в правилах «${rule}» паса нет. Укажите правила, если играли по другим`,
  earlyPass: 'пасовать нельзя, пока на доске нет трёх камней',
  inGame: (game: number, fault: string): string => `Партия ${game}: ${fault}`,
  cannotHoldPass: (format: string, number: number): string =>
    `Ход ${number} — пас, а ${format} пасов не поддерживает. Выберите SGF или список ходов.`,
  illegalLeftOut: (count: number): string => `Из вариантов убраны невозможные ходы и ходы после них: ${count}.`,
  excessLeftOut: (count: number, most: number): string =>
    `В партии помещается не больше ${most} ходов, поэтому из вариантов убрано ходов: ${count}.`,
  declaredWin: {
    resign: (color: string): string => `${color} победили, как сказано в записи: соперник сдался.`,
    timeout: (color: string): string => `${color} победили, как сказано в записи: у соперника вышло время.`,
    forfeit: (color: string): string => `${color} победили, как сказано в записи: сопернику засчитано поражение.`,
    unstated: (color: string): string => `${color} победили, как сказано в записи.`,
  },
  declaredDraw: 'По записи партия закончилась вничью.',
  namesOmitted: (colors: string): string => `В файле нет имени игрока: ${colors}.`,
  setupFive: 'Среди расставленных в записи камней уже есть пятёрка.',
  answerKey:
    'Эти пункты похожи на ответы к задачам, а не на партию с пустой доски. Если это партия, поставьте перед ходами «Moves:».',
  tooMuchToRead: 'На чтение этой записи уходит слишком много времени или памяти. Разделите её на файлы поменьше.',
  busyReading: 'Я читаю другие большие файлы. Повторите через минуту.',
  unreadText: (text: string): string =>
    `Не могу прочитать «${text}», а там могут быть камни, и партия получится неверной. Сохраните её заново как обычный SGF или пришлите ходы.`,
  cannotHoldSetup: (format: string): string =>
    `Партия начинается с расставленных камней, а этот формат (${format}) их не сохраняет. Выберите SGF или список ходов.`,
  ruleAssumed: (rule: string): string => `В записи не указаны правила, поэтому приняты такие: ${rule}.`,
  notesLeftOut: (count: number): string => `Не хватило места для комментариев и пометок, позиций без них: ${count}.`,
  passedOver: (text: string): string => `Фрагмент «${text}» не читается и пропущен. Проверьте, все ли камни на месте.`,
  onlySgfNotes: 'Комментарии и пометки сохраняет только SGF.',
  onlySgfSetup: 'Здесь расставленные камни считаются ходами. SGF их различает.',
  noResultIn: (format: string): string =>
    `Исход решился не на доске, поэтому этот формат (${format}) его не сохраняет.`,
  copyTerms:
    'Копируйте строку в фигурных скобках вместе с ходами: в ней правила, размер и результат, которых в самих ходах нет.',
  setPosition: (color: string): string => `Заданная позиция. Ход: ${color}.`,
  notes: (count: number): string => `Позиций с комментариями или пометками: ${count}`,

  ...names.colors,
  ...names.rules,
  overline: 'длинный ряд',
  'double-four': 'вилка 4×4',
  'double-three': 'вилка 3×3',
  psq: 'файл psq',
  gomocalc: 'ссылка Gomocalc',

  standardInput: 'стандартный ввод',
  noSuchFile: 'Нет такого файла или папки.',
  isFolder: 'Это папка, а не файл.',
  noPermission: 'Отказано в доступе.',
  gameOfFile: (file: string, game: number): string => `${file}, партия ${game}`,
  summary: (rule: string, size: number, count: number): string => `${rule}, ${size}x${size}, ${moves(count)}`,
  player: (color: string, name: string): string => `${color}: ${name}`,
  moves: (list: string): string => `Ходы: ${list}`,
  variations: (count: number): string => `Ходов в вариантах: ${count}`,
  winsByFive: (color: string, from: string, to: string): string => `${color} побеждают: ряд от ${from} до ${to}.`,
  winsByBar: (color: string, point: string, kind: string): string => `${color} побеждают: ${point} — фол, ${kind}.`,
  drawByFullBoard: 'Ничья: доска заполнена.',
  drawByPasses: 'Ничья: оба игрока спасовали.',
  toMove: (color: string): string => `${color} ходят.`,
  barredPoint: (point: string, kind: string): string => `${point} — фол: ${kind}.`,
  imageWritten: (file: string): string => `Картинка сохранена: ${file}`,
};
