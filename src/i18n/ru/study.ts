import { analysis } from './analysis.js';
import { counted, days, moves } from './plurals.js';

const games = (count: number): string => counted(count, 'партия', 'партии', 'партий');

export const study = {
  tooFast: {
    imports: (most: number, when: string): string =>
      `Предел — ${counted(most, 'импорт', 'импорта', 'импортов')} в минуту. Попробуйте снова ${when}.`,
    exports: (most: number, when: string): string =>
      `Предел — ${counted(most, 'экспорт', 'экспорта', 'экспортов')} в минуту. Попробуйте снова ${when}.`,
    reviews: (most: number, when: string): string =>
      `Предел — ${counted(most, 'разбор', 'разбора', 'разборов')} в минуту. Попробуйте снова ${when}.`,
    reviewPages: (most: number, when: string): string =>
      `Предел — ${counted(most, 'страница', 'страницы', 'страниц')} разбора в минуту. Попробуйте снова ${when}.`,
    boards: (most: number, when: string): string =>
      `Досок для анализа в минуту — не больше ${most}. Попробуйте снова ${when}.`,
    boardMoves: (most: number, when: string): string =>
      `Шагов на досках для анализа в минуту — не больше ${most}. Попробуйте снова ${when}.`,
    engine: (most: number, when: string): string =>
      `Вопросов движку в минуту — не больше ${most}. Попробуйте снова ${when}.`,
    shares: (most: number, when: string): string =>
      `Публикаций в минуту — не больше ${most}. Попробуйте снова ${when}.`,
  },

  replay: {
    open: 'Просмотр',
    first: 'В начало',
    back: 'Назад',
    forward: 'Вперёд',
    last: 'В конец',
    jump: 'К ходу',
    review: 'Разбор',
    export: 'Экспорт',
    imported: 'Импортированная партия',
    start: (total: number): string => `Пустая доска. В партии ${moves(total)}.`,
    atMove: (number: number, total: number, color: string, move: string): string =>
      `Ход ${number} из ${total}: ${color}, ${move}`,
    jumpTitle: 'Перейти к ходу',
    jumpLabel: (total: number): string => `Номер хода (от 0 до ${total}) или пункт`,
    noSuchMove: (total: number): string =>
      `В этой партии нет такого хода. Введите число от 0 до ${total} или пункт, куда был сделан ход, например H8.`,
  },

  imports: {
    choose: (count: number): string => `В этой записи ${games(count)}. Выберите одну.`,
    placeholder: 'Выберите партию',
    game: (number: number): string => `Партия ${number}`,
    length: (count: number): string => moves(count),
    others: 'Другие партии',
    skipped: (count: number): string =>
      count === 1
        ? 'Одну партию прочитать не удалось.'
        : `Не удалось прочитать ${counted(count, 'партию', 'партии', 'партий')}. Вот первая из них.`,
    cut: (most: number): string =>
      `Прочитано только начало файла: ${games(most)}. Разделите его, чтобы увидеть остальные.`,
    kept: (count: number, latest: number): string =>
      `Открыть импортированную запись можете только вы. Она хранится ${days(count)}, пока входит в число ваших последних ${latest}.`,
  },

  analysis,

  share: {
    button: 'Поделиться',
    by: (who: string): string => `Делится ${who}`,
  },

  export: {
    formats: { moves: 'Список ходов', sgf: 'SGF', psq: 'psq', png: 'Картинка (PNG)', gif: 'Анимация (GIF)' },
    gomocalc: (link: string): string => `Анализ на Gomocalc (сначала задайте там правила и размер доски): ${link}`,
    noVariations: 'Варианты сохраняет только SGF.',
    altAnimation: (count: number): string => `Анимация партии, ${moves(count)}.`,
  },

  ownGame: (game: string): string => `Это ваша партия ${game}.`,

  review: {
    title: 'Разбор',
    progress: (done: number, total: number): string => `Разбираю партию. Готово позиций: ${done} из ${total}.`,
    legend:
      'Чем выше чёрная область, тем лучше стоят чёрные по оценке движка. Красным отмечена худшая ошибка, жёлтым — упущенный выигрыш.',
    altChart: (count: number): string => `График перевеса за ${moves(count)}.`,
    mistake: (number: number, color: string, move: string): string =>
      `**Ход ${number} — грубая ошибка.** ${color} сыграли ${move}.`,
    allowedWin: (length: number): string => `Это дало сопернику форсированный выигрыш в ${moves(length)}.`,
    lostByForce: (number: number, color: string, move: string, length: number): string =>
      `**Ход ${number} — решающая ошибка.** ${color} сыграли ${move} и дали сопернику форсированный выигрыш в ${moves(length)}.`,
    lostAtOnce: (number: number, color: string, move: string): string =>
      `**Ход ${number} — решающая ошибка.** ${color} сыграли ${move} и не помешали поставить пятёрку.`,
    lostByBar: (number: number, color: string, move: string): string =>
      `**Ход ${number} — решающая ошибка.** ${color} сыграли ${move}, а это фол.`,
    lostByEstimate: (number: number, color: string, move: string): string =>
      `**Ход ${number} — решающая ошибка** по оценке движка. ${color} сыграли ${move} и уже не выправили позицию.`,
    better: (move: string): string => `Движок предпочитает ${move}.`,
    missed: (number: number, color: string, move: string, length: number, first: string): string =>
      `**Ход ${number} упускает выигрыш.** ${color} сыграли ${move}, хотя форсированно выигрывали в ${moves(length)}, начиная с ${first}.`,
    unplayed: (color: string, length: number, first: string): string =>
      `**Финальная позиция.** ${color} форсированно выигрывают в ${moves(length)}, начиная с ${first}.`,
    noLosingMove: 'Движок не нашёл отдельного хода, который проиграл бы партию.',
    noMissedWin: 'Упущенных выигрышей не найдено.',
    more: (count: number): string => `Ещё ${count} — в меню ниже.`,
    line: (line: string): string => `Пронумерованные камни показывают выигрыш при самой упорной защите: ${line}.`,
    played: (move: string): string => `Красным отмечен сыгранный ход ${move}.`,
    preferred: (move: string): string => `Синим отмечен ход движка ${move}.`,
    placeholder: 'Посмотреть момент на доске',
    mistakeLabel: (number: number): string => `Ход ${number}: грубая ошибка`,
    lostLabel: (number: number): string => `Ход ${number}: решающая ошибка`,
    missedLabel: (number: number): string => `Ход ${number}: упущенный выигрыш`,
    unplayedLabel: 'Финальная позиция: есть выигрыш',
    summary: 'Итоги',
  },

  puzzle: {
    difficulties: { starter: 'Начальная', easy: 'Лёгкая', medium: 'Средняя', hard: 'Трудная' },
    kinds: { attack: 'Атака', defence: 'Защита' },
    daily: (date: string): string => `Задача дня, ${date}`,
    numbered: (number: number): string => `Задача ${number}`,
    task: (length: number): string => `Чёрные начинают и выигрывают в ${moves(length)}.`,
    how: 'Каждый ход должен создавать угрозу: четвёрку или тройку, из которой выйдет неотразимая четвёрка. Ход, дающий пятёрку, тоже считается.',
    right: (move: string, reply: string, left: number): string =>
      `${move} — верно. Белые отвечают ${reply}. Теперь выиграйте в ${moves(left)}.`,
    goOn: (left: number): string => `Ход чёрных. Теперь выиграйте в ${moves(left)}.`,
    undecided: (move: string): string =>
      `Не удалось просчитать, выигрывает ли ${move}, поэтому ход не сделан и ошибкой не считается. Повторите его или попробуйте другой.`,
    howToStart:
      'Побеждают пять в ряд: по горизонтали, вертикали или диагонали. Четвёрку, открытую с обеих сторон, не остановить.',
    faster: (move: string): string => `${move} тоже выигрывает, но есть выигрыш быстрее. Ошибкой это не считается.`,
    defence: {
      task: (length: number): string => `Белые грозят выиграть в ${moves(length)}. Ход чёрных: защититесь.`,
      how: 'Найдите, чем грозят белые. Верен любой ход, после которого у них нет форсированного выигрыша.',
      delays: (move: string, reply: string): string =>
        `${move} — лишь отсрочка: белые закрываются ходом ${reply}, и угроза остаётся. Ошибкой это не считается.`,
      solved: (move: string): string => `**Решено!** ${move} отражает угрозу белых.`,
      solution: (points: string): string => `Защита от угрозы белых: ${points}.`,
    },
    wrong: {
      loses: (move: string, reply: string): string =>
        `${move} проигрывает: белые отвечают ${reply} и форсированно побеждают.`,
      held: (move: string, reply: string): string =>
        `${move} не проходит: белые отвечают ${reply}, и за оставшиеся ходы не выигрывает ни одна серия угроз.`,
      quiet: (move: string, reply: string): string =>
        `${move} не создаёт угрозы, на которую нужно отвечать, и белые спокойно играют ${reply}.`,
    },
    solved: (move: string): string => `**Решено!** ${move} даёт пять в ряд.`,
    solution: (line: string): string => `Решение при самой упорной защите: ${line}.`,
    noSolution: 'Сейчас не удалось просчитать решение. Попробуйте ещё раз чуть позже.',
    streak: (count: number, best: number): string => `Ваша серия — ${days(count)}, рекорд — ${days(best)}.`,
    today: {
      solved: (when: string): string => `Вы решили задачу дня. Следующая появится ${when}.`,
      revealed: (when: string): string =>
        `Вы посмотрели решение задачи дня, поэтому в серию она не идёт. Следующая появится ${when}.`,
      open: (when: string): string =>
        `Решите задачу дня, не открывая решение, чтобы продлить серию. Следующая появится ${when}.`,
    },
    rating: (rating: string): string => `Ваш рейтинг в задачах — ${rating}.`,
    uncounted:
      'Предыдущие ходы у меня не записаны, поэтому решение не засчитано. Начните сначала, чтобы оно пошло в зачёт.',
    solve: 'Решить',
    privately: 'Каждый решает сам, другим это не видно.',
    solvers: (count: number): string => `Решили: ${count}.`,
    postedIn: (channel: string): string =>
      `Задача дня публикуется в ${channel}: сейчас и каждую полночь по UTC. \`/setup puzzle\` без канала это отключает.`,
    cannotPost: (channel: string): string =>
      `Но пока я не могу писать в ${channel}. Дайте мне там права «Просмотр канала» и «Отправлять сообщения».`,
    notPosted:
      'Задача дня на этом сервере не публикуется. Чтобы включить, укажите в `/setup puzzle` параметр `channel`.',
    tryAgain: 'Ещё попытка',
    startOver: 'Сначала',
    showSolution: 'Решение',
    todays: 'Задача дня',
    another: 'Другая задача',
  },
};
