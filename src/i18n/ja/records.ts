export const records = {
  tooBig: (megabytes: number): string => `${megabytes} MBを超えており、棋譜としては大きすぎます。`,
  tooDeep: (most: number): string => `変化手順の入れ子が${most}段を超えています。`,
  tooManyGames: (most: number): string => `${most}局を超える対局が含まれています。ファイルを分割してください。`,
  empty: '棋譜が空です。',
  notARecord:
    '対局が見つかりません。読み込めるのは、手順リスト（h8 i9 j10）、Gomocalcのリンク、SGF、psq、PlayOKのテキストです。',
  cutOff: 'SGFが途中で切れています。閉じていないかっこがあります。',
  badSize: (size: string, least: number, most: number): string =>
    `盤の大きさが「${size}」になっていますが、使えるのは${least}x${least}から${most}x${most}までの正方形の盤です。`,
  ruleSize: (rule: string, needs: number, size: number): string =>
    `${rule}は${needs}x${needs}の盤で打ちますが、この盤は${size}x${size}です。別のルールを選んでください。`,
  setupStones: 'このSGFには、どんな手順でも再現できない石の追加や削除があります。',
  unreadableMove: (number: number, text: string): string =>
    `${number}手目を読み取れません。「${text}」はH8のような座標ではありません。`,
  outOfTurn: (number: number, color: string): string =>
    `${number}手目は${color}の着手になっていますが、手番が違います。`,
  illegalMove: (number: number, move: string, cause: string): string =>
    `${number}手目（${move}）は打てない手です。${cause}。`,
  taken: 'その点にはすでに石があります',
  offBoard: (size: number): string => `${size}x${size}の盤の外です。棋譜に盤の大きさがない場合は指定してください`,
  gameOver: (rule: string): string => `${rule}ではすでに終局しています。別のルールの棋譜ならルールを指定してください`,
  barred: (kind: string, rule: string): string => `${rule}では${kind}は禁手です`,
  noPassing: (rule: string): string => `${rule}にパスはありません。別のルールの棋譜ならルールを指定してください`,
  earlyPass: '石が3つ置かれるまではパスできません',
  inGame: (game: number, fault: string): string => `第${game}局：${fault}`,
  cannotHoldPass: (format: string, number: number): string =>
    `${number}手目はパスのため、${format}には記録できません。SGFか手順リストを使ってください。`,

  black: '黒',
  white: '白',
  freestyle: 'フリースタイル',
  standard: 'スタンダード',
  renju: '連珠',
  caro: 'カロ',
  omok: 'オモク',
  overline: '長連',
  'double-four': '四四',
  'double-three': '三三',
  psq: 'psqファイル',
  gomocalc: 'Gomocalcのリンク',

  standardInput: '標準入力',
  noFiles: '表示する棋譜を指定してください。標準入力から読むには - を指定します。',
  noSuchFile: 'そのようなファイルやフォルダーはありません。',
  isFolder: 'これはファイルではなくフォルダーです。',
  noPermission: 'アクセス権がありません。',
  gameOfFile: (file: string, game: number): string => `${file}、第${game}局`,
  summary: (rule: string, size: number, moves: number): string => `${rule}、${size}x${size}、${moves}手`,
  player: (color: string, name: string): string => `${color}：${name}`,
  moves: (moves: string): string => `手順：${moves}`,
  winsByFive: (color: string, from: string, to: string): string => `${from}から${to}までの並びで、${color}の勝ちです。`,
  winsByBar: (color: string, point: string, kind: string): string =>
    `${point}が${kind}の禁手のため、${color}の勝ちです。`,
  drawByFullBoard: '盤がすべて埋まったため、引き分け（満局）です。',
  drawByPasses: '両者がパスしたため、引き分けです。',
  toMove: (color: string): string => `${color}の手番です。`,
  barredPoint: (point: string, kind: string): string => `${point}は${kind}の禁手です。`,
  imageWritten: (file: string): string => `画像を保存しました：${file}`,
};
