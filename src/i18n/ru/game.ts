import { stones } from './plurals.js';

export const buttons = {
  accept: 'Принять',
  decline: 'Отклонить',
  cancel: 'Отмена',
  back: 'Назад',
  undo: 'Вернуть ход',
  draw: 'Ничья',
  resign: 'Сдаться',
  confirmResign: 'Да, сдаюсь',
  keepPlaying: 'Играть дальше',
  hint: 'Подсказка',
  rematch: 'Реванш',
  refresh: 'Обновить',
  resume: 'Продолжить',
  replace: 'Заменить',
  concede: 'Признать поражение',
  computerInstead: 'Сыграть с компьютером',
  previous: 'Назад',
  next: 'Далее',
  play: (point: string): string => `Сыграть ${point}`,
  pad: 'Панель',
  columns: 'Столбцы',
  postMine: 'Всё равно создать свой',
  nextGame: 'Следующая партия',
  more: 'Ещё',
  playAll: 'Сыграть всё',
};

export const challenge = {
  toPerson: (challenger: string, opponent: string): string =>
    `${opponent}, ${challenger} вызывает вас на партию в гомоку!`,
  toAnyone: (challenger: string): string => `${challenger} вызывает любого желающего на партию в гомоку!`,
  rematch: (challenger: string, opponent: string): string => `${opponent}, ${challenger} предлагает вам реванш!`,
  seatsDrawn: 'Кто начинает, решит жребий.',
  opens: (who: string): string => `${who} начинает чёрными.`,
  takerOpens: 'Кто примет вызов, тот начинает чёрными.',
  dunce:
    '🧢 **Партия на фант.** У проигравшего будет 60 секунд, чтобы по-доброму признать поражение, иначе он сутки носит шутовской колпак в моих сообщениях. Принимая вызов, вы на это соглашаетесь.',
  noReminders:
    'Здесь я могу только отвечать, поэтому напоминаний не будет, а о поражении по времени я, возможно, сообщу лишь тогда, когда ко мне здесь снова обратятся.',
  lapses: (when: string): string => `Вызов истечёт ${when}.`,
  accepted: (accepter: string, challenger: string): string => `${challenger}, ${accepter} принимает ваш вызов.`,
  declined: (decliner: string, challenger: string): string => `${challenger}, ${decliner} отклоняет ваш вызов.`,
  cancelled: (challenger: string): string => `${challenger} отменяет вызов.`,
  lapsed: (challenger: string): string => `${challenger}, ваш вызов истёк без ответа.`,
  waiting: (who: string, terms: string): string =>
    `${who} уже ждёт здесь соперника на тех же условиях: ${terms}. Принять этот вызов?`,
  versusComputer: (who: string, computer: string): string => `Играют ${who} и ${computer}.`,
  noThread: 'Здесь я не могу создать ветку, поэтому партия пройдёт прямо тут.',
  holdsBlack: (who: string): string => `${who} играет чёрными.`,
  takerHoldsBlack: 'Кто примет вызов, играет чёрными.',
  startsHere: (color: string): string => `Партия начнётся с этой позиции. Ходят: ${color}.`,
};

export const board = {
  game: (id: string): string => `Партия ${id}`,
  opening: (name: string): string => `дебют ${name}`,
  rated: 'на рейтинг',
  penalty: 'на фант',
  move: (number: number): string => `ход ${number}`,
  lastMove: (move: string): string => `Последний ход: **${move}**`,
  moves: (list: string): string => `Ходы: ${list}`,
  offered: (points: string): string => `Предложены: ${points}`,
  deadline: (when: string): string => `время истечёт ${when}`,
  thinking: 'Компьютер думает…',
  howToMove: (example: string): string => `Нажмите на столбец, затем на пункт. Или введите \`/move ${example}\`.`,
  howToAnswer: (example: string): string => `Нажмите кнопку или введите \`/move ${example}\`.`,
  noAttachments: 'Дайте мне здесь право **Прикреплять файлы**, и доска будет картинкой.',
  altText: (size: number, count: number, last: string | null): string =>
    `Доска для гомоку ${size} на ${size}, на ней ${stones(count)}.${last ? ` Последний ход — ${last}.` : ''}`,
  altLine: (from: string, to: string): string => `Победный ряд идёт от ${from} до ${to}.`,
  elsewhere: (channel: string): string => `Эта партия идёт здесь: ${channel}.`,
  cursor: (point: string): string => `Ваш камень встанет на **${point}**. Сдвиньте его стрелками или сделайте ход.`,
  resignQuestion: (id: string): string => `Сдать партию ${id}?`,
  reminder: (who: string, id: string, when: string, link: string): string =>
    `⏰ ${who}, ваш ход в партии ${id}. Время истечёт ${when}. ${link}`,
  turnOf: (who: string): string => `Ход: ${who}`,
  setPosition: (moves: number): string => `с заданной позиции после хода ${moves}`,
  howToPad: (example: string): string => `Нажмите на пункт или введите \`/move ${example}\`. Стрелки сдвигают панель.`,
};

// A winner may be a person or a colour, which is plural, so these have no verb to agree with one.
export const result = {
  five: (winner: string, from: string, to: string): string => `${winner} — победа! Пять в ряд, от ${from} до ${to}.`,
  resignation: (winner: string, loser: string): string => `${winner} — победа. ${loser} — партия сдана.`,
  time: (winner: string, loser: string): string => `${winner} — победа по времени. ${loser} — время истекло.`,
  absence: (winner: string, loser: string): string => `${winner} — победа. ${loser} — неявка.`,
  'full-board': 'Ничья: доска заполнена.',
  passes: 'Ничья: оба игрока спасовали.',
  agreement: 'Ничья по соглашению.',
  aborted: 'Партия прервана без результата.',
  expired: 'Срок партии истёк, результата нет.',
  unplayedTime: (who: string): string => `Время игрока ${who} истекло до первого хода.`,
  unplayedLeft: (who: string): string => `${who} выходит из партии до своего первого хода.`,
  idle: 'Семь дней не было ходов.',
  forfeit: (winner: string): string => `${winner} побеждает: соперник выбыл из турнира.`,
  'double-forfeit': 'По решению организатора обоим засчитано поражение. Очков не получает никто.',
  deadline: 'Срок лиги истёк до конца этой партии. Результата у неё нет.',
};

export const offers = {
  undo: (asker: string, other: string, moves: string): string => `${other}, ${asker} просит взять назад: ${moves}.`,
  draw: (asker: string, other: string): string => `${other}, ${asker} предлагает ничью.`,
  lapses: (id: string): string => `Партия ${id}. Предложение действует до следующего хода.`,
  sent: 'Предложение отправлено.',
  accepted: {
    undo: (who: string): string => `${who} разрешает вернуть ход.`,
    draw: (who: string): string => `${who} соглашается на ничью.`,
  },
  declined: {
    undo: (who: string): string => `${who} не разрешает вернуть ход.`,
    draw: (who: string): string => `${who} отклоняет предложение. Партия продолжается.`,
  },
};

export const penalty = {
  owed: (loser: string): string =>
    `${loser}, это была партия на фант. Как только вы снова ко мне обратитесь, у вас будет 60 секунд, чтобы красиво признать поражение, иначе — шутовской колпак на сутки.`,
  started: (id: string, when: string): string =>
    `Вы проиграли партию на фант ${id}. Красиво признайте поражение, иначе ${when} получите шутовской колпак.`,
  title: 'Красиво признайте поражение',
  label: 'Ваши слова увидят все в канале',
  example: 'Отличная игра! Вот это был сюрприз.',
  conceded: (loser: string, words: string): string => `${loser} признаёт поражение и обходится без колпака: ${words}`,
};

export const computer = {
  existing: (id: string): string =>
    `В этом канале у вас уже идёт партия ${id} с компьютером. Продолжить её или заменить новой? Замена не считается поражением.`,
  hint: (move: string, why: string): string => `💡 **${move}**: ${why}`,
  why: {
    five: 'это пять в ряд и победа.',
    'block-five': 'компьютер грозит поставить там пятёрку.',
    'forced-win': 'отсюда начинается серия угроз с форсированным выигрышем.',
    'stop-threat': 'компьютер готовит решающую атаку, и лучшей защиты я не вижу.',
    build: 'этот ход усиливает ваши ряды и сдерживает ряды компьютера.',
    opening: 'это надёжное решение на этом шаге дебюта.',
  },
};

export const games = {
  which: 'О какой партии речь?',
  awaitingYou: 'ваш ход',
  awaiting: (who: string): string => `ход: ${who}`,
  versus: (first: string, second: string): string => `${first} — ${second}`,
  wonBy: (who: string): string => `победа: ${who}`,
  drawn: 'ничья',
  noResult: 'без результата',
  running: 'Текущие',
  others: 'Другие партии в этом канале',
  finished: 'Завершённые',
  none: 'Партий пока нет. Начните первую: `/challenge` или `/computer`.',
  page: (number: number): string => `Страница ${number}`,
  preview: (point: string, row: number, column: number): string => `${point} (строка ${row}, столбец ${column})`,
  perMove: (span: string): string => `${span} на каждый ход`,
  increment: (base: string, increment: string): string => `${base} каждому плюс ${increment} за ход`,
  challenges: 'Открытые вызовы',
  anyone: 'любой желающий',
  awaitingAnswer: 'ждёт вашего ответа',
  timePerMove: (span: string): string => `${span}/ход`,
};

export const settings = {
  title: 'Ваши настройки',
  language: (value: string): string => `Язык: ${value}`,
  automatic: 'Как в Discord',
  theme: (value: string): string => `Тема доски, когда ваш ход: ${value}`,
  confirm: (value: string): string => `Подтверждение ходов, выбранных кнопками: ${value}`,
  reminders: (value: string): string => `Упоминания и напоминания о ходе: ${value}`,
  challenges: (value: string): string => `Вызовы от других игроков: ${value}`,
  defaults: (terms: string): string => `Новые партии на этом сервере по умолчанию: ${terms}`,
  threadsOn: 'Для каждой новой партии создаётся отдельная ветка. Где я не могу её создать, партия идёт в канале.',
  threadsOff: 'Новые партии идут в том канале, где брошен вызов.',
  threadsForbidden:
    'В этом канале я не могу создать ветку: дайте мне права **Создать публичные ветки** и **Отправлять сообщения в ветках**.',
  picker: (value: string): string => `Кнопки для ходов: ${value}`,
  threats: (value: string): string => `Подсветка угроз в игре с компьютером: ${value}`,
  howTo: 'Измените настройку ниже или укажите её параметр в `/settings`.',
  switches: { confirm: 'Подтверждение', reminders: 'Напоминания', challenges: 'Вызовы', threats: 'Угрозы' },
};

export const opening = {
  chose: (who: string, choice: string): string => `${who} выбирает: ${choice}.`,
  named: (count: number): string => `Число пятых ходов: ${count}. Чёрные их предлагают, белые оставляют один.`,
  thenMoves: (color: 'black' | 'white'): string =>
    `После выбора цвета ходят ${color === 'black' ? 'чёрные' : 'белые'}.`,
  thenPlaces: (color: 'black' | 'white', where: string): string =>
    `После выбора цвета ${color === 'black' ? 'чёрные' : 'белые'} ставят камень ${where}.`,
  otherWays: {
    'add-two': 'Если добавить два камня, цвет выбирает тот, кто начинал.',
    'offer-ten': 'Если дать 10 пятых ходов, цвета не меняются, а белые оставляют один.',
  },
  thenNames: 'Вместе с 4-м ходом белые называют, сколько пятых ходов предложат чёрные.',
  thenChooses: (who: string, other?: 'add-two' | 'offer-ten'): string =>
    `После этого ${who} выбирает цвет${other ? { 'add-two': ' или добавляет два камня', 'offer-ten': ' или даёт 10 пятых ходов' }[other] : ''}.`,
  thenYouChoose: (other?: 'add-two' | 'offer-ten'): string =>
    `После этого вы выбираете цвет${other ? { 'add-two': ' или добавляете два камня', 'offer-ten': ' или даёте 10 пятых ходов' }[other] : ''}.`,
  task: {
    place: (color: 'black' | 'white', where: string): string =>
      `Поставьте ${color === 'black' ? 'чёрный' : 'белый'} камень ${where}`,
    choose: 'Ваш выбор',
    count: 'Сколько пятых ходов предложат чёрные?',
    offer: (next: number, total: number): string => `Предложите пятый ход: ${next} из ${total}`,
    keep: 'Оставьте один из пятых ходов чёрных',
  },
};

export const passing = {
  question: 'Пропустить ход?',
  mayDraw: 'Если соперник тоже спасует, будет ничья.',
  draws: 'Соперник только что спасовал, поэтому будет ничья.',
  confirm: 'Да, пас',
  passed: (who: string): string => `${who} пасует.`,
};

export const resigning = {
  loses: 'Вы проиграете эту партию.',
  aborts: 'Вы ещё не ходили, поэтому партия закончится без результата.',
  goesOn: 'Матч продолжится.',
  won: (who: string): string => `Матч закончится, и его выиграет ${who}.`,
  drawn: 'Матч закончится вничью.',
  stopped: 'Матч закончится без победителя.',
};

export const threats = {
  four: (color: string, stones: string): string => `${color}, четвёрка: ${stones}`,
  three: (color: string, stones: string): string => `${color}, открытая тройка: ${stones}`,
};

export const series = {
  length: (games: number): string => `матч, партий: ${games}`,
  game: (number: number, games: number): string => `Партия матча ${number} из ${games}`,
  score: (score: string): string => `Счёт: ${score}`,
  won: (who: string): string => `${who} выигрывает матч!`,
  drawn: 'Матч завершился вничью.',
  stopped: 'На этом матч окончен.',
  pause: (when: string): string => `Следующая партия начнётся ${when} или когда вы оба её запросите.`,
  ready: (who: string): string => `${who}: можно начинать.`,
  lastGame: (how: string): string => `Прошлая партия: ${how}`,
  byFive: (winner: string): string => `${winner} — пять в ряд.`,
  earlier: (score: string): string => `Прошлый матч: ${score}`,
};

export const briefs = {
  rules: {
    freestyle: 'побеждают пять или больше в ряд.',
    standard: 'побеждают ровно пять в ряд, шесть не считается.',
    renju: 'побеждают пять в ряд, но чёрным запрещены вилки 3×3, 4×4 и длинный ряд.',
    caro: 'побеждают ровно пять в ряд, если они не закрыты с обоих концов.',
    omok: 'побеждают ровно пять в ряд, вилка 3×3 запрещена обоим.',
  },
  openings: {
    pro: 'чёрные начинают в центре, а второй камень ставят вне центрального квадрата 5×5.',
    'long-pro': 'чёрные начинают в центре, а второй камень ставят вне центрального квадрата 7×7.',
    swap: 'один ставит три камня, другой выбирает цвет.',
    swap2: 'один ставит три камня, другой выбирает цвет или добавляет два и возвращает выбор.',
    'soosyrv-8':
      'цвет можно сменить после 3-го и 4-го ходов, затем чёрные предлагают до восьми пятых ходов, а белые оставляют один.',
    'taraguchi-10':
      'цвет можно сменить после каждого из первых пяти ходов, либо чёрные предлагают десять пятых ходов, а белые оставляют один.',
  },
  line: (name: string, brief: string): string => `${name}: ${brief}`,
};
