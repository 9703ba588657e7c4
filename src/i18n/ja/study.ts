import { analysis } from './analysis.js';

export const study = {
  tooFast: {
    imports: (most: number, when: string): string =>
      `インポートは1分間に${most}回までです。${when}にもう一度お試しください。`,
    exports: (most: number, when: string): string =>
      `エクスポートは1分間に${most}回までです。${when}にもう一度お試しください。`,
    reviews: (most: number, when: string): string =>
      `検討は1分間に${most}回までです。${when}にもう一度お試しください。`,
    reviewPages: (most: number, when: string): string =>
      `検討ページの表示は1分間に${most}回までです。${when}にもう一度お試しください。`,
    boards: (most: number, when: string): string =>
      `検討盤を開けるのは1分間に${most}回までです。${when}にもう一度お試しください。`,
    boardMoves: (most: number, when: string): string =>
      `検討盤の操作は1分間に${most}回までです。${when}にもう一度お試しください。`,
    engine: (most: number, when: string): string =>
      `エンジンに聞けるのは1分間に${most}回までです。${when}にもう一度お試しください。`,
    shares: (most: number, when: string): string => `共有は1分間に${most}回までです。${when}にもう一度お試しください。`,
  },

  replay: {
    open: '棋譜再生',
    first: '最初',
    back: '戻る',
    forward: '進む',
    last: '最後',
    jump: 'ジャンプ',
    review: '検討',
    export: 'エクスポート',
    imported: 'インポートした対局',
    start: (total: number): string => `開始前の盤面です。この対局は全${total}手です。`,
    atMove: (number: number, total: number, color: string, move: string): string =>
      `${number}手目（全${total}手）：${color} ${move}`,
    jumpTitle: '指定した手にジャンプ',
    jumpLabel: (total: number): string => `手数（0〜${total}）または位置`,
    noSuchMove: (total: number): string =>
      `この対局にその手はありません。0〜${total}の数字か、実際に打たれた位置（例：H8）を入力してください。`,
  },

  imports: {
    choose: (count: number): string => `この棋譜には${count}局が含まれています。1局選んでください。`,
    placeholder: '対局を選択',
    game: (number: number): string => `第${number}局`,
    length: (count: number): string => `${count}手`,
    others: 'ほかの対局',
    skipped: (count: number): string =>
      count === 1
        ? '1局を読み込めませんでした。'
        : `${count}局を読み込めませんでした。そのうち最初のものは次のとおりです。`,
    cut: (most: number): string => `最初の${most}局だけを読み込みました。残りを見るにはファイルを分割してください。`,
    kept: (count: number, latest: number): string =>
      `インポートした棋譜はあなただけが開けます。直近の${latest}件まで、${count}日間保存されます。`,
  },

  analysis,

  share: {
    button: '共有',
    by: (who: string): string => `${who}さんが共有`,
  },

  export: {
    formats: { moves: '手順リスト', sgf: 'SGF', psq: 'psq', png: '画像（PNG）', gif: 'アニメーション（GIF）' },
    gomocalc: (link: string): string =>
      `Gomocalcで解析できます（ルールと盤の大きさはリンク先で設定してください）： ${link}`,
    noVariations: '変化を保存できるのはSGFだけです。',
    altAnimation: (count: number): string => `対局のアニメーション（全${count}手）。`,
  },

  ownGame: (game: string): string => `該当するのは、あなたの対局 ${game} です。`,

  review: {
    title: '検討',
    progress: (done: number, total: number): string => `対局を検討しています：${total}局面中${done}局面が完了`,
    legend: 'エンジンの評価で黒が優勢なほど、黒の領域が上に広がります。赤は最大の悪手、オレンジは勝ち逃しです。',
    altChart: (count: number): string => `全${count}手の形勢グラフ。`,
    mistake: (number: number, color: string, move: string): string =>
      `**${number}手目は大きな悪手です。** ${color}は${move}に打ちました。`,
    allowedWin: (length: number): string => `これで相手に攻め手${length}手の追い詰めが生じました。`,
    lostByForce: (number: number, color: string, move: string, length: number): string =>
      `**${number}手目が敗着です。** ${color}の${move}で、相手に攻め手${length}手の追い詰めが生じました。`,
    lostAtOnce: (number: number, color: string, move: string): string =>
      `**${number}手目が敗着です。** ${color}の${move}は、相手の五連を防いでいません。`,
    lostByBar: (number: number, color: string, move: string): string =>
      `**${number}手目が敗着です。** ${color}の${move}は禁手です。`,
    lostByEstimate: (number: number, color: string, move: string): string =>
      `エンジンの評価では、**${number}手目が敗着です。** ${color}は${move}のあと、形勢を立て直せませんでした。`,
    better: (move: string): string => `エンジンの推奨手は${move}です。`,
    missed: (number: number, color: string, move: string, length: number, first: string): string =>
      `**${number}手目で勝ちを逃しました。** ${color}の着手は${move}でしたが、${first}から攻め手${length}手の追い詰めがありました。`,
    unplayed: (color: string, length: number, first: string): string =>
      `**最終局面では**、${color}に${first}から攻め手${length}手の追い詰めがあります。`,
    noLosingMove: 'エンジンは、敗着といえる1手を見つけられませんでした。',
    noMissedWin: '勝ち逃しは見つかりませんでした。',
    more: (count: number): string => `下のメニューに、あと${count}件あります。`,
    line: (line: string): string => `番号付きの石は、最長の防ぎに対する勝ち手順です：${line}`,
    played: (move: string): string => `赤は実戦の手（${move}）です。`,
    preferred: (move: string): string => `青はエンジンの推奨手（${move}）です。`,
    placeholder: '盤面で見る場面を選択',
    mistakeLabel: (number: number): string => `${number}手目：大きな悪手`,
    lostLabel: (number: number): string => `${number}手目：敗着`,
    missedLabel: (number: number): string => `${number}手目：勝ち逃し`,
    unplayedLabel: '最終局面：勝ち筋あり',
    summary: '概要',
  },

  puzzle: {
    difficulties: { starter: '入門', easy: 'やさしい', medium: 'ふつう', hard: 'むずかしい' },
    kinds: { attack: '攻め', defence: '防ぎ' },
    daily: (date: string): string => `今日の詰め問題（${date}）`,
    numbered: (number: number): string => `第${number}問`,
    task: (length: number): string => `黒先、黒の${length}手で勝ってください。`,
    how: '毎手、追い手を打ってください。追い手とは、四か、止められない四になる三です。五連を作る手も手数に含みます。',
    right: (move: string, reply: string, left: number): string =>
      `${move}は正解です。白の応手は${reply}です。あと${left}手で勝ってください。`,
    goOn: (left: number): string => `黒の手番です。あと${left}手で勝ってください。`,
    undecided: (move: string): string =>
      `${move}で勝てるかどうかを判定できなかったため、着手せず、不正解にも数えません。もう一度試すか、別の手を打ってください。`,
    howToStart: '縦・横・斜めのどれかに五つ並べば勝ちです。両端が空いた四は止められません。',
    faster: (move: string): string => `${move}でも勝てますが、もっと早い勝ちがあります。減点はありません。`,
    defence: {
      task: (length: number): string => `白に${length}手の勝ちがあります。黒先で防いでください。`,
      how: '白の次の狙いを見つけてください。白の追い詰めがなくなる手なら、どれでも正解です。',
      delays: (move: string, reply: string): string =>
        `${move}は先延ばしにすぎません。白に${reply}と止められ、狙いは残ります。減点はありません。`,
      solved: (move: string): string => `**正解！** ${move}で白の勝ちを防ぎました。`,
      solution: (points: string): string => `白の勝ちを防ぐ手：${points}`,
    },
    wrong: {
      loses: (move: string, reply: string): string =>
        `${move}は負けになります。白に${reply}と打たれ、追い詰められます。`,
      held: (move: string, reply: string): string =>
        `${move}は失敗です。白に${reply}と防がれると、残りの手数での追い詰めはありません。`,
      quiet: (move: string, reply: string): string =>
        `${move}は追い手になっていないため、白に${reply}と打つ余裕を与えます。`,
    },
    solved: (move: string): string => `**正解！** ${move}で五連の完成です。`,
    solution: (line: string): string => `最長の防ぎに対する正解手順：${line}`,
    noSolution: '今は正解手順を求められませんでした。少し待ってからもう一度お試しください。',
    streak: (count: number, best: number): string => `連続正解は${count}日、自己ベストは${best}日です。`,
    today: {
      solved: (when: string): string => `今日の問題は正解済みです。次の出題は${when}です。`,
      revealed: (when: string): string => `今日の問題は解答を見たため、連続記録には数えません。次の出題は${when}です。`,
      open: (when: string): string => `解答を見ずに今日の問題を解くと、連続記録が伸びます。次の出題は${when}です。`,
    },
    rating: (rating: string): string => `あなたの詰め問題レーティングは${rating}です。`,
    uncounted: '途中までの手の記録がないため、これは成績に入りません。最初から解き直すと記録されます。',
    solve: '解く',
    privately: '解いている様子はほかの人には見えません。',
    solvers: (count: number): string => `正解者：${count}人`,
    postedIn: (channel: string): string =>
      `今日の問題を${channel}に投稿します。以後は毎日UTCの0時です。チャンネルを指定せずに \`/setup puzzle\` を実行すると止まります。`,
    cannotPost: (channel: string): string =>
      `ただし、いまは${channel}に投稿できません。そこで「チャンネルを見る」と「メッセージを送信」の権限を付与してください。`,
    notPosted:
      'このサーバーには今日の問題を投稿しません。投稿するには `/setup puzzle` に `channel` を指定してください。',
    tryAgain: 'もう一度',
    startOver: '最初から',
    showSolution: '解答を見る',
    todays: '今日の問題',
    another: '別の問題',
  },
};
