export const ratings = {
  changes: (both: string): string => `等级分：${both}`,
  repeated: '双方近 30 天交手频繁，本局对等级分的影响会减小。',
  provisional: '带 ? 的是暂定等级分：近期对局还太少。',
  statsOf: (who: string): string => `${who} 的战绩`,
  noGames: '在这里还没有下完的对局。',
  record: (wins: number, draws: number, losses: number): string => `${wins} 胜 ${draws} 和 ${losses} 负`,
  againstPeople: (record: string): string => `对真人：${record}`,
  againstComputer: (record: string): string => `对电脑：${record}`,
  headToHead: (who: string, record: string): string => `与 ${who} 的交手记录：${record}`,
  ratingIn: (rule: string, rating: string): string => `${rule}等级分：**${rating}**`,
  ratedGames: (count: number): string => `${count} 局计分对局`,
  charted: (rule: string): string => `图中是${rule}等级分的逐局变化。`,
  chartAlt: (rule: string, from: number, to: number): string => `${rule}等级分的逐局走势图，从 ${from} 到 ${to}。`,
  leaderboard: (rule: string): string => `${rule}排行榜`,
  nobodyRated: '这种规则下还没有人有等级分。用 `/challenge rated:True` 下一局计分对局吧。',
};

export const rulings = {
  win: (winner: string): string => `经组织者裁定，${winner} 获胜。`,
  draw: '经组织者裁定，本局为和棋。',
  annulled: '服务器管理员已将本局作废，不计胜负。',
  voided: (id: string): string => `对局 ${id} 已作废，不再计入等级分、战绩和比赛排名。`,
};

export const tournaments = {
  numbered: (id: string): string => `比赛 ${id}`,
  which: '你指的是哪场比赛？',
  formats: { swiss: '瑞士制', 'round-robin': '循环赛' },
  stages: { 'sign-up': '报名中', running: '进行中', finished: '已结束', cancelled: '已取消' },
  phases: { running: '比赛正在进行。', finished: '比赛已结束。', cancelled: '比赛已取消。' },
  statuses: { withdrawn: '已退赛', removed: '已除名' },
  verdicts: { win: '胜', loss: '负', draw: '和', 'double-forfeit': '双方弃权' },
  buttons: { join: '报名', leave: '退出', start: '开赛', standings: '排名' },
  rounds: (count: number): string => `${count} 轮`,
  organisedBy: (who: string): string => `组织者：${who}。`,
  aboutMinutes: (count: number): string => `预计用时约 ${count} 分钟。`,
  aboutHours: (count: number): string => `预计用时约 ${count} 小时。`,
  aboutDays: (count: number): string => `预计用时约 ${count} 天。`,
  players: (count: number, list: string): string => `选手（${count} 人）：${list}`,
  andMore: (list: string, more: number): string => `${list} 及另外 ${more} 人`,
  nobodyYet: '没有选手。',
  signUp: (least: number): string => `点“报名”即可参赛。满 ${least} 人后组织者就能开赛。`,
  lateEntry: '比赛正在进行。现在仍可报名，从下一轮起参赛。',
  showUp: '轮到你后，请在三分钟内下出你的第一手，否则判负。连续两次缺席按退赛处理。',
  noThreads: '我无法在这里创建子区，所有对局都将在本频道进行。',
  joined: '报名成功。你的第一局开始时我会 @ 你。',
  joinedLate: '报名成功，你将从下一轮起参赛。对局开始时我会 @ 你。',
  left: '你已退出比赛。',
  withdrew: '你已退赛，之后不再为你编排对局。如果还有对局在进行，请下完或用 `/resign` 认输。',
  started: (who: string): string => `${who} 宣布开赛。`,
  cancelled: (who: string): string => `${who} 取消了比赛。`,
  removed: (who: string, player: string): string => `${who} 已将 ${player} 从比赛中除名。`,
  absent: (player: string): string =>
    `${player} 连续缺席两局，已按退赛处理。只要还有后续轮次，就可以用 \`/tournament join\` 重新参赛。`,
  resultSet: {
    win: (who: string, round: number, player: string, opponent: string): string =>
      `${who} 裁定了第 ${round} 轮的一局：${player} 胜 ${opponent}。`,
    loss: (who: string, round: number, player: string, opponent: string): string =>
      `${who} 裁定了第 ${round} 轮的一局：${player} 负于 ${opponent}。`,
    draw: (who: string, round: number, player: string, opponent: string): string =>
      `${who} 裁定了第 ${round} 轮的一局：${player} 与 ${opponent} 和棋。`,
    'double-forfeit': (who: string, round: number, player: string, opponent: string): string =>
      `${who} 裁定了第 ${round} 轮的一局：${player} 与 ${opponent} 双方弃权。`,
  },
  roundBegun: (round: number, rounds: number): string =>
    `**第 ${round} 轮开始（共 ${rounds} 轮）。** 名字在前的选手开局。`,
  roundContinued: (round: number): string => `第 ${round} 轮（续）：`,
  byes: {
    swiss: (player: string): string => `${player} 本轮轮空，得 1 分。`,
    'round-robin': (player: string): string => `${player} 本轮轮空。`,
  },
  forfeit: (winner: string, leaver: string): string => `${leaver} 已不再参赛，${winner} 不战而胜。`,
  underWay: (round: number, rounds: number): string => `第 ${round} 轮进行中（共 ${rounds} 轮），当前排名：`,
  nextRound: (round: number, rounds: number, when: string): string =>
    `第 ${round} 轮（共 ${rounds} 轮）将于 ${when}开始。当前排名：`,
  winner: (who: string): string => `${who} 夺得冠军！`,
  winners: (list: string): string => `${list} 并列冠军！`,
  noWinner: '比赛结束，没有产生冠军。',
  legends: { swiss: '积分，括号内为对手分（Buchholz）', 'round-robin': '积分，括号内为索伯分（Sonneborn-Berger）' },
};

export const privacy = {
  policy: `## 隐私
**我存储什么。** 你的 Discord ID，以及你的对局（着法、时间，和所在服务器、频道、消息的 ID）、等级分、参赛记录、解题成绩和设置，你创建的比赛的名称，还会短期保存你导入的棋谱。我不存储用户名和头像，也无法读取你的聊天内容。
**用途。** 仅用于对局、等级分、比赛和习题。不会出售，也不会转交他人。
**谁能看到。** 进行中的对局在所在频道可见。已结束的对局、等级分和战绩在所在服务器或私信中可见。托管本机器人的人可以读取它的数据库。
**保存多久。** 直到你删除为止。我被移出某个服务器 30 天后，该服务器的数据会被删除。
**你的选择。** \`/privacy export\` 可获取一份副本。\`/privacy delete\` 可删除数据；对手的对局仍会保留，其中的你显示为“匿名棋手”。服务器管理员可以用 \`/setup void\` 将有误的结果作废。`,
  exported: '这是我存储的关于你的全部数据。',
  question: `**要删除你在所有服务器和私信中的全部数据吗？** 此操作无法撤销。
- 进行中的对局按认输处理，你的挑战会关闭，参加的比赛按退赛处理。
- 你的等级分、设置、解题成绩、导入的棋谱和人机对局都会删除。
- 对手的对局仍会保留，其中的你显示为“匿名棋手”。
- 已经发在 Discord 里的消息保持不变。
想留一份副本，请先使用 \`/privacy export\`。`,
  confirm: '删除我的数据',
  keep: '保留',
  deleted: '你的数据已删除。再来下棋时，一切从头开始。',
  kept: '没有删除任何数据。',
};
