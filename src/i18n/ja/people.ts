export const ratings = {
  changes: (both: string): string => `レーティング：${both}`,
  earlyDraw: '10手未満で合意した引き分けは、レーティングに反映されません。',
  repeated: 'この2人は過去30日間に何度も対局しているため、今回の変動は小さくなります。',
  provisional: '?付きのレーティングは、最近の対局数が少ないため暫定値です。',
  startsAt: (who: string, rule: string, rating: number): string =>
    `${who}の${rule}の初期レーティングを **${rating}** にしました。大会のシードに使われ、レート戦で変動します。`,
  startsAsNew: (who: string, rule: string): string =>
    `${who}の${rule}の初期レーティングはありません。ほかの新しいプレイヤーと同じ値から始まります。`,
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
  mostWins: '勝利数ランキング',
  byRating: 'レーティング',
  countedAll: '対人戦は、フリー対局もレート戦も数えます。',
  countedLatest: (count: number): string => `直近${count}局の対人戦を、フリー対局もレート戦も数えます。`,
  nobodyRated: 'このルールのレーティングを持つ人はまだいません。`/challenge rated:True` でレート戦を始められます。',
};

export const rulings = {
  win: (winner: string): string => `主催者の裁定により、${winner}の勝ちです。`,
  draw: '主催者の裁定により、引き分けです。',
  annulled: 'サーバー管理者がこの対局を無効にしました。勝敗はつきません。',
  mending: (id: string): string =>
    `対局${id}を無効にしました。その後の対局のレーティングは再計算中で、自動的に完了します。`,
  voided: (id: string): string => `対局 ${id} を無効にしました。レーティング、成績、順位には反映されなくなります。`,
};

export const serverLanguage = {
  set: (language: string): string =>
    `このサーバーの新しい対局や大会など、全員に見えるメッセージは${language}になります。本人だけに見える返信は、各自の言語のままです。`,
  automatic:
    '全員に見えるメッセージは、コミュニティサーバーではサーバーの言語、それ以外では対局や大会を始めた人の言語になります。',
};

export const privacy = {
  policy: `## プライバシー
**保存する情報**：あなたのDiscord IDと、それに紐づく対局（着手、時刻、サーバー・チャンネル・メッセージのID）、レーティング、大会への参加、詰め問題の結果、レッスンの進み具合、不在期間、設定、作成した大会の名前です。インポートした棋譜も短期間保存します。ユーザー名やアバターは保存せず、チャットを読むこともできません。このほか、「互角」のコンピューターに対する段階、開いた検討盤、検討盤に書いたコメント、ライブ盤へのリンク、Botが付与した優勝者ロールも保存します。「通知を受ける」をオンにすると、チャンネル、最後の通知、反応がなかった回数も保存します。対局中の試し打ちと予約も保存しますが、ほかの人には見せません。
**利用目的**：対局、レーティング、大会、詰め問題の運営だけに使います。販売や第三者への提供は行いません。
**閲覧できる人**：進行中の対局はそのチャンネルで、終了した対局、レーティング、成績はそのサーバーまたはDMで閲覧できます。このBotの運営者はデータベースを読むことができます。
**保存期間**：あなたが削除するまでです。サーバーのデータは、Botがそのサーバーから削除されて30日後に消去されます。「保存」していない検討盤は最後の変更から30日後、リンクは1日後に消去されます。削除したデータは、運営者のバックアップに通常1週間残ります。大会から除外された場合は、データの削除で再参加できないよう、IDの一方向ハッシュがその大会の終了まで残ります。
**あなたにできること**：\`/privacy export\` でコピーを受け取れます。\`/privacy delete\` で削除できます。その場合も相手側には対局が残り、あなたは「匿名」と表示されます。誤った結果は、サーバー管理者が \`/setup void\` で無効にできます。`,
  exported: 'あなたについて保存しているデータは、これですべてです。',
  question: `**すべてのサーバーとDMから、あなたのデータをすべて削除しますか？** この操作は取り消せません。
- 進行中の対局は投了、対局の申し込みは取り下げ、大会は棄権となります。
- レーティング、設定、詰め問題の結果、レッスンの進み具合、インポートした棋譜、コンピューターとの対局は削除されます。
- 検討盤（保存したものを含む）、コメント、ライブ盤へのリンクも削除されます。対局の共有検討盤は相手側に残ります。
- 相手側には対局が残り、あなたは「匿名」と表示されます。
- Discordに投稿済みのメッセージはそのまま残ります。
コピーを残すには、先に \`/privacy export\` を使ってください。`,
  confirm: 'データを削除',
  keep: '削除しない',
  deleting: 'データを削除しています。自動的に完了するので、これ以上の操作は不要です。',
  deleted: 'データを削除しました。次に対局するときは、最初からのスタートになります。',
  kept: '何も削除していません。',
};
