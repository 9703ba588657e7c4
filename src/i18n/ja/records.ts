import { names } from './names.js';

export const records = {
  tooBig: (megabytes: number): string => `${megabytes} MBを超えており、棋譜としては大きすぎます。`,
  tooDeep: (most: number): string => `変化手順の入れ子が${most}段を超えています。`,
  tooManyGames: (most: number): string => `${most}局を超える対局が含まれています。ファイルを分割してください。`,
  empty: '棋譜が空です。',
  notARecord:
    '対局が見つかりません。読み込めるのは、手順リスト（h8 i9 j10）、手順を含むリンク、SGF、psq、PlayOKのテキスト、C5、RenLibの.lib、Yixinの.savと.posです。',
  otherFormat: {
    picture: 'これは棋譜ではなく画像です。SGFか手順リストで送ってください。',
    document: 'これは棋譜ではなく文書ファイルです。手順を貼り付けるか、テキスト形式で保存してください。',
    archive: 'これは圧縮ファイルです。展開して、中の棋譜を1つ送ってください。',
    binary: '形式のわからないバイナリファイルです。作成したソフトからSGFで書き出してください。',
    rec: 'これはPiskvorkの.recファイルで、盤の情報がありません。Piskvorkで開き、psqで保存してください。',
    rif: 'これはRenjuNetの.rifデータベースで、規約によりオンラインシステムでは使えません。ご自身の対局をSGFか手順リストで送ってください。',
  },
  linkWithoutMoves:
    'リンクに手順が見つかりません。リンク先は開きません。手順を貼り付けるか、棋譜を保存してファイルを送ってください。',
  damaged: {
    renlib: 'このRenLibファイルは途中で切れているか、壊れています。RenLibで開いて保存し直してください。',
    sav: 'このYixinの.savファイルは、書かれている手数と実際の手数が違います。保存し直してください。',
    link: 'このリンクは途中で切れているか、壊れています。全体をコピーし直してください。',
  },
  cutOff: 'SGFが途中で切れています。閉じていないかっこがあります。',
  badSize: (size: string, least: number, most: number): string =>
    `盤の大きさが「${size}」になっていますが、使えるのは${least}x${least}から${most}x${most}までの正方形の盤です。`,
  ruleSize: (rule: string, needs: number, size: number): string =>
    `${rule}は${needs}x${needs}の盤で打ちますが、この盤は${size}x${size}です。別のルールを選んでください。`,
  setupStones: 'この棋譜には、どんな手順でも再現できない石の配置や削除があります。',
  sideToMove: (color: string, rule: string): string =>
    `この配置で${color}の手番にするにはパスが必要ですが、${rule}にパスはありません。連珠かオモクを選んでください。`,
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
  illegalLeftOut: (moves: number): string => `打てない手とそれに続く手、計${moves}手を変化手順から省きました。`,
  excessLeftOut: (moves: number, most: number): string =>
    `1局に入るのは${most}手までのため、${moves}手を変化手順から省きました。`,
  declaredWin: {
    resign: (color: string): string => `棋譜によると、相手の投了で${color}の勝ちです。`,
    timeout: (color: string): string => `棋譜によると、相手の時間切れで${color}の勝ちです。`,
    forfeit: (color: string): string => `棋譜によると、${color}の不戦勝または反則勝ちです。`,
    unstated: (color: string): string => `棋譜によると、${color}の勝ちです。`,
  },
  declaredDraw: '棋譜によると、引き分けです。',
  namesOmitted: (colors: string): string => `このファイルには${colors}の名前が入っていません。`,
  setupFive: 'この棋譜の初期配置には、すでに五連があります。',
  answerKey:
    'これは空の盤からの対局ではなく、問題の解答のようです。対局であれば、手順の前に「Moves:」と書いてください。',
  tooMuchToRead: 'この棋譜は読み込みに時間かメモリがかかりすぎます。小さいファイルに分けてください。',
  busyReading: 'ほかの大きなファイルを読み込んでいます。1分ほどしてからもう一度お試しください。',
  unreadText: (text: string): string =>
    `「${text}」を読めません。石が含まれているかもしれず、棋譜を誤って読むおそれがあります。標準のSGFで保存し直すか、手順を送ってください。`,
  cannotHoldSetup: (format: string): string =>
    `この対局は初期配置から始まりますが、${format}には保存できません。SGFか手順リストを使ってください。`,
  ruleAssumed: (rule: string): string => `棋譜にルールの指定がないため、${rule}とみなしました。`,
  notesLeftOut: (count: number): string => `容量が足りないため、${count}局面のコメントと印を省きました。`,
  passedOver: (text: string): string => `「${text}」は読めないため飛ばしました。石が抜けていないか確かめてください。`,
  onlySgfNotes: 'コメントと印を保存できるのはSGFだけです。',
  onlySgfSetup: 'ここでは初期配置の石も着手として数えます。SGFなら区別できます。',
  noResultIn: (format: string): string => `勝敗が盤上で決まっていないため、${format}には結果を保存できません。`,
  copyTerms: '波かっこの行も手順と一緒にコピーしてください。手順だけではルール、盤の大きさ、結果が残りません。',
  setPosition: (color: string): string => `初期配置です。${color}の番です。`,
  notes: (count: number): string => `コメントか印のある局面：${count}`,

  ...names.colors,
  ...names.rules,
  overline: '長連',
  'double-four': '四四',
  'double-three': '三三',
  psq: 'psqファイル',
  gomocalc: 'Gomocalcのリンク',

  standardInput: '標準入力',
  noSuchFile: 'そのようなファイルやフォルダーはありません。',
  isFolder: 'これはファイルではなくフォルダーです。',
  noPermission: 'アクセス権がありません。',
  gameOfFile: (file: string, game: number): string => `${file}、第${game}局`,
  summary: (rule: string, size: number, moves: number): string => `${rule}、${size}x${size}、${moves}手`,
  player: (color: string, name: string): string => `${color}：${name}`,
  moves: (moves: string): string => `手順：${moves}`,
  variations: (count: number): string => `変化手順：${count}手`,
  winsByFive: (color: string, from: string, to: string): string => `${from}から${to}までの並びで、${color}の勝ちです。`,
  winsByBar: (color: string, point: string, kind: string): string =>
    `${point}が${kind}の禁手のため、${color}の勝ちです。`,
  drawByFullBoard: '盤がすべて埋まったため、引き分け（満局）です。',
  drawByPasses: '両者がパスしたため、引き分けです。',
  toMove: (color: string): string => `${color}の手番です。`,
  barredPoint: (point: string, kind: string): string => `${point}は${kind}の禁手です。`,
  imageWritten: (file: string): string => `画像を保存しました：${file}`,
};
