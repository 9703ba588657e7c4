export const referee = {
  gameOver: 'その対局は終了しています。',
  taken: (point: string): string => `${point}にはすでに石があります。空いている点を選んでください。`,
  offBoard: (lastColumn: string, size: number, example: string): string =>
    `その点は盤の外です。列はA〜${lastColumn}、行は1〜${size}です（例：${example}）。`,
  noPoint: {
    empty: (example: string): string =>
      `位置が指定されていません。${example}のように、列のアルファベットと行の数字を入力してください。`,
    'no-row': (example: string): string => `列だけで行がありません。${example}のように、行の数字も付けてください。`,
    'no-column': (example: string): string =>
      `数字だけで列がありません。${example}のように列のアルファベットを先に付けるか、「3 4」のように行と列を分けて入力してください。`,
    'other-letter': (example: string): string =>
      `その文字ではどの列か決められません。${example}のようにアルファベットで入力してください。`,
    'two-readings': (example: string): string =>
      `座標と行・列の指定が食い違っています。${example}のように、どちらか一方だけを入力してください。`,
    unreadable: (example: string): string =>
      `位置を読み取れませんでした。${example}のように、列のアルファベットと行の数字を入力してください。`,
  },
  onePoint: (example: string): string => `${example}のように、1か所ずつ指定してください。`,
  mostPoints: (most: number): string => `指定が多すぎます。ここで指定できるのは${most}か所までです。`,
  barred: {
    overline: (point: string, lines: readonly string[]): string =>
      `${point}は6つ以上並ぶ長連の禁手です（${lines.join('、')}）。別の点に打ってください。`,
    'double-four': (point: string, lines: readonly string[]): string =>
      `${point}は四四の禁手です（${lines.join('と')}）。別の点に打ってください。`,
    'double-three': (point: string, lines: readonly string[]): string =>
      `${point}は三三の禁手です（${lines.join('と')}）。別の点に打ってください。`,
  },
  noPass: {
    rule: 'このルールではパスできません。パスできるのは連珠とオモクだけです。',
    early: '開局が終わり、石が3つ置かれるまではパスできません。',
  },
  mustChoose: (words: string): string => `開局の選択をする場面です。次のいずれかで答えてください：${words}`,
  mustCount: (most: number): string => `開局の題数を宣言する場面です。1〜${most}の数字で答えてください。`,
  mustPlace: (example: string): string => `ここでは${example}のように位置を指定してください。`,
  wrongArea: (point: string, where: string): string =>
    `開局規定により、${point}には打てません。この石は${where}に打ってください。`,
  alreadyOffered: (point: string): string => `${point}はすでに提示されています。`,
  sameOffer: (point: string, twin: string): string =>
    `${point}は、回転または反転すると${twin}と同じ形になります。別の手を提示してください。`,
  notOffered: (point: string, offered: string): string =>
    `${point}は提示されていません。${offered}の中から1つ残してください。`,
  noSuchRule: (opening: string, rules: string, rule: string, openings: string): string =>
    `開局規定「${opening}」は${rules}でのみ使えます。${rule}で使える開局規定：${openings}`,
  noSuchSize: (rule: string, opening: string, sizes: string): string =>
    `${rule}と開局規定「${opening}」の組み合わせで使える盤の大きさは、${sizes}だけです。`,

  where: {
    anywhere: '好きな場所',
    centre: (point: string): string => `天元（${point}）`,
    inside: (side: number): string => `中央${side}×${side}の中`,
    outside: (side: number): string => `中央${side}×${side}の外`,
  },
  stage: {
    play: (who: string, color: string): string => `${who}の手番です（${color}）`,
    place: (who: string, color: 'black' | 'white', where: string): string =>
      `${who}が${color === 'black' ? '黒' : '白'}石を${where}に置く番です`,
    placeMore: (stones: number): string => `（あと${stones}子）`,
    choose: (who: string, choices: readonly string[]): string => `${who}が選ぶ番です：${choices.join(' / ')}`,
    count: (who: string, most: number): string => `${who}が黒の5手目の題数（1〜${most}）を宣言する番です`,
    offer: (who: string, next: number, total: number): string =>
      `${who}が5手目を提示する番です（${total}題中${next}題目）`,
    keep: (who: string, offered: string): string => `${who}が黒の5手目から1つ残す番です：${offered}`,
  },
  spoiled: {
    'too-long': (length: number, from: string, to: string): string =>
      `${from}から${to}までの${length}連は勝ちになりません。このルールでは、ちょうど5つ並べる必要があります。`,
    blocked: (_length: number, from: string, to: string): string =>
      `${from}から${to}までの五連は、両端を止められているため勝ちになりません。`,
  },
  renjuOpening: (name: string, code: string): string => `珠型：${name}（${code}）`,
  renjuOpenings: {
    kansei: '寒星',
    keigetsu: '渓月',
    sosei: '疎星',
    kagetsu: '花月',
    zangetsu: '残月',
    ugetsu: '雨月',
    kinsei: '金星',
    shogetsu: '松月',
    kyugetsu: '丘月',
    shingetsu: '新月',
    zuisei: '瑞星',
    sangetsu: '山月',
    yusei: '遊星',
    chosei: '長星',
    kyogetsu: '峡月',
    kosei: '恒星',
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
