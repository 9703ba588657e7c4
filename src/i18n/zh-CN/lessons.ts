export const lessons = {
  command: { about: '在棋盘上通过小课程学下五子棋', lesson: '哪一课（默认：从上次停下的地方继续）' },
  texts: {
    five: {
      title: '五连',
      text: '双方轮流在交叉点上下一子。横、竖、斜任一方向先连成五子的一方获胜。',
    },
    four: {
      title: '挡冲四',
      text: '冲四再下一子就成五。除非你自己能成五，否则必须马上挡住。',
    },
    'open-four': {
      title: '活四',
      text: '活四的两端都能成五。对方只能挡一端，所以活四必胜。',
    },
    'open-three': {
      title: '活三',
      text: '活三是再下一子就能成活四的三连。用活三进攻，对方的活三则要马上挡住。',
    },
    'broken-three': {
      title: '跳三',
      text: '跳三中间空一格，补上就是活四。可以挡在中间，也可以挡在任意一端。',
    },
    'four-three': {
      title: '四三',
      text: '一子可以同时形成冲四和活三。对方必须挡冲四，活三随即变成活四。',
    },
    'double-three': {
      title: '三三',
      text: '一子可以同时形成两个活三。对方只能挡一个，另一个就变成活四。',
    },
    'double-four': {
      title: '四四',
      text: '一子可以同时形成两个四。对方只能挡一个，另一个就能成五。',
    },
    'run-of-fours': {
      title: '连续冲四',
      text: '每次冲四对方都必须挡，先手始终在你。连续冲四，直到一子形成两个威胁。',
    },
    'counter-four': {
      title: '用冲四防守',
      text: '挡一手不够时，就找既能挡、又能冲四的点。对方必须应，你就多出一手。',
    },
    renju: {
      title: '连珠的禁手',
      text: '连珠规则下，黑方不能下三三、四四和长连。黑方靠四三取胜，白方则可以冲四抓禁手。',
    },
    swap2: {
      title: '为什么要 Swap2',
      text: '不加限制时，黑方先手必胜。Swap2 由一方摆开局、另一方可以选颜色，所以摆得不公平只会害了自己。',
    },
  },
  youAre: { black: '你执黑。', white: '你执白。' },
  tasks: {
    five: '连成五子。',
    'open-four': '做一个活四。',
    'double-four': '做一个四四。',
    block: '别让对方成五。',
    'open-three': '做一个活三。',
    'broken-three': '做一个跳三。',
    defend: '挡住进攻。',
    win: '连续进攻取胜。',
    take: '对方摆了最后两子，下一手轮到白方。请选择颜色。',
  },
  next: '下一题',
  again: '再试一次',
  play: '和电脑下一局',
  pick: '选一课',
  right: (move: string): string => `${move} 正确。`,
  reply: (move: string): string => `对方应在 ${move}。`,
  wins: '数字是取胜的次序。',
  barredBlock: (move: string): string => `唯一能挡的 ${move} 是黑方的禁手。`,
  loses: '数字是对方取胜的次序。',
  tooSlow: (move: string): string => `${move} 挡不住进攻。`,
  held: (move: string): string => `对方应在 ${move} 后，你的进攻就断了。`,
  quiet: (move: string): string => `${move} 没有威胁，对方有时间防守。`,
  otherShape: '这不是本题要做的棋形。',
  noShape: (move: string): string => `${move} 没有形成这个棋形。`,
  undecided: (move: string): string => `我算不清 ${move} 是否成立，请找更简明的下法。`,
  tookWinner: '对：黑方必胜，次序见数字。所以开局要摆得均衡。',
  tookLoser: '白方必败，次序见数字。选择权在你，应该选占优的一方。',
  finished: '这一课结束了。',
  end: (count: number, total: number): string => `你已完成 ${total} 课中的 ${count} 课。下一局试试吧！`,
};
