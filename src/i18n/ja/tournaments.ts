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

export const commands = {
  tournament: {
    about: '大会の開催や参加をします',
    create: 'このチャンネルで大会の参加受付を始めます',
    join: '大会に参加します',
    leave: '大会を辞退・棄権します',
    start: '1回戦を開始します（主催者・管理者のみ）',
    standings: '順位表を表示します',
    remove: '参加者を除外し、再参加できないようにします（主催者・管理者のみ）',
    result: '対局の結果を設定します。進行中の対局は終了します（主催者・管理者のみ）',
    cancel: '大会を中止し、進行中の対局を打ち切ります（主催者・管理者のみ）',
    which: '対象の大会（複数ある場合）',
    name: '大会の名前',
    format: 'スイス式は同じ勝ち点同士、総当たりは全員と対局します（デフォルト：スイス式）',
    rounds: 'スイス式の回戦数（デフォルト：参加人数に応じて決定）',
    clock: '例：5+3（持ち時間の分数＋1手ごとの加算秒数）、1d/move（デフォルト：10+5）',
    rated: '大会の対局をこのサーバーのレーティングに反映します',
    removed: '除外する人',
    judged: '対局者のどちらか一方',
    verdict: 'その対局者から見た結果',
    round: '対象の回戦（デフォルト：その対局者の直近の対局）',
  },
};

export const refusals = {
  'no-tournament': 'このサーバーにはまだ大会がありません。`/tournament create` で開催できます。',
  'no-such-tournament': 'このサーバーに、そのIDや名前の大会はありません。候補から選んでください。',
  'tournament-over': 'その大会は終了しています。`/tournament create` で新しく開催できます。',
  'tournament-full': 'その大会は定員の128人に達しています。',
  'already-entered': 'この大会にはすでに参加しています。',
  'not-entered': 'あなたはこの大会に参加していません。',
  'entry-closed': '総当たりの大会には、開始後は参加できません。',
  'last-round': '最終回戦が始まっているため、もう参加できません。',
  'was-removed': 'あなたはこの大会から除外されたため、再参加できません。',
  'not-organiser': 'この操作ができるのは、大会の主催者かサーバー管理者だけです。',
  'own-rated-game': '自分のレート戦が終了してしまいます。先に対局を終えるか、サーバー管理者に頼んでください。',
  'which-player': '`player` で対象の参加者を指定してください。',
  'which-result': '`result` でその参加者の結果を指定してください。',
  'already-started': 'その大会はすでに始まっています。',
  'too-few-players': '大会を開始するには、3人以上の参加者が必要です。',
  'player-not-entered': 'その人はこの大会に参加していません。',
  'no-such-pairing': 'その回戦に、その参加者の対局はありません。',
  'round-robin-rounds': '総当たりでは全員と対局するため、回戦数は自動で決まります。`rounds` は省略してください。',
  'cannot-announce':
    'このチャンネルには組み合わせを投稿できません。Botに**チャンネルを見る**と**メッセージを送信**の権限を付与するか、別のチャンネルを使ってください。',
  'too-many-tournaments':
    'このサーバーで主催中の大会が、上限の5件に達しています。先にどれかを終了するか中止してください。',
};
