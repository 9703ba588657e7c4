import { counted, days } from './plurals.js';

export const ratings = {
  changes: (both: string): string => `Рейтинг: ${both}`,
  repeated: 'За последние 30 дней эти соперники часто играли друг с другом, поэтому партия меньше влияет на рейтинг.',
  provisional: 'Рейтинг со знаком ? предварительный: недавних партий пока слишком мало.',
  statsOf: (who: string): string => `Статистика: ${who}`,
  noGames: 'Завершённых партий здесь пока нет.',
  record: (wins: number, draws: number, losses: number): string =>
    `${counted(wins, 'победа', 'победы', 'побед')}, ${counted(draws, 'ничья', 'ничьи', 'ничьих')}, ${counted(losses, 'поражение', 'поражения', 'поражений')}`,
  againstPeople: (record: string): string => `С людьми: ${record}`,
  againstComputer: (record: string): string => `С компьютером: ${record}`,
  headToHead: (who: string, record: string): string => `Личные встречи (соперник — ${who}): ${record}`,
  ratingIn: (rule: string, rating: string): string => `Рейтинг (${rule}): **${rating}**`,
  ratedGames: (count: number): string =>
    counted(count, 'рейтинговая партия', 'рейтинговые партии', 'рейтинговых партий'),
  charted: (rule: string): string => `На графике — рейтинг по правилам «${rule}», партия за партией.`,
  chartAlt: (rule: string, from: number, to: number): string =>
    `График рейтинга по правилам «${rule}», партия за партией, от ${from} до ${to}.`,
  leaderboard: (rule: string): string => `Таблица лидеров: ${rule}`,
  nobodyRated: 'По этим правилам рейтинга пока ни у кого нет. Сыграйте на рейтинг: `/challenge rated:True`.',
};

export const rulings = {
  win: (winner: string): string => `${winner} — победа по решению организатора.`,
  draw: 'Ничья по решению организатора.',
  annulled: 'Администратор сервера аннулировал эту партию. Результата у неё нет.',
  voided: (id: string): string =>
    `Партия ${id} аннулирована. В рейтингах, статистике и турнирных таблицах она больше не учитывается.`,
};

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

export const privacy = {
  policy: `## Конфиденциальность
**Что я храню.** Ваш ID в Discord, а с ним ваши партии (ходы, время, ID их сервера, канала и сообщений), рейтинги, участие в турнирах, результаты решения задач и настройки, названия созданных вами турниров и, недолго, импортированные вами записи партий. Я не храню имена пользователей и аватары и не могу читать вашу переписку.
**Зачем.** Только для партий, рейтингов, турниров и задач. Ничего не продаётся и никому не передаётся.
**Кто это видит.** Текущая партия видна в своём канале. Завершённая партия, рейтинг и статистика видны на своём сервере или в своём ЛС. Тот, у кого запущен этот бот, может читать его базу данных.
**Как долго.** Пока вы не удалите данные. Данные сервера удаляются через 30 дней после того, как меня с него уберут.
**Что вы можете сделать.** \`/privacy export\` выдаёт копию данных. \`/privacy delete\` удаляет их; у ваших соперников партии с вами остаются, но вы в них — Аноним. Администратор сервера может аннулировать неверный результат командой \`/setup void\`.`,
  exported: 'Это всё, что я о вас храню.',
  question: `**Удалить все ваши данные на всех серверах и во всех ЛС?** Отменить это будет нельзя.
- Ваши текущие партии будут сданы, вызовы закрыты, а вы сняты с турниров.
- Ваши рейтинги, настройки, результаты решения задач, импортированные записи и партии с компьютером будут удалены.
- У ваших соперников партии останутся, но вы в них будете Анонимом.
- Сообщения, уже отправленные в Discord, останутся как есть.
Чтобы сохранить копию, сначала выполните \`/privacy export\`.`,
  confirm: 'Удалить мои данные',
  keep: 'Оставить',
  deleted: 'Ваши данные удалены. Если сыграете снова, начнёте с чистого листа.',
  kept: 'Ничего не удалено.',
};
