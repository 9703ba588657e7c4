export const referee = {
  gameOver: '这局棋已经结束了。',
  taken: (point: string): string => `${point} 已有棋子，请选一个空点。`,
  offBoard: (lastColumn: string, size: number, example: string): string =>
    `这个点在棋盘之外。列从 A 到 ${lastColumn}，行从 1 到 ${size}，如 ${example}。`,
  noPoint: {
    empty: (example: string): string => `还没有给出落点。请输入列字母和行号，如 ${example}。`,
    'no-row': (example: string): string => `只有列，没有行。请加上行号，如 ${example}。`,
    'no-column': (example: string): string =>
      `只有数字，没有列。请先写列字母，如 ${example}；或把行和列分开写，如 3 4。`,
    'other-letter': (example: string): string => `无法确定这个字母指的是哪一列。请改用英文字母，如 ${example}。`,
    'two-readings': (example: string): string => `坐标与所写的行、列不一致。请只写其中一种，如 ${example}。`,
    unreadable: (example: string): string => `我没认出这个坐标。请输入列字母和行号，如 ${example}。`,
  },
  onePoint: (example: string): string => `一次只能给一个点，如 ${example}。`,
  mostPoints: (most: number): string => `给的点太多了，这一步最多 ${most} 个。`,
  barred: {
    overline: (point: string, lines: readonly string[]): string =>
      `${point} 是长连禁手，会连成六子或以上（${lines.join('；')}）。请下在别处。`,
    'double-four': (point: string, lines: readonly string[]): string =>
      `${point} 是四四禁手（${lines.join(' 和 ')}）。请下在别处。`,
    'double-three': (point: string, lines: readonly string[]): string =>
      `${point} 是三三禁手（${lines.join(' 和 ')}）。请下在别处。`,
  },
  noPass: {
    rule: '这种规则不能停一手，只有连珠和韩式五子棋可以。',
    early: '开局结束且盘上满三子之后，才能停一手。',
  },
  mustChoose: (words: string): string => `开局的这一步需要做选择。请回答其中之一：${words}。`,
  mustCount: (most: number): string => `开局的这一步需要一个 1 到 ${most} 的数字。`,
  mustPlace: (example: string): string => `这一步需要一个落点，如 ${example}。`,
  wrongArea: (point: string, where: string): string => `开局规则不允许下在 ${point}。这一子应下在${where}。`,
  alreadyOffered: (point: string): string => `${point} 已经是打点了。`,
  sameOffer: (point: string, twin: string): string => `${point} 与 ${twin} 对称，旋转或镜像后局面相同。请换一个打点。`,
  notOffered: (point: string, offered: string): string => `${point} 不是打点。请从 ${offered} 中保留一个。`,
  noSuchRule: (opening: string, rules: string, rule: string, openings: string): string =>
    `${opening}开局只适用于${rules}。${rule}可用的开局有：${openings}。`,
  noSuchSize: (rule: string, opening: string, sizes: string): string =>
    `${rule}搭配${opening}开局时，只能使用这些路数的棋盘：${sizes}。`,

  where: {
    anywhere: '任意位置',
    centre: (point: string): string => `天元（${point}）`,
    inside: (side: number): string => `中央 ${side}×${side} 之内`,
    outside: (side: number): string => `中央 ${side}×${side} 之外`,
  },
  stage: {
    play: (who: string, color: string): string => `轮到 ${who}（${color}）`,
    place: (who: string, color: 'black' | 'white', where: string): string =>
      `请 ${who} 在${where}摆一枚${color === 'black' ? '黑' : '白'}子`,
    placeMore: (stones: number): string => `（还需摆 ${stones} 子）`,
    choose: (who: string, choices: readonly string[]): string => `请 ${who} 选择：${choices.join(' / ')}`,
    count: (who: string, most: number): string => `请 ${who} 声明黑方第五手的打点数（1 到 ${most}）`,
    offer: (who: string, next: number, total: number): string => `请 ${who} 给出第五手打点（${next}/${total}）`,
    keep: (who: string, offered: string): string => `请 ${who} 从黑方的第五手打点中保留一个：${offered}`,
  },
  spoiled: {
    'too-long': (length: number, from: string, to: string): string =>
      `从 ${from} 到 ${to} 的 ${length} 子长连不算胜：这种规则要求恰好五连。`,
    blocked: (_length: number, from: string, to: string): string =>
      `从 ${from} 到 ${to} 的五连不算胜：两端都被堵住了。`,
  },
  renjuOpening: (name: string, code: string): string => `${name}开局（${code}）`,
  renjuOpenings: {
    kansei: '寒星',
    keigetsu: '溪月',
    sosei: '疏星',
    kagetsu: '花月',
    zangetsu: '残月',
    ugetsu: '雨月',
    kinsei: '金星',
    shogetsu: '松月',
    kyugetsu: '丘月',
    shingetsu: '新月',
    zuisei: '瑞星',
    sangetsu: '山月',
    yusei: '游星',
    chosei: '长星',
    kyogetsu: '峡月',
    kosei: '恒星',
    suigetsu: '水月',
    ryusei: '流星',
    ungetsu: '云月',
    hogetsu: '浦月',
    rangetsu: '岚月',
    gingetsu: '银月',
    myojo: '明星',
    shagetsu: '斜月',
    meigetsu: '名月',
    suisei: '彗星',
  },
};
