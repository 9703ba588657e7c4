import { counted, days } from './plurals.js';

export const tournaments = {
  numbered: (id: string): string => `Турнир ${id}`,
  which: 'О каком турнире речь?',
  formats: {
    swiss: 'Швейцарская система',
    'round-robin': 'Круговая система',
    knockout: 'На выбывание',
    league: 'Лига',
    arena: 'Арена',
  },
  stages: {
    'sign-up': 'открыта запись',
    running: 'идёт',
    finished: 'завершён',
    cancelled: 'отменён',
    paused: 'на паузе',
  },
  phases: {
    running: 'Турнир идёт.',
    finished: 'Турнир завершён.',
    cancelled: 'Турнир отменён.',
  },
  statuses: { withdrawn: 'вне турнира', removed: 'дисквалификация' },
  verdicts: { win: 'Победа', loss: 'Поражение', draw: 'Ничья', 'double-forfeit': 'Техническое поражение обоим' },
  buttons: {
    join: 'Участвовать',
    leave: 'Выйти',
    start: 'Начать',
    standings: 'Таблица',
    checkIn: 'Я здесь',
    cancel: 'Да, отменить',
    keep: 'Оставить',
  },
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
  fastLeague: 'В лиге все партии идут одновременно, а с таким быстрым контролем это трудно.',
  decider: 'При равном счёте играется одна решающая партия. Начинающий обязан выиграть: при ничьей проходит соперник.',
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
  absent: (player: string): string => `${player} выбывает после двух неявок подряд.`,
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
    point: (player: string): string => `${player} остаётся без пары и получает очко.`,
    rest: (player: string): string => `${player} в этом туре отдыхает.`,
    points: (player: string, points: number): string =>
      `${player} остаётся без пары и получает ${counted(points, 'очко', 'очка', 'очков')}.`,
    through: (player: string): string => `${player} проходит дальше без игры.`,
  },
  forfeit: (winner: string, leaver: string): string => `${winner} получает очко: ${leaver} больше не участвует.`,
  underWay: (round: number, rounds: number): string => `Идёт тур ${round} из ${rounds}. Положение участников:`,
  nextRound: (round: number, rounds: number, when: string): string =>
    `Тур ${round} из ${rounds} начнётся ${when}. Положение участников:`,
  winner: (who: string): string => `${who} выигрывает турнир!`,
  winners: (list: string): string => `Первое место делят ${list}!`,
  noWinner: 'Турнир завершён без победителя.',
  legends: {
    buchholz: 'Очки, затем меньше туров без пары, затем коэффициент Бухгольца (в скобках)',
    'sonneborn-berger': 'Очки, в скобках — коэффициент Бергера',
    none: 'По достигнутому кругу, с очками за партии',
  },
  notes: {
    struck: 'результаты не учтены',
    'no-game': 'без сыгранных партий',
    out: 'вне борьбы',
    bye: 'есть очко без пары',
    unopposed: 'победа без соперников',
  },
  every: {
    daily: 'каждый день',
    weekly: 'каждую неделю',
    monthly: 'каждый месяц',
  },
  repeats: (every: string, zone: string): string =>
    `Повторяется ${every} в то же время по поясу ${zone}, пока его не отменят.`,
  round: (number: number): string => `Тур ${number}`,
  seedNumber: (seed: number): string => `Номер ${seed}`,
  playerCount: (count: number): string => counted(count, 'участник', 'участника', 'участников'),
  gamesEach: (count: number): string => `по ${counted(count, 'партии', 'партии', 'партий')} в паре`,
  breakOf: (span: string): string => `перерыв ${span}`,
  noBreak: 'в лиге нет перерывов',
  lasts: (span: string): string =>
    `Турнир закончится через ${span} после начала. Недоигранные к этому сроку партии очков не дают.`,
  endsAt: (when: string): string => `Окончание: ${when}. Недоигранные к этому сроку партии очков не дают.`,
  tryLeague: 'С `format:league` все партии шли бы одновременно.',
  startsAt: (when: string, least: number): string =>
    `Чтобы играть, нажмите «Участвовать». Начало: ${when}, если участников будет не меньше ${least}.`,
  assumedUtc: 'Время начала прочитано как UTC, потому что `timezone` не указан.',
  mostPlayers: (most: number): string => `Число мест: ${most}.`,
  checkInFrom: (when: string): string =>
    `Подтверждение участия откроется: ${when}. Играют только те, кто его подтвердит.`,
  checkInOpen: 'Нажмите «Я здесь» до начала, иначе не попадёте в жеребьёвку.',
  checkedInCount: (count: number, all: number): string => `Подтвердили: ${count} из ${all}`,
  checkedIn: 'Участие подтверждено. Я упомяну вас, когда начнётся ваша первая партия.',
  comeAndGo: 'Арена идёт. Входите и выходите когда угодно: после каждой партии вы получаете нового соперника.',
  showUpOnce: 'На первый ход даётся три минуты, иначе — поражение, и новых партий не будет, пока вы не войдёте снова.',
  absentOnce: (player: string): string => `Похоже, ${player} нет на месте, поэтому новых партий не будет.`,
  comeBack: 'Вернуться можно через `/tournament join`.',
  withdrewAndForfeited:
    'Вы снялись с турнира: в партиях без вашего хода засчитано поражение. Остальные доиграйте или сдайтесь: `/resign`.',
  paused: (who: string): string =>
    `${who} ставит турнир на паузу. Начатые партии продолжаются, новых не будет до \`/tournament resume\`.`,
  resumed: (who: string): string => `${who} возобновляет турнир.`,
  isPaused: 'Турнир на паузе.',
  confirmCancel: 'Отменить этот турнир? Идущие партии будут прерваны, и вернуть его будет нельзя.',
  kept: 'Всё остаётся как было.',
  reminder: (when: string): string => `Турнир начнётся ${when}.`,
  postponed: (when: string): string =>
    `Мне не удалось вовремя позвать на подтверждение, поэтому старт отложен. Турнир начнётся ${when}.`,
  leftOut: 'Эти игроки не подтвердили участие и не попали в жеребьёвку:',
  leagueBegun: '**Лига началась.** Все партии уже открыты, ваши — в `/games`.',
  nextGames: 'Начались новые партии. Начинает тот, кто назван первым.',
  noOpponent: (player: string, leaver: string): string =>
    `${player} в этом туре отдыхает: ${leaver} больше не участвует.`,
  soFar: 'Текущее положение:',
  topBoards: (links: string): string => `Первые доски: ${links}`,
  cutShort: {
    'too-few-left': 'Он закончился досрочно: осталось меньше двух участников.',
    'only-forfeits': 'Он закончился досрочно: в каждой оставшейся партии кто-то выбыл.',
    'only-repeats': 'Он закончился досрочно: следующий тур не составить без повторных пар или повторного отдыха.',
    deadline: 'Время вышло. Недоигранные партии очков не дают.',
    'too-few-came': 'К началу собралось слишком мало игроков: нужно хотя бы 3.',
    missed: 'В час начала меня не было в сети, а теперь начинать поздно. Извините.',
  },
  notices: {
    'started-late': 'В час начала меня не было в сети, поэтому турнир стартует с опозданием.',
    'repeat-stopped': 'Игроков не хватило 3 раза подряд, поэтому турнир больше не повторяется.',
    'role-refused':
      'Не удалось передать роль чемпиона. Мне нужно право **Управлять ролями**, и моя роль должна стоять выше неё. После этого администратор может снова выполнить `/setup champion`.',
  },
  altBracket: 'Сетка: участники каждой пары, их номера и очки.',
  altCrosstable: 'Турнирная таблица: очки каждого игрока этой страницы по партиям.',
  exported: (games: number): string => `Таблица — в файле CSV. Оконченных партий в файле SGF: ${games}.`,
  listTitle: 'Турниры этого сервера',
  seasonTitle: (from: string, to: string, events: number): string => `Сезон: ${from} — ${to} (турниров: ${events})`,
  seasonRecord: (played: number, won: number): string => `турниров: ${played}, побед: ${won}`,
  seasonLegend: (points: string): string => `За первые места турнира даётся ${points}, за любое другое — 1.`,
  emptySeason: 'За этот срок никто не занял места в завершённом турнире.',
  club: {
    organisers: (role: string): string => `Участники с ролью ${role} могут вести любой турнир этого сервера.`,
    noOrganisers: 'Роли организаторов нет. Турнир ведут его создатель и администраторы.',
    organisersCreate: 'Создавать турниры могут только организаторы и администраторы.',
    managersCreate: 'Создавать турниры могут только администраторы.',
    anyoneCreates: 'Создать турнир может любой.',
    champion: (role: string): string => `Роль ${role} получает победитель последнего турнира этого сервера.`,
    noChampion: 'Роли чемпиона нет.',
    lacks: 'Но выдать её я пока не могу: нужно право **Управлять ролями**. Дайте его моей роли и повторите команду.',
    outranks:
      'Но выдать её я пока не могу: она стоит выше моей роли. Поднимите мою роль в настройках сервера и повторите команду.',
  },
};
