import { counted, days } from './plurals.js';

export const tournaments = {
  numbered: (id: string): string => `Турнир ${id}`,
  which: 'О каком турнире речь?',
  formats: { swiss: 'Швейцарская система', 'round-robin': 'Круговая система' },
  stages: { 'sign-up': 'открыта запись', running: 'идёт', finished: 'завершён', cancelled: 'отменён' },
  phases: {
    running: 'Турнир идёт.',
    finished: 'Турнир завершён.',
    cancelled: 'Турнир отменён.',
  },
  statuses: { withdrawn: 'вне турнира', removed: 'дисквалификация' },
  verdicts: { win: 'Победа', loss: 'Поражение', draw: 'Ничья', 'double-forfeit': 'Техническое поражение обоим' },
  buttons: { join: 'Участвовать', leave: 'Выйти', start: 'Начать', standings: 'Таблица' },
  rounds: (count: number): string => counted(count, 'тур', 'тура', 'туров'),
  organisedBy: (who: string): string => `Организатор — ${who}.`,
  aboutMinutes: (count: number): string => `Турнир займёт примерно ${counted(count, 'минуту', 'минуты', 'минут')}.`,
  aboutHours: (count: number): string => `Турнир займёт примерно ${counted(count, 'час', 'часа', 'часов')}.`,
  aboutDays: (count: number): string => `Турнир займёт примерно ${days(count)}.`,
  players: (count: number, list: string): string => `Участники (${count}): ${list}`,
  andMore: (list: string, more: number): string => `${list} и ещё ${more}`,
  nobodyYet: 'Участников нет.',
  signUp: (least: number): string =>
    `Чтобы играть, нажмите «Участвовать». Организатор сможет начать, когда наберётся хотя бы ${counted(least, 'участник', 'участника', 'участников')}.`,
  lateEntry: 'Турнир уже идёт, но ещё можно записаться и играть со следующего тура.',
  showUp:
    'На первый ход даётся три минуты с момента, когда наступит ваша очередь, иначе — поражение. После двух неявок подряд вы выбываете.',
  noThreads: 'Я не могу создавать здесь ветки, поэтому все партии пройдут в этом канале.',
  joined: 'Вы записаны. Я упомяну вас, когда начнётся ваша первая партия.',
  joinedLate: 'Вы записаны и играете со следующего тура. Я упомяну вас, когда начнётся ваша партия.',
  left: 'Вы вышли из турнира.',
  withdrew:
    'Вы снялись с турнира и больше не участвуете в жеребьёвке. Если у вас идёт партия, доиграйте её или сдайтесь: `/resign`.',
  started: (who: string): string => `${who} начинает турнир.`,
  cancelled: (who: string): string => `${who} отменяет турнир.`,
  removed: (who: string, player: string): string => `${player} выбывает из турнира: так решает ${who}.`,
  absent: (player: string): string =>
    `${player} выбывает после двух неявок подряд. Пока впереди есть туры, можно вернуться: \`/tournament join\`.`,
  resultSet: {
    win: (who: string, round: number, player: string, opponent: string): string =>
      `${who} выставляет результат в туре ${round}: ${player} выигрывает, ${opponent} проигрывает.`,
    loss: (who: string, round: number, player: string, opponent: string): string =>
      `${who} выставляет результат в туре ${round}: ${player} проигрывает, ${opponent} выигрывает.`,
    draw: (who: string, round: number, player: string, opponent: string): string =>
      `${who} выставляет результат в туре ${round}: ${player} и ${opponent} — ничья.`,
    'double-forfeit': (who: string, round: number, player: string, opponent: string): string =>
      `${who} выставляет результат в туре ${round}: ${player} и ${opponent} получают по техническому поражению.`,
  },
  roundBegun: (round: number, rounds: number): string =>
    `**Начался тур ${round} из ${rounds}.** Партию начинает игрок, указанный в паре первым.`,
  roundContinued: (round: number): string => `Тур ${round}, продолжение:`,
  byes: {
    swiss: (player: string): string => `${player} остаётся без пары и получает очко.`,
    'round-robin': (player: string): string => `${player} в этом туре отдыхает.`,
  },
  forfeit: (winner: string, leaver: string): string => `${winner} получает очко: ${leaver} больше не участвует.`,
  underWay: (round: number, rounds: number): string => `Идёт тур ${round} из ${rounds}. Положение участников:`,
  nextRound: (round: number, rounds: number, when: string): string =>
    `Тур ${round} из ${rounds} начнётся ${when}. Положение участников:`,
  winner: (who: string): string => `${who} выигрывает турнир!`,
  winners: (list: string): string => `Первое место делят ${list}!`,
  noWinner: 'Турнир завершён без победителя.',
  legends: {
    swiss: 'Очки, в скобках — коэффициент Бухгольца',
    'round-robin': 'Очки, в скобках — коэффициент Бергера',
  },
};

export const commands = {
  tournament: {
    about: 'Провести турнир или сыграть в нём',
    create: 'Открыть запись на турнир в этом канале',
    join: 'Записаться на турнир',
    leave: 'Сняться с турнира',
    start: 'Начать первый тур (организатор или администратор)',
    standings: 'Показать турнирную таблицу',
    remove: 'Исключить игрока без права вернуться (организатор или администратор)',
    result: 'Выставить результат партии и завершить её, если она идёт (организатор или администратор)',
    cancel: 'Отменить турнир и прервать его текущие партии (организатор или администратор)',
    which: 'Какой турнир, если их несколько',
    name: 'Название турнира',
    format: 'Швейцарская (по умолчанию) сводит равных по очкам; в круговой каждый играет с каждым',
    rounds: 'Число туров в швейцарской системе (по умолчанию — по числу участников)',
    clock: 'Например, 5+3 (минуты каждому плюс секунды за ход) или 1d/move (по умолчанию 10+5)',
    rated: 'Учесть партии турнира в рейтинге этого сервера',
    removed: 'Кого исключить',
    judged: 'Один из двух игроков',
    verdict: 'Результат для этого игрока',
    round: 'Какой тур (по умолчанию — последняя партия игрока)',
  },
};

export const refusals = {
  'no-tournament': 'На этом сервере пока нет турниров. Откройте первый: `/tournament create`.',
  'no-such-tournament': 'На этом сервере нет турнира с таким ID или названием. Выберите турнир из предложенных.',
  'tournament-over': 'Этот турнир завершён. Откройте новый: `/tournament create`.',
  'tournament-full': 'Мест нет: в этом турнире уже 128 участников.',
  'already-entered': 'Вы уже записаны на этот турнир.',
  'not-entered': 'Вы не участвуете в этом турнире.',
  'entry-closed': 'В круговой турнир нельзя записаться после старта.',
  'last-round': 'Записываться поздно: начался последний тур.',
  'was-removed': 'Вас исключили из этого турнира, записаться снова нельзя.',
  'not-organiser': 'Это может сделать только организатор турнира или администратор сервера.',
  'own-rated-game':
    'Это завершило бы вашу рейтинговую партию. Сначала доиграйте её или обратитесь к администратору сервера.',
  'which-player': 'Укажите игрока в параметре `player`.',
  'which-result': 'Укажите в параметре `result`, чем партия закончилась для этого игрока.',
  'already-started': 'Этот турнир уже начался.',
  'too-few-players': 'Чтобы начать турнир, нужно хотя бы 3 участника.',
  'player-not-entered': 'Этот игрок не участвует в турнире.',
  'no-such-pairing': 'У этого игрока нет партии в этом туре.',
  'round-robin-rounds':
    'В круговом турнире каждый играет с каждым, так что число туров уже определено. Не указывайте `rounds`.',
  'cannot-announce':
    'Я не могу объявлять туры в этом канале. Дайте мне здесь права **Просмотр канала** и **Отправлять сообщения** или выберите другой канал.',
  'too-many-tournaments':
    'Вы уже проводите 5 турниров на этом сервере, а это предел. Сначала завершите или отмените один из них.',
};
