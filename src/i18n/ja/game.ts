export const buttons = {
  accept: '承諾',
  decline: '断る',
  cancel: 'キャンセル',
  back: '戻る',
  undo: '待った',
  draw: '引き分け',
  resign: '投了',
  confirmResign: '投了する',
  keepPlaying: '対局を続ける',
  hint: 'ヒント',
  rematch: '再戦',
  refresh: '更新',
  resume: '再開',
  replace: '新しく始める',
  concede: '敗戦の弁',
  computerInstead: 'コンピューターと対局',
  previous: '前へ',
  next: '次へ',
  play: (point: string): string => `${point}に打つ`,
  pad: 'パッド',
  columns: '列',
  postMine: '自分も募集する',
  nextGame: '次の対局',
  more: 'その他',
  playAll: 'すべて打つ',
};

export const challenge = {
  toPerson: (challenger: string, opponent: string): string =>
    `${challenger}が${opponent}に五目並べの対局を申し込みました！`,
  toAnyone: (challenger: string): string => `${challenger}が五目並べの対局相手を募集しています！`,
  rematch: (challenger: string, opponent: string): string => `${challenger}が${opponent}に再戦を申し込みました！`,
  seatsDrawn: '先手はランダムで決まります。',
  opens: (who: string): string => `${who}が先手（黒）です。`,
  takerOpens: '承諾した人が先手（黒）です。',
  dunce:
    '🧢 **罰ゲームあり。** 負けた人は60秒以内に潔く敗戦の弁を入力しないと、Botのメッセージ上でおバカ帽を1日かぶることになります。承諾すると、これに同意したものとみなします。',
  noReminders:
    'ここではBotから投稿できないため、リマインダーは届きません。時間切れの発表も、次に誰かがここでBotを使ったときになる場合があります。',
  lapses: (when: string): string => `この申し込みは${when}に期限切れになります。`,
  accepted: (accepter: string, challenger: string): string => `${accepter}が${challenger}の申し込みを承諾しました。`,
  declined: (decliner: string, challenger: string): string => `${decliner}が${challenger}の申し込みを断りました。`,
  cancelled: (challenger: string): string => `${challenger}が申し込みをキャンセルしました。`,
  lapsed: (challenger: string): string => `${challenger}の申し込みは、返答がないまま期限切れになりました。`,
  waiting: (who: string, terms: string): string =>
    `${who}が同じ条件（${terms}）で対局相手を募集しています。そちらを承諾しますか？`,
  versusComputer: (who: string, computer: string): string => `${who}が${computer}と対局します。`,
  noThread: 'ここではスレッドを作成できないため、この場で対局します。',
  holdsBlack: (who: string): string => `${who}が黒です。`,
  takerHoldsBlack: '承諾した人が黒です。',
  startsHere: (color: string): string => `この局面から始めます。手番は${color}です。`,
};

export const board = {
  game: (id: string): string => `対局 ${id}`,
  opening: (name: string): string => `開局：${name}`,
  rated: 'レート戦',
  penalty: '罰ゲームあり',
  move: (number: number): string => `${number}手目`,
  lastMove: (move: string): string => `直前の手：**${move}**`,
  moves: (list: string): string => `手順：${list}`,
  offered: (points: string): string => `提示された手：${points}`,
  deadline: (when: string): string => `${when}に時間切れ`,
  thinking: 'コンピューターが考えています…',
  howToMove: (example: string): string => `列、打つ位置の順にタップするか、\`/move ${example}\` と入力してください。`,
  howToAnswer: (example: string): string => `ボタンをタップするか、\`/move ${example}\` と入力してください。`,
  noAttachments: '盤面を画像で表示するには、ここでBotに**ファイルを添付**の権限を付与してください。',
  altText: (size: number, stones: number, last: string | null): string =>
    `${size}路の五目並べの盤。石は${stones}個です。${last ? `直前の手は${last}です。` : ''}`,
  altLine: (from: string, to: string): string => `勝ちの並びは${from}から${to}までです。`,
  elsewhere: (channel: string): string => `この対局は${channel}で行われています。`,
  cursor: (point: string): string => `**${point}**を選択中です。矢印で動かすか、そのまま打ってください。`,
  resignQuestion: (id: string): string => `対局 ${id} を投了しますか？`,
  reminder: (who: string, id: string, when: string, link: string): string =>
    `⏰ ${who} 対局 ${id} はあなたの手番です。${when}に時間切れになります。 ${link}`,
  turnOf: (who: string): string => `${who}の手番`,
  setPosition: (moves: number): string => `${moves}手目までの指定局面から`,
  howToPad: (example: string): string =>
    `打つ位置をタップするか、\`/move ${example}\` と入力してください。矢印でパッドが動きます。`,
};

export const result = {
  five: (winner: string, from: string, to: string): string => `${from}から${to}までの五連で、${winner}の勝ちです！`,
  resignation: (winner: string, loser: string): string => `${loser}の投了により、${winner}の勝ちです。`,
  time: (winner: string, loser: string): string => `${loser}の時間切れにより、${winner}の勝ちです。`,
  absence: (winner: string, loser: string): string => `${loser}の欠席により、${winner}の不戦勝です。`,
  'full-board': '盤がすべて埋まったため、引き分け（満局）です。',
  passes: '両者がパスしたため、引き分けです。',
  agreement: '合意により、引き分けです。',
  aborted: '対局は中止されました。勝敗はつきません。',
  expired: '対局は期限切れになりました。勝敗はつきません。',
  unplayedTime: (who: string): string => `${who}が最初の手を打つ前に時間切れになりました。`,
  unplayedLeft: (who: string): string => `${who}が最初の手を打つ前に対局をやめました。`,
  idle: '7日間着手がありませんでした。',
  forfeit: (winner: string): string => `${winner}の不戦勝です。相手が大会を棄権しました。`,
  'double-forfeit': '主催者の裁定により両者不戦敗です。どちらにも得点は入りません。',
  deadline: 'この対局が終わる前にリーグの期限が過ぎました。勝敗はつきません。',
};

export const offers = {
  undo: (asker: string, other: string, moves: string): string =>
    `${other} ${asker}が「待った」を申し込んでいます（戻す手：${moves}）。`,
  draw: (asker: string, other: string): string => `${other} ${asker}が引き分けを提案しています。`,
  lapses: (id: string): string => `対局 ${id}。この提案は次の着手で無効になります。`,
  sent: '提案を送りました。',
  accepted: {
    undo: (who: string): string => `${who}が「待った」を認めました。`,
    draw: (who: string): string => `${who}が引き分けに同意しました。`,
  },
  declined: {
    undo: (who: string): string => `${who}が「待った」を断りました。`,
    draw: (who: string): string => `${who}が提案を断りました。対局を続けます。`,
  },
};

export const penalty = {
  owed: (loser: string): string =>
    `${loser} この対局は罰ゲームありでした。次にBotを使ってから60秒以内に潔く敗戦の弁を述べないと、おバカ帽を1日かぶることになります。`,
  started: (id: string, when: string): string =>
    `罰ゲームありの対局 ${id} はあなたの負けでした。潔く敗戦の弁を述べないと、${when}におバカ帽をかぶることになります。`,
  title: '潔く負けを認める',
  label: '敗戦の弁（チャンネルに公開されます）',
  example: '参りました！あの手は見えていませんでした。',
  conceded: (loser: string, words: string): string => `${loser}が負けを認め、おバカ帽を免れました：${words}`,
};

export const computer = {
  existing: (id: string): string =>
    `このチャンネルでは、すでにコンピューターとの対局 ${id} が進行中です。再開しますか、それとも破棄して新しく始めますか？破棄しても負けにはなりません。`,
  hint: (move: string, why: string): string => `💡 **${move}**：${why}`,
  why: {
    five: '五連ができて勝ちです。',
    'block-five': 'コンピューターがそこで五連を狙っています。',
    'forced-win': 'ここから追い詰めで勝てます。',
    'stop-threat': 'コンピューターが勝ちにつながる攻めを狙っています。見つかった中では、これが最善の防ぎです。',
    build: 'コンピューターをけん制しながら、自分の形を良くする手です。',
    opening: '開局のこの段階では堅実な選択です。',
  },
};

export const games = {
  which: 'どの対局ですか？',
  awaitingYou: 'あなたの手番',
  awaiting: (who: string): string => `${who}の手番`,
  versus: (first: string, second: string): string => `${first} 対 ${second}`,
  wonBy: (who: string): string => `${who}の勝ち`,
  drawn: '引き分け',
  noResult: '勝敗なし',
  running: '進行中',
  others: 'このチャンネルのほかの対局',
  finished: '終了',
  none: '対局はまだありません。`/challenge` か `/computer` で始められます。',
  page: (number: number): string => `${number}ページ`,
  preview: (point: string, row: number, column: number): string => `${point}（${row}行、${column}列）`,
  perMove: (span: string): string => `1手につき${span}`,
  increment: (base: string, increment: string): string => `持ち時間各${base}、1手ごとに${increment}加算`,
  challenges: '返答待ちの申し込み',
  anyone: '誰でも',
  awaitingAnswer: 'あなたの返答待ち',
  timePerMove: (span: string): string => `${span}/手`,
};

export const settings = {
  title: 'あなたの設定',
  language: (value: string): string => `言語：${value}`,
  automatic: 'Discordと同じ',
  theme: (value: string): string => `自分の手番での盤のテーマ：${value}`,
  confirm: (value: string): string => `タップした手の確認：${value}`,
  reminders: (value: string): string => `手番のメンションとリマインダー：${value}`,
  challenges: (value: string): string => `ほかの人からの申し込み：${value}`,
  defaults: (terms: string): string => `このサーバーの新しい対局のデフォルト：${terms}`,
  threadsOn: '新しい対局ごとに専用のスレッドを作成します。作成できない場合はチャンネルで対局します。',
  threadsOff: '新しい対局は、申し込みのあったチャンネルで行います。',
  threadsForbidden:
    'このチャンネルではスレッドを作成できません。Botに**公開スレッドの作成**と**スレッドでメッセージを送信**の権限を付与してください。',
  picker: (value: string): string => `着手に使うボタン：${value}`,
  threats: (value: string): string => `コンピューター戦での三と四の表示：${value}`,
  howTo: '下で変更するか、`/settings` でオプションを指定してください。',
  switches: { confirm: '確認', reminders: 'リマインダー', challenges: '申し込み', threats: '三と四の表示' },
};

export const opening = {
  chose: (who: string, choice: string): string => `${who}の選択：${choice}。`,
  named: (count: number): string => `5手目の題数は${count}です。黒が提示し、白が1つを残します。`,
  thenMoves: (color: 'black' | 'white'): string => `色が決まったら、${color === 'black' ? '黒' : '白'}が打ちます。`,
  thenPlaces: (color: 'black' | 'white', where: string): string =>
    `色が決まったら、${color === 'black' ? '黒' : '白'}が${where}に打ちます。`,
  otherWays: {
    'add-two': '2子追加すると、色の選択は最初に置いた側に戻ります。',
    'offer-ten': '10題提示では黒を持ったままで、白がその中から1つを残します。',
  },
  thenNames: '白は4手目を打つとき、黒が示す5手目の題数も指定します。',
  thenChooses: (who: string, other?: 'add-two' | 'offer-ten'): string =>
    `その後、${who}が色を選びます${other ? { 'add-two': '（2子追加も可）', 'offer-ten': '（5手目の10題提示も可）' }[other] : ''}。`,
  thenYouChoose: (other?: 'add-two' | 'offer-ten'): string =>
    `その後、あなたが色を選びます${other ? { 'add-two': '（2子追加も可）', 'offer-ten': '（5手目の10題提示も可）' }[other] : ''}。`,
  task: {
    place: (color: 'black' | 'white', where: string): string =>
      `${color === 'black' ? '黒' : '白'}石を${where}に置いてください`,
    choose: '選んでください',
    count: '黒の5手目は何題にしますか？',
    offer: (next: number, total: number): string => `5手目を提示してください（${total}題中${next}題目）`,
    keep: '黒の5手目から1つ残してください',
  },
};

export const passing = {
  question: 'パスしますか？',
  mayDraw: '相手もパスすると引き分けになります。',
  draws: '相手がパスした直後なので、引き分けになります。',
  confirm: 'パスする',
  passed: (who: string): string => `${who}がパスしました。`,
};

export const resigning = {
  loses: 'この対局は負けになります。',
  aborts: 'まだ打っていないため、この対局は勝敗なしで終わります。',
  goesOn: '勝負は続きます。',
  won: (who: string): string => `勝負も終わり、${who}の勝ちになります。`,
  drawn: '勝負も終わり、引き分けになります。',
  stopped: '勝負も勝者なしで終わります。',
};

export const threats = {
  four: (color: string, stones: string): string => `${color}の四：${stones}`,
  three: (color: string, stones: string): string => `${color}の活三：${stones}`,
};

export const series = {
  length: (games: number): string => `${games}局勝負`,
  game: (number: number, games: number): string => `第${number}局（全${games}局）`,
  score: (score: string): string => `スコア：${score}`,
  won: (who: string): string => `${who}がこの勝負を制しました！`,
  drawn: 'この勝負は引き分けです。',
  stopped: 'この勝負はここで終了です。',
  pause: (when: string): string => `次の対局は${when}、または2人がボタンを押したときに始まります。`,
  ready: (who: string): string => `${who}は準備ができました。`,
  lastGame: (how: string): string => `前局：${how}`,
  byFive: (winner: string): string => `${winner}が五連で勝ちました。`,
  earlier: (score: string): string => `前の勝負：${score}`,
};

export const briefs = {
  rules: {
    freestyle: '5つ以上並べれば勝ちです。',
    standard: 'ちょうど5つで勝ち、6つ以上は勝ちになりません。',
    renju: '五連で勝ちですが、黒の三三、四四、長連は禁手です。',
    caro: 'ちょうど5つで勝ちですが、両端を止められた五は無効です。',
    omok: 'ちょうど5つで勝ち、三三は双方とも禁手です。',
  },
  openings: {
    pro: '黒は初手を天元に、2子目を中央5×5の外に打ちます。',
    'long-pro': '黒は初手を天元に、2子目を中央7×7の外に打ちます。',
    swap: '一方が3子を置き、相手が色を選びます。',
    swap2: '一方が3子を置き、相手は色を選ぶか、2子を足して選択を返します。',
    'soosyrv-8': '3手目と4手目の後に交替でき、黒が5手目を最大8題提示して白が1つを残します。',
    'taraguchi-10': '5手目まで1手ごとに交替できます。または黒が5手目を10題提示し、白が1つを残します。',
  },
  line: (name: string, brief: string): string => `${name}：${brief}`,
};
