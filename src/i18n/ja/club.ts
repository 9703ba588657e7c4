export const ratings = {
  changes: (both: string): string => `レーティング：${both}`,
  repeated: 'この2人は過去30日間に何度も対局しているため、今回の変動は小さくなります。',
  provisional: '?付きのレーティングは、最近の対局数が少ないため暫定値です。',
  statsOf: (who: string): string => `${who}の成績`,
  noGames: 'ここで終了した対局はまだありません。',
  record: (wins: number, draws: number, losses: number): string => `${wins}勝${losses}敗${draws}分`,
  againstPeople: (record: string): string => `対人戦：${record}`,
  againstComputer: (record: string): string => `コンピューター戦：${record}`,
  headToHead: (who: string, record: string): string => `${who}との対戦成績：${record}`,
  ratingIn: (rule: string, rating: string): string => `${rule}のレーティング：**${rating}**`,
  ratedGames: (count: number): string => `レート戦${count}局`,
  charted: (rule: string): string => `グラフは${rule}のレーティングの1局ごとの推移です。`,
  chartAlt: (rule: string, from: number, to: number): string =>
    `${rule}のレーティングの1局ごとの推移を示すグラフ。${from}から${to}まで。`,
  leaderboard: (rule: string): string => `${rule}のランキング`,
  nobodyRated: 'このルールのレーティングを持つ人はまだいません。`/challenge rated:True` でレート戦を始められます。',
};

export const rulings = {
  win: (winner: string): string => `主催者の裁定により、${winner}の勝ちです。`,
  draw: '主催者の裁定により、引き分けです。',
  annulled: 'サーバー管理者がこの対局を無効にしました。勝敗はつきません。',
  voided: (id: string): string => `対局 ${id} を無効にしました。レーティング、成績、順位には反映されなくなります。`,
};

export const tournaments = {
  numbered: (id: string): string => `大会 ${id}`,
  which: 'どの大会ですか？',
  formats: { swiss: 'スイス式', 'round-robin': '総当たり' },
  stages: { 'sign-up': '参加受付中', running: '開催中', finished: '終了', cancelled: '中止' },
  phases: { running: '大会は開催中です。', finished: '大会は終了しました。', cancelled: '大会は中止になりました。' },
  statuses: { withdrawn: '棄権', removed: '除外' },
  verdicts: { win: '勝ち', loss: '負け', draw: '引き分け', 'double-forfeit': '両者不戦敗' },
  buttons: { join: '参加', leave: '辞退', start: '開始', standings: '順位表' },
  rounds: (count: number): string => `全${count}回戦`,
  organisedBy: (who: string): string => `主催は${who}です。`,
  aboutMinutes: (count: number): string => `所要時間は約${count}分の見込みです。`,
  aboutHours: (count: number): string => `所要時間は約${count}時間の見込みです。`,
  aboutDays: (count: number): string => `期間は約${count}日の見込みです。`,
  players: (count: number, list: string): string => `参加者（${count}人）：${list}`,
  andMore: (list: string, more: number): string => `${list}、ほか${more}人`,
  nobodyYet: '参加者はいません。',
  signUp: (least: number): string =>
    `出場するには「参加」をタップしてください。${least}人集まると主催者が開始できます。`,
  lateEntry: '大会は開催中ですが、今から参加して次の回戦から対局できます。',
  showUp: '最初の手は、手番が来てから3分以内に打たないと負けになります。2局続けて欠席すると棄権扱いです。',
  noThreads: 'ここではスレッドを作成できないため、すべての対局をこのチャンネルで行います。',
  joined: '参加を受け付けました。最初の対局が始まったらメンションでお知らせします。',
  joinedLate: '参加を受け付けました。次の回戦からの出場です。対局が始まったらメンションでお知らせします。',
  left: '大会への参加を取り消しました。',
  withdrew:
    '棄権しました。以降の対局は組まれません。進行中の対局があれば、最後まで打つか `/resign` で投了してください。',
  started: (who: string): string => `${who}が大会を開始しました。`,
  cancelled: (who: string): string => `${who}が大会を中止しました。`,
  removed: (who: string, player: string): string => `${who}が${player}を大会から除外しました。`,
  absent: (player: string): string =>
    `${player}は2局続けて欠席したため、棄権となりました。残りの回戦があれば \`/tournament join\` で復帰できます。`,
  resultSet: {
    win: (who: string, round: number, player: string, opponent: string): string =>
      `${who}が${round}回戦の結果を設定しました：${player}が${opponent}に勝ち。`,
    loss: (who: string, round: number, player: string, opponent: string): string =>
      `${who}が${round}回戦の結果を設定しました：${player}が${opponent}に負け。`,
    draw: (who: string, round: number, player: string, opponent: string): string =>
      `${who}が${round}回戦の結果を設定しました：${player}と${opponent}は引き分け。`,
    'double-forfeit': (who: string, round: number, player: string, opponent: string): string =>
      `${who}が${round}回戦の結果を設定しました：${player}と${opponent}は両者不戦敗。`,
  },
  roundBegun: (round: number, rounds: number): string =>
    `**${round}回戦（全${rounds}回戦）が始まりました。** 名前が先の人から打ち始めます。`,
  roundContinued: (round: number): string => `${round}回戦（続き）：`,
  byes: {
    swiss: (player: string): string => `${player}は不戦勝で、1点を獲得します。`,
    'round-robin': (player: string): string => `${player}はこの回戦は抜け番です。`,
  },
  forfeit: (winner: string, leaver: string): string => `${leaver}が欠場のため、${winner}の不戦勝です。`,
  underWay: (round: number, rounds: number): string => `${round}回戦（全${rounds}回戦）の途中順位：`,
  nextRound: (round: number, rounds: number, when: string): string =>
    `${round}回戦（全${rounds}回戦）は${when}に始まります。現在の順位：`,
  winner: (who: string): string => `優勝は${who}です！`,
  winners: (list: string): string => `${list}の同時優勝です！`,
  noWinner: '大会は優勝者なしで終了しました。',
  legends: {
    swiss: '勝ち点（かっこ内はタイブレークのブッフホルツ）',
    'round-robin': '勝ち点（かっこ内はタイブレークのソネボーン・ベルガー）',
  },
};

export const privacy = {
  policy: `## プライバシー
**保存する情報**：あなたのDiscord IDと、それに紐づく対局（着手、時刻、サーバー・チャンネル・メッセージのID）、レーティング、大会への参加、詰め問題の結果、設定、作成した大会の名前です。インポートした棋譜も短期間保存します。ユーザー名やアバターは保存せず、チャットを読むこともできません。
**利用目的**：対局、レーティング、大会、詰め問題の運営だけに使います。販売や第三者への提供は行いません。
**閲覧できる人**：進行中の対局はそのチャンネルで、終了した対局、レーティング、成績はそのサーバーまたはDMで閲覧できます。このBotの運営者はデータベースを読むことができます。
**保存期間**：あなたが削除するまでです。サーバーのデータは、Botがそのサーバーから削除されて30日後に消去されます。
**あなたにできること**：\`/privacy export\` でコピーを受け取れます。\`/privacy delete\` で削除できます。その場合も相手側には対局が残り、あなたは「匿名」と表示されます。誤った結果は、サーバー管理者が \`/setup void\` で無効にできます。`,
  exported: 'あなたについて保存しているデータは、これですべてです。',
  question: `**すべてのサーバーとDMから、あなたのデータをすべて削除しますか？** この操作は取り消せません。
- 進行中の対局は投了、対局の申し込みは取り下げ、大会は棄権となります。
- レーティング、設定、詰め問題の結果、インポートした棋譜、コンピューターとの対局は削除されます。
- 相手側には対局が残り、あなたは「匿名」と表示されます。
- Discordに投稿済みのメッセージはそのまま残ります。
コピーを残すには、先に \`/privacy export\` を使ってください。`,
  confirm: 'データを削除',
  keep: '削除しない',
  deleted: 'データを削除しました。次に対局するときは、最初からのスタートになります。',
  kept: '何も削除していません。',
};
