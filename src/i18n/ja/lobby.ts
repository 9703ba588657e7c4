export const lobby = {
  about: 'まずはここから：対人戦、コンピューター戦、レッスン、問題',
  menu: '五目並べを申し込む',
  buttons: {
    play: '遊ぶ',
    someone: '誰かと対局',
    computer: 'コンピューターと対局',
    learn: '学ぶ',
    puzzle: '問題',
    pingMe: '通知を受ける',
    pingsOn: '通知：オン',
    stopPings: '通知を止める',
  },
  welcome:
    '**五目並べで遊べます。** 先に石を5つ並べた方の勝ちです。「遊ぶ」をタップすると、誰かやコンピューターと対局できます。どのチャンネルでも `/play` で始められます。',
  heading: '**五目並べ。** 5つ並べたら勝ちです。',
  waiting: (where: string): string =>
    `**${where} で対局相手を募集中です。** 相手が決まったらメンションします。待つ間にコンピューター戦や問題で遊んでも、募集は続きます。`,
  challenges: '対局相手を募集中：',
  yourColor: (color: string): string => `あなたは${color}`,
  more: (count: number): string => `ほか ${count} 件。`,
  gone: 'その募集はすでに終了しています。',
  found: (who: string, where: string): string => `**${who} と対局します。** 盤は ${where} にあります。`,
  foundInThread: (who: string, where: string): string =>
    `**${who} と対局します。** 対局はスレッドで行います。リンクはこちら：${where}`,
  staysOpen: '募集は続いています。相手が決まったらメンションします。',
  pingsOn: (minutes: number, most: number): string =>
    `このチャンネルで対局の募集があるとメンションします（${minutes} 分に1回まで）。タップ1回で止められ、${most} 回続けて反応がなければ自動で終了します。`,
  pingsOff: 'このチャンネルの募集は、もう通知しません。`/play` で再開できます。',
  pinged: (people: string): string => `通知を希望した方へ：${people}`,
  taken: (who: string): string => `${who} さん、対局相手が決まりました。`,
};
