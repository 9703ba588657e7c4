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
  done: '完了しました。',
  cursor: (point: string): string => `**${point}**を選択中です。矢印で動かすか、そのまま打ってください。`,
  resignQuestion: (id: string): string => `対局 ${id} を投了しますか？`,
  playingOn: '対局を続けます。',
  reminder: (who: string, id: string, when: string, link: string): string =>
    `⏰ ${who} 対局 ${id} はあなたの手番です。${when}に時間切れになります。 ${link}`,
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
};

export const settings = {
  title: 'あなたの設定',
  language: (value: string): string => `言語：${value}`,
  automatic: 'Discordと同じ',
  theme: (value: string): string => `自分の手番での盤のテーマ：${value}`,
  confirm: (value: string): string => `タップした手の確認：${value}`,
  reminders: (value: string): string => `手番のメンションとリマインダー：${value}`,
  challenges: (value: string): string => `ほかの人からの申し込み：${value}`,
  howTo: '変更するには、`/settings` でオプションを指定してください。',
  defaults: (terms: string): string => `このサーバーの新しい対局のデフォルト：${terms}`,
  threadsOn: '新しい対局ごとに専用のスレッドを作成します。作成できない場合はチャンネルで対局します。',
  threadsOff: '新しい対局は、申し込みのあったチャンネルで行います。',
  threadsForbidden:
    'このチャンネルではスレッドを作成できません。Botに**公開スレッドの作成**と**スレッドでメッセージを送信**の権限を付与してください。',
};
