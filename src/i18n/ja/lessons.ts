export const lessons = {
  command: { about: '盤上の短いレッスンで五目並べを学ぶ', lesson: 'レッスン（省略すると前回の続き）' },
  texts: {
    five: {
      title: '五連',
      text: '交点に交互に石を1つずつ打ちます。縦・横・斜めのどれかに先に5つ並べた方が勝ちです。',
    },
    four: {
      title: '四を止める',
      text: '四は、あと1手で五連になる形です。自分が五連を作れるとき以外は、すぐに止めます。',
    },
    'open-four': {
      title: '達四',
      text: '達四（棒四）は両端が空いた四です。片方しか止められないので勝ちになります。',
    },
    'open-three': {
      title: '活三',
      text: '活三は、次に達四になれる3つの並びです。攻めるときは活三を作り、相手の活三はすぐに止めます。',
    },
    'broken-three': {
      title: 'トビ三',
      text: 'トビ三は間が1つ空いた三で、そこを埋めると達四です。間か、どちらかの端で止めます。',
    },
    'four-three': {
      title: '四三',
      text: '1手で四と活三を同時に作るのが四三です。相手は四を止めるしかなく、三が達四になります。',
    },
    'double-three': {
      title: '三三',
      text: '1手で活三を2つ作るのが三三です。片方しか止められず、もう片方が達四になります。',
    },
    'double-four': {
      title: '四四',
      text: '1手で四を2つ作るのが四四です。片方しか止められず、もう片方が五連になります。',
    },
    'run-of-fours': {
      title: '四追い',
      text: '四を打てば相手は止めるしかないので、先手が続きます。狙いが同時に2つできるまで四を続けます。',
    },
    'counter-four': {
      title: '四で防ぐ',
      text: '1手で止まらないときは、止めながら四になる点を探します。相手は受けるしかないので、もう1手打てます。',
    },
    renju: {
      title: '連珠の禁手',
      text: '連珠では、黒の三三・四四・長連は禁手です。黒は四三で勝ち、白は禁点で止めさせる四を狙えます。',
    },
    swap2: {
      title: 'スワップ2がある理由',
      text: '制限がなければ黒の必勝です。スワップ2では一方が最初の石を置き、他方が色を選べるので、偏った形は損になります。',
    },
  },
  youAre: { black: 'あなたは黒です。', white: 'あなたは白です。' },
  tasks: {
    five: '五連を作ってください。',
    'open-four': '達四を作ってください。',
    'double-four': '四四を作ってください。',
    block: '五連を防いでください。',
    'open-three': '活三を作ってください。',
    'broken-three': 'トビ三を作ってください。',
    defend: '攻めを止めてください。',
    win: '追い詰めて勝ってください。',
    take: '最後の2子は相手が置き、次は白番です。色を選んでください。',
  },
  next: '次へ',
  again: 'もう一度',
  play: 'コンピューターと対局',
  pick: 'レッスンを選ぶ',
  right: (move: string): string => `${move}で正解です。`,
  reply: (move: string): string => `相手は${move}に受けます。`,
  wins: '数字が勝ちの手順です。',
  barredBlock: (move: string): string => `唯一の止め${move}は黒の禁点です。`,
  loses: '数字が負けになる手順です。',
  tooSlow: (move: string): string => `${move}では攻めが止まりません。`,
  held: (move: string): string => `${move}に受けられると攻めが切れます。`,
  quiet: (move: string): string => `${move}には狙いがなく、相手に守る余裕ができます。`,
  otherShape: 'ここで作る形ではありません。',
  noShape: (move: string): string => `${move}ではその形になりません。`,
  undecided: (move: string): string => `${move}が成立するか読み切れませんでした。もっと簡明な手を探してください。`,
  tookWinner: '正解です。数字の手順で黒が勝ちます。だから開局は互角に作ります。',
  tookLoser: '数字の手順で白が負けます。選べるのですから、有利な側を持ちましょう。',
  finished: 'このレッスンは終わりです。',
  end: (count: number, total: number): string =>
    `全${total}レッスンのうち${count}レッスンを終えました。対局で試してみましょう！`,
};
