import { analysis } from './analysis.js';

export const study = {
  tooFast: {
    imports: (most: number, when: string): string => `每分钟最多导入 ${most} 次。${when}可以再试。`,
    exports: (most: number, when: string): string => `每分钟最多导出 ${most} 次。${when}可以再试。`,
    reviews: (most: number, when: string): string => `每分钟最多复盘 ${most} 次。${when}可以再试。`,
    reviewPages: (most: number, when: string): string => `每分钟最多查看 ${most} 页复盘。${when}可以再试。`,
    boards: (most: number, when: string): string => `每分钟最多打开 ${most} 个研究棋盘，请${when}再试。`,
    boardMoves: (most: number, when: string): string => `每分钟最多在研究棋盘上操作 ${most} 次，请${when}再试。`,
    engine: (most: number, when: string): string => `每分钟最多询问引擎 ${most} 次，请${when}再试。`,
    shares: (most: number, when: string): string => `每分钟最多分享 ${most} 次，请${when}再试。`,
  },

  replay: {
    open: '回放',
    first: '开头',
    back: '上一手',
    forward: '下一手',
    last: '末尾',
    jump: '跳转',
    review: '复盘',
    export: '导出',
    imported: '导入的对局',
    start: (total: number): string => `空棋盘。本局共 ${total} 手。`,
    atMove: (number: number, total: number, color: string, move: string): string =>
      `第 ${number} 手（共 ${total} 手）：${color} ${move}`,
    jumpTitle: '跳转到某一手',
    jumpLabel: (total: number): string => `手数（0 到 ${total}）或坐标`,
    noSuchMove: (total: number): string => `本局没有这一手。请输入 0 到 ${total} 的数字，或下过的点，如 H8。`,
  },

  imports: {
    choose: (count: number): string => `这份棋谱中有 ${count} 局棋，请选择一局。`,
    placeholder: '选择对局',
    game: (number: number): string => `第 ${number} 局`,
    length: (count: number): string => `${count} 手`,
    others: '其他对局',
    skipped: (count: number): string =>
      count === 1 ? '有 1 局无法读取。' : `有 ${count} 局无法读取，以下是其中的第一局。`,
    cut: (most: number): string => `只读取了前 ${most} 局。要看其余对局，请拆分文件。`,
    kept: (count: number, latest: number): string =>
      `导入的棋谱只有你能打开，保存 ${count} 天，且只保留最近的 ${latest} 份。`,
  },

  analysis,

  share: {
    button: '分享',
    by: (who: string): string => `由 ${who} 分享`,
  },

  export: {
    formats: { moves: '着法列表', sgf: 'SGF', psq: 'psq', png: '图片（PNG）', gif: '动图（GIF）' },
    gomocalc: (link: string): string => `可以到 Gomocalc 上分析（请先在那里设好规则和棋盘大小）： ${link}`,
    noVariations: '只有 SGF 能保存变化。',
    altAnimation: (count: number): string => `对局动图，共 ${count} 手。`,
  },

  ownGame: (game: string): string => `那是你自己的对局 ${game}。`,

  review: {
    title: '复盘',
    progress: (done: number, total: number): string => `正在复盘：已分析 ${done}/${total} 个局面。`,
    legend: '黑色区域越高，引擎判断黑方的形势越好。红色标出最大的失误，橙黄色标出错过的胜机。',
    altChart: (count: number): string => `全局 ${count} 手的形势图。`,
    mistake: (number: number, color: string, move: string): string =>
      `**第 ${number} 手是严重失误。** ${color}下了 ${move}。`,
    allowedWin: (length: number): string => `这让对方有了 ${length} 步必胜。`,
    lostByForce: (number: number, color: string, move: string, length: number): string =>
      `**第 ${number} 手是败着。** ${color}下了 ${move}，让对方有了 ${length} 步必胜。`,
    lostAtOnce: (number: number, color: string, move: string): string =>
      `**第 ${number} 手是败着。** ${color}下了 ${move}，没有挡住对方成五。`,
    lostByBar: (number: number, color: string, move: string): string =>
      `**第 ${number} 手是败着。** ${color}下了 ${move}，这是禁手。`,
    lostByEstimate: (number: number, color: string, move: string): string =>
      `据引擎判断，**第 ${number} 手是败着。** ${color}下了 ${move}，此后再没能挽回局势。`,
    better: (move: string): string => `引擎推荐 ${move}。`,
    missed: (number: number, color: string, move: string, length: number, first: string): string =>
      `**第 ${number} 手错过了胜机。** ${color}下了 ${move}，但从 ${first} 入手本有 ${length} 步必胜。`,
    unplayed: (color: string, length: number, first: string): string =>
      `**在最终局面中**，${color}从 ${first} 入手有 ${length} 步必胜。`,
    noLosingMove: '引擎没有找到哪一手是决定性的败着。',
    noMissedWin: '没有发现错过的胜机。',
    more: (count: number): string => `下方菜单中还有 ${count} 处。`,
    line: (line: string): string => `带编号的棋子是对方最顽强防守下的胜法：${line}。`,
    played: (move: string): string => `红色是实战着法 ${move}。`,
    preferred: (move: string): string => `蓝色是引擎推荐的 ${move}。`,
    placeholder: '在棋盘上查看关键局面',
    mistakeLabel: (number: number): string => `第 ${number} 手：严重失误`,
    lostLabel: (number: number): string => `第 ${number} 手：败着`,
    missedLabel: (number: number): string => `第 ${number} 手：错过胜机`,
    unplayedLabel: '最终局面：有必胜',
    summary: '总览',
  },

  puzzle: {
    difficulties: { starter: '入门', easy: '简单', medium: '中等', hard: '困难' },
    kinds: { attack: '进攻', defence: '防守' },
    daily: (date: string): string => `每日一题（${date}）`,
    numbered: (number: number): string => `第 ${number} 题`,
    task: (length: number): string => `黑先，${length} 步胜。`,
    how: '每一步都必须是先手：冲四，或下出能变成挡不住的四的活三。最后成五的一步也计入步数。',
    right: (move: string, reply: string, left: number): string =>
      `${move} 正确。白方应 ${reply}。请在 ${left} 步内取胜。`,
    goOn: (left: number): string => `轮到黑方。请在 ${left} 步内取胜。`,
    undecided: (move: string): string =>
      `我没能算清 ${move} 能否取胜，所以没有落子，也不算答错。可以再试一次，或换一手。`,
    howToStart: '横、竖或斜向连成五子即胜。两端都空着的活四是挡不住的。',
    faster: (move: string): string => `${move} 也能赢，但还有更快的胜法。这一手不扣分。`,
    defence: {
      task: (length: number): string => `白方有 ${length} 步胜的威胁。黑先，请防住。`,
      how: '先找出白方下一步想下哪里。只要让白方没有必胜的连续进攻，都算正确。',
      delays: (move: string, reply: string): string =>
        `${move} 只是拖延：白方挡在 ${reply} 后，威胁仍在。这一手不扣分。`,
      solved: (move: string): string => `**解出来了！** ${move} 防住了白方的杀棋。`,
      solution: (points: string): string => `能防住白方的点：${points}。`,
    },
    wrong: {
      loses: (move: string, reply: string): string => `${move} 会输：白方应 ${reply} 后必胜。`,
      held: (move: string, reply: string): string => `${move} 不成立：白方应 ${reply} 后，剩余步数内无法连续进攻取胜。`,
      quiet: (move: string, reply: string): string => `${move} 不是先手，白方不必应，可以脱先下 ${reply}。`,
    },
    solved: (move: string): string => `**解出来了！** ${move} 连成五子。`,
    solution: (line: string): string => `正解（白方按最顽强的防守）：${line}。`,
    noSolution: '我暂时没能算出正解，请稍后再试。',
    streak: (count: number, best: number): string => `你已连续解题 ${count} 天，最高纪录是 ${best} 天。`,
    today: {
      solved: (when: string): string => `你已解出今天的题。下一题将于 ${when}更新。`,
      revealed: (when: string): string => `你已看过今天的正解，本题不计入连续天数。下一题将于 ${when}更新。`,
      open: (when: string): string => `不看正解解出今天的题，就能累积连续天数。下一题将于 ${when}更新。`,
    },
    rating: (rating: string): string => `你的解题等级分是 ${rating}。`,
    uncounted: '我没有之前几步的记录，所以这次不计成绩。从头再解一遍即可计入。',
    solve: '解题',
    privately: '各自私下解题，别人看不到。',
    solvers: (count: number): string => `已有 ${count} 人解出。`,
    postedIn: (channel: string): string =>
      `每日一题将发到 ${channel}：现在一次，之后每天 UTC 0 点一次。不带频道使用 \`/setup puzzle\` 即可停止。`,
    cannotPost: (channel: string): string => `但我还不能在 ${channel} 发言。请在那里给我“查看频道”和“发送消息”权限。`,
    notPosted: '本服务器不会发布每日一题。在 `/setup puzzle` 中指定 `channel` 即可开启。',
    tryAgain: '再试一次',
    startOver: '从头开始',
    showSolution: '查看正解',
    todays: '每日一题',
    another: '再来一题',
  },
};
