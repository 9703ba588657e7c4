export const referee = {
  gameOver: '這盤棋已經結束了。',
  taken: (point: string): string => `${point} 已經有棋子了，請選一個空點。`,
  offBoard: (lastColumn: string, size: number, example: string): string =>
    `這個點在棋盤外。字母從 A 到 ${lastColumn}，數字從 1 到 ${size}，例如 ${example}。`,
  noPoint: {
    empty: (example: string): string => `還沒有指定落點。請輸入字母加數字，例如 ${example}。`,
    'no-row': (example: string): string => `只有字母，少了數字。請加上橫列的數字，例如 ${example}。`,
    'no-column': (example: string): string =>
      `只有數字，少了字母。請先寫直行的字母，例如 ${example}；或把橫列和直行分開寫，例如 3 4。`,
    'other-letter': (example: string): string => `無法確定這個字母指的是哪一直行。請改用英文字母，例如 ${example}。`,
    'two-readings': (example: string): string => `座標和所寫的橫列、直行不一致。請只寫其中一種，例如 ${example}。`,
    unreadable: (example: string): string => `我看不懂這個座標。請輸入字母加數字，例如 ${example}。`,
  },
  onePoint: (example: string): string => `一次只能指定一個點，例如 ${example}。`,
  mostPoints: (most: number): string => `指定的點太多了，這一步最多 ${most} 個。`,
  barred: {
    overline: (point: string, lines: readonly string[]): string =>
      `${point} 是長連禁手，會連成六子以上（${lines.join('；')}）。請改下別的點。`,
    'double-four': (point: string, lines: readonly string[]): string =>
      `${point} 是四四禁手（${lines.join(' 和 ')}）。請改下別的點。`,
    'double-three': (point: string, lines: readonly string[]): string =>
      `${point} 是三三禁手（${lines.join(' 和 ')}）。請改下別的點。`,
  },
  noPass: {
    rule: '這個規則不能虛手，只有連珠和韓式五子棋可以。',
    early: '開局結束而且盤上滿三子之後，才能虛手。',
  },
  mustChoose: (words: string): string => `開局的這一步要做選擇。請回答其中一個：${words}。`,
  mustCount: (most: number): string => `開局的這一步需要一個 1 到 ${most} 的數字。`,
  mustPlace: (example: string): string => `這一步需要一個落點，例如 ${example}。`,
  wrongArea: (point: string, where: string): string => `開局規則不允許下在 ${point}。這一子要下在${where}。`,
  alreadyOffered: (point: string): string => `${point} 已經是打點了。`,
  sameOffer: (point: string, twin: string): string => `${point} 和 ${twin} 對稱，旋轉或鏡射後盤面相同。請換一個打點。`,
  notOffered: (point: string, offered: string): string => `${point} 不是打點。請從 ${offered} 中留下一個。`,
  noSuchRule: (opening: string, rules: string, rule: string, openings: string): string =>
    `${opening}開局只適用於${rules}。${rule}可以用的開局有：${openings}。`,
  noSuchSize: (rule: string, opening: string, sizes: string): string =>
    `${rule}搭配${opening}開局時，只能使用這些路數的棋盤：${sizes}。`,

  where: {
    anywhere: '任何位置',
    centre: (point: string): string => `天元（${point}）`,
    inside: (side: number): string => `中央 ${side}×${side} 之內`,
    outside: (side: number): string => `中央 ${side}×${side} 之外`,
  },
  stage: {
    play: (who: string, color: string): string => `輪到 ${who}（${color}）`,
    place: (who: string, color: 'black' | 'white', where: string): string =>
      `請 ${who} 在${where}擺一顆${color === 'black' ? '黑' : '白'}子`,
    placeMore: (stones: number): string => `（還要擺 ${stones} 子）`,
    choose: (who: string, choices: readonly string[]): string => `請 ${who} 選擇：${choices.join(' / ')}`,
    count: (who: string, most: number): string => `請 ${who} 宣告黑方第五手的打點數（1 到 ${most}）`,
    offer: (who: string, next: number, total: number): string => `請 ${who} 提出第五手打點（${next}/${total}）`,
    keep: (who: string, offered: string): string => `請 ${who} 從黑方的第五手打點中留下一個：${offered}`,
  },
  spoiled: {
    'too-long': (length: number, from: string, to: string): string =>
      `從 ${from} 到 ${to} 的 ${length} 子長連不算贏：這個規則要剛好五連。`,
    blocked: (_length: number, from: string, to: string): string =>
      `從 ${from} 到 ${to} 的五連不算贏：兩端都被擋住了。`,
  },
  renjuOpening: (name: string, code: string): string => `${name}開局（${code}）`,
  renjuOpenings: {
    kansei: '寒星',
    keigetsu: '溪月',
    sosei: '疏星',
    kagetsu: '花月',
    zangetsu: '殘月',
    ugetsu: '雨月',
    kinsei: '金星',
    shogetsu: '松月',
    kyugetsu: '丘月',
    shingetsu: '新月',
    zuisei: '瑞星',
    sangetsu: '山月',
    yusei: '遊星',
    chosei: '長星',
    kyogetsu: '峽月',
    kosei: '恆星',
    suigetsu: '水月',
    ryusei: '流星',
    ungetsu: '雲月',
    hogetsu: '浦月',
    rangetsu: '嵐月',
    gingetsu: '銀月',
    myojo: '明星',
    shagetsu: '斜月',
    meigetsu: '名月',
    suisei: '彗星',
  },
};
