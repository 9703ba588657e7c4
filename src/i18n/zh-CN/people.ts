export const ratings = {
  changes: (both: string): string => `等级分：${both}`,
  earlyDraw: '不满十子就议和的对局不计等级分。',
  repeated: '双方近 30 天交手频繁，本局对等级分的影响会减小。',
  provisional: '带 ? 的是暂定等级分：近期对局还太少。',
  startsAt: (who: string, rule: string, rating: number): string =>
    `${who} 的${rule}初始等级分为 **${rating}**。它用于比赛的种子排位，并随计分对局变化。`,
  startsAsNew: (who: string, rule: string): string => `${who} 没有${rule}初始等级分，起点与其他新棋手相同。`,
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
  mostWins: '胜局榜',
  byRating: '等级分',
  countedAll: '真人之间的休闲对局和计分对局都计入。',
  countedLatest: (count: number): string => `计入真人之间最近的 ${count} 局，休闲对局和计分对局都算。`,
  nobodyRated: '这种规则下还没有人有等级分。用 `/challenge rated:True` 下一局计分对局吧。',
};

export const rulings = {
  win: (winner: string): string => `经组织者裁定，${winner} 获胜。`,
  draw: '经组织者裁定，本局为和棋。',
  annulled: '服务器管理员已将本局作废，不计胜负。',
  mending: (id: string): string => `对局 ${id} 已作废。之后各局的等级分正在重新计算，会自动完成。`,
  voided: (id: string): string => `对局 ${id} 已作废，不再计入等级分、战绩和比赛排名。`,
};

export const serverLanguage = {
  set: (language: string): string =>
    `这里的新对局、比赛等所有人可见的消息将使用${language}。仅自己可见的回复仍使用各人的语言。`,
  automatic: '所有人可见的消息：社区服务器使用服务器的语言，其他服务器使用发起对局或比赛的人的语言。',
};

export const privacy = {
  policy: `## 隐私
**我存储什么。** 你的 Discord ID，以及你的对局（着法、时间，和所在服务器、频道、消息的 ID）、等级分、参赛记录、解题成绩、课程进度、休假时间和设置，你创建的比赛的名称，还会短期保存你导入的棋谱。我不存储用户名和头像，也无法读取你的聊天内容。此外还会存储你对“旗鼓相当”电脑的级别、你打开的分析棋盘、你在任何棋盘上写的评注、你的实时棋盘链接，以及我授予你的冠军身份组。若开启“提醒我”，还会存储该频道、最近一次提醒和未理会的次数。进行中对局里的试下和计划也会存储，但不给别人看。
**用途。** 仅用于对局、等级分、比赛和习题。不会出售，也不会转交他人。
**谁能看到。** 进行中的对局在所在频道可见。已结束的对局、等级分和战绩在所在服务器或私信中可见。托管本机器人的人可以读取它的数据库。
**保存多久。** 直到你删除为止。我被移出某个服务器 30 天后，该服务器的数据会被删除。未保存的分析棋盘在最后一次改动 30 天后删除，链接在一天后删除。已删除的数据会留在托管者的备份中，通常为一周。如果你被移出某场比赛，你的 ID 的单向哈希会保留到该比赛结束，以免通过删除数据重新加入。
**你的选择。** \`/privacy export\` 可获取一份副本。\`/privacy delete\` 可删除数据；对手的对局仍会保留，其中的你显示为“匿名棋手”。服务器管理员可以用 \`/setup void\` 将有误的结果作废。`,
  exported: '这是我存储的关于你的全部数据。',
  question: `**要删除你在所有服务器和私信中的全部数据吗？** 此操作无法撤销。
- 进行中的对局按认输处理，你的挑战会关闭，参加的比赛按退赛处理。
- 你的等级分、设置、解题成绩、课程进度、导入的棋谱和人机对局都会删除。
- 你的分析棋盘（包括已保存的）、评注和实时棋盘链接也会删除。对局的共享分析棋盘仍会为对手保留。
- 对手的对局仍会保留，其中的你显示为“匿名棋手”。
- 已经发在 Discord 里的消息保持不变。
想留一份副本，请先使用 \`/privacy export\`。`,
  confirm: '删除我的数据',
  keep: '保留',
  deleting: '正在删除你的数据。删除会自动完成，你无需再做任何事。',
  deleted: '你的数据已删除。再来下棋时，一切从头开始。',
  kept: '没有删除任何数据。',
};
