import { stones } from './plurals.js';

export const referee = {
  gameOver: 'Эта партия окончена.',
  taken: (point: string): string => `Пункт ${point} уже занят. Выберите свободный.`,
  offBoard: (lastColumn: string, size: number, example: string): string =>
    `Этот пункт за пределами доски. Столбцы идут от A до ${lastColumn}, строки — от 1 до ${size}, например ${example}.`,
  noPoint: {
    empty: (example: string): string => `Пункт не указан. Введите букву столбца и номер строки, например ${example}.`,
    'no-row': (example: string): string => `Это столбец без строки. Добавьте номер строки, например ${example}.`,
    'no-column': (example: string): string =>
      `Это число без столбца. Начните с буквы столбца, например ${example}, или укажите строку и столбец через пробел: 3 4.`,
    'other-letter': (example: string): string =>
      `Эта буква может означать разные столбцы. Переключитесь на латиницу, например ${example}.`,
    'two-readings': (example: string): string =>
      `Название пункта не совпадает со строкой и столбцом. Укажите что-то одно, например ${example}.`,
    unreadable: (example: string): string =>
      `Не удалось распознать пункт. Введите латинскую букву столбца и номер строки, например ${example}.`,
  },
  onePoint: (example: string): string => `Указывайте по одному пункту, например ${example}.`,
  mostPoints: (most: number): string => `Слишком много пунктов. На этом шаге можно не больше ${most}.`,
  barred: {
    overline: (point: string, lines: readonly string[]): string =>
      `${point} — фол: длинный ряд, шесть или больше камней (${lines.join('; ')}). Выберите другой пункт.`,
    'double-four': (point: string, lines: readonly string[]): string =>
      `${point} — фол: вилка 4×4 (${lines.join(' и ')}). Выберите другой пункт.`,
    'double-three': (point: string, lines: readonly string[]): string =>
      `${point} — фол: вилка 3×3 (${lines.join(' и ')}). Выберите другой пункт.`,
  },
  noPass: {
    rule: 'По этим правилам пасовать нельзя. Пас есть только в рэндзю и омоке.',
    early: 'Пасовать можно, только когда дебют окончен и на доске есть три камня.',
  },
  mustChoose: (words: string): string => `На этом шаге дебюта нужно выбрать. Варианты ответа: ${words}.`,
  mustCount: (most: number): string => `На этом шаге дебюта нужно назвать число от 1 до ${most}.`,
  mustPlace: (example: string): string => `На этом шаге нужен пункт, например ${example}.`,
  wrongArea: (point: string, where: string): string =>
    `Дебютный регламент не допускает ${point}. Этот камень ставится ${where}.`,
  alreadyOffered: (point: string): string => `Ход ${point} уже предложен.`,
  sameOffer: (point: string, twin: string): string =>
    `${point} даёт ту же позицию, что и ${twin}, с поворотом или отражением. Предложите другой ход.`,
  notOffered: (point: string, offered: string): string =>
    `Хода ${point} нет среди предложенных. Оставьте один из этих: ${offered}.`,
  noSuchRule: (opening: string, rules: string, rule: string, openings: string): string =>
    `Дебют «${opening}» есть только в правилах: ${rules}. Для правил «${rule}» есть такие дебюты: ${openings}.`,
  noSuchSize: (rule: string, opening: string, sizes: string): string =>
    `По правилам «${rule}» с дебютом «${opening}» играют только на досках такого размера: ${sizes}.`,

  where: {
    anywhere: 'куда угодно',
    centre: (point: string): string => `в центр, на ${point}`,
    inside: (side: number): string => `в центральный квадрат ${side}×${side}`,
    outside: (side: number): string => `вне центрального квадрата ${side}×${side}`,
  },
  stage: {
    play: (who: string, color: string): string => `Ходит ${who} (${color})`,
    place: (who: string, color: 'black' | 'white', where: string): string =>
      `${who} ставит ${color === 'black' ? 'чёрный' : 'белый'} камень ${where}`,
    placeMore: (count: number): string => ` (осталось поставить ${stones(count)})`,
    choose: (who: string, choices: readonly string[]): string => `${who} выбирает: ${choices.join(' / ')}`,
    count: (who: string, most: number): string => `${who} называет число пятых ходов чёрных, от 1 до ${most}`,
    offer: (who: string, next: number, total: number): string => `${who} предлагает пятый ход: ${next} из ${total}`,
    keep: (who: string, offered: string): string => `${who} оставляет один из пятых ходов чёрных: ${offered}`,
  },
  spoiled: {
    'too-long': (length: number, from: string, to: string): string =>
      `${length} в ряд от ${from} до ${to} — не победа: по этим правилам нужно ровно пять.`,
    blocked: (_length: number, from: string, to: string): string =>
      `Пятёрка от ${from} до ${to} не выигрывает: она закрыта с обоих концов.`,
  },
  renjuOpening: (name: string, code: string): string => `Дебют «${name}» (${code})`,
  renjuOpenings: {
    kansei: 'Кансэй',
    keigetsu: 'Кэйгэцу',
    sosei: 'Сосэй',
    kagetsu: 'Кагэцу',
    zangetsu: 'Дзангэцу',
    ugetsu: 'Угэцу',
    kinsei: 'Кинсэй',
    shogetsu: 'Сёгэцу',
    kyugetsu: 'Кюгэцу',
    shingetsu: 'Сингэцу',
    zuisei: 'Дзуйсэй',
    sangetsu: 'Сангэцу',
    yusei: 'Юсэй',
    chosei: 'Тёсэй',
    kyogetsu: 'Кёгэцу',
    kosei: 'Косэй',
    suigetsu: 'Суйгэцу',
    ryusei: 'Рюсэй',
    ungetsu: 'Унгэцу',
    hogetsu: 'Хогэцу',
    rangetsu: 'Рангэцу',
    gingetsu: 'Гингэцу',
    myojo: 'Мёдзё',
    shagetsu: 'Сягэцу',
    meigetsu: 'Мэйгэцу',
    suisei: 'Суйсэй',
  },
};
