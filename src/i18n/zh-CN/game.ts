export const buttons = {
  accept: '接受',
  decline: '拒绝',
  cancel: '取消',
  back: '返回',
  undo: '悔棋',
  draw: '提和',
  resign: '认输',
  confirmResign: '确定认输',
  keepPlaying: '继续下',
  hint: '提示',
  rematch: '再来一局',
  refresh: '刷新',
  resume: '继续',
  replace: '重开',
  concede: '服输',
  computerInstead: '改和电脑下',
  previous: '上一页',
  next: '下一页',
  play: (point: string): string => `下在 ${point}`,
  pad: '小键盘',
  columns: '按列选',
  postMine: '仍然发起我的挑战',
  nextGame: '下一局',
  more: '更多',
  playAll: '全部照下',
};

export const challenge = {
  toPerson: (challenger: string, opponent: string): string => `${challenger} 向 ${opponent} 发起五子棋挑战！`,
  toAnyone: (challenger: string): string => `${challenger} 发起五子棋挑战，谁来应战？`,
  rematch: (challenger: string, opponent: string): string => `${challenger} 邀请 ${opponent} 再来一局！`,
  seatsDrawn: '随机猜先，决定由谁开局。',
  opens: (who: string): string => `${who} 执黑开局。`,
  takerOpens: '应战者执黑开局。',
  dunce: '🧢 **惩罚局。** 输家要在 60 秒内写一句有风度的服输感言，否则将在我的消息里戴一天笨蛋帽。接受挑战即表示同意。',
  noReminders: '我无法在这里主动发消息，所以不会有提醒；超时判负的结果也可能要等下次有人在这里使用我时才公布。',
  lapses: (when: string): string => `挑战将于 ${when}失效。`,
  accepted: (accepter: string, challenger: string): string => `${accepter} 接受了 ${challenger} 的挑战。`,
  declined: (decliner: string, challenger: string): string => `${decliner} 拒绝了 ${challenger} 的挑战。`,
  cancelled: (challenger: string): string => `${challenger} 取消了挑战。`,
  lapsed: (challenger: string): string => `${challenger} 的挑战无人回应，已失效。`,
  waiting: (who: string, terms: string): string =>
    `${who} 已经在这里等人应战，条件相同：${terms}。要改为接受这个挑战吗？`,
  versusComputer: (who: string, computer: string): string => `${who} 与 ${computer} 对局。`,
  noThread: '我无法在这里创建子区，对局就在此处进行。',
  holdsBlack: (who: string): string => `${who} 执黑。`,
  takerHoldsBlack: '应战者执黑。',
  startsHere: (color: string): string => `对局从这个局面开始，轮到${color}。`,
};

export const board = {
  game: (id: string): string => `对局 ${id}`,
  opening: (name: string): string => `${name}开局`,
  rated: '计分',
  penalty: '惩罚局',
  move: (number: number): string => `第 ${number} 手`,
  lastMove: (move: string): string => `上一手：**${move}**`,
  moves: (list: string): string => `着法：${list}`,
  offered: (points: string): string => `打点：${points}`,
  deadline: (when: string): string => `${when}超时`,
  thinking: '电脑思考中…',
  howToMove: (example: string): string => `先选列，再选落点；也可以输入 \`/move ${example}\`。`,
  howToAnswer: (example: string): string => `点一个按钮，或输入 \`/move ${example}\`。`,
  noAttachments: '在这里授予我**添加附件**权限，就能看到图片棋盘。',
  altText: (size: number, stones: number, last: string | null): string =>
    `${size} 路五子棋棋盘，盘上有 ${stones} 枚棋子。${last ? `上一手是 ${last}。` : ''}`,
  altLine: (from: string, to: string): string => `获胜的连线从 ${from} 到 ${to}。`,
  elsewhere: (channel: string): string => `本局在 ${channel} 进行。`,
  cursor: (point: string): string => `棋子将落在 **${point}**。可以用箭头调整，或确认落子。`,
  resignQuestion: (id: string): string => `确定在对局 ${id} 中认输吗？`,
  reminder: (who: string, id: string, when: string, link: string): string =>
    `⏰ ${who}，对局 ${id} 轮到你了，将于 ${when}超时。 ${link}`,
  turnOf: (who: string): string => `轮到 ${who}`,
  setPosition: (moves: number): string => `从第 ${moves} 手的指定局面开始`,
  howToPad: (example: string): string => `点一下落点，或输入 \`/move ${example}\`。箭头用来移动小键盘。`,
};

export const result = {
  five: (winner: string, from: string, to: string): string => `${winner} 获胜：从 ${from} 到 ${to} 五子连珠！`,
  resignation: (winner: string, loser: string): string => `${winner} 获胜：${loser} 认输。`,
  time: (winner: string, loser: string): string => `${winner} 获胜：${loser} 超时。`,
  absence: (winner: string, loser: string): string => `${winner} 获胜：${loser} 缺席。`,
  'full-board': '和棋：棋盘已下满。',
  passes: '和棋：双方接连停一手。',
  agreement: '双方同意和棋。',
  aborted: '对局已中止，不计胜负。',
  expired: '对局已过期，不计胜负。',
  unplayedTime: (who: string): string => `${who} 还没下第一手就超时了。`,
  unplayedLeft: (who: string): string => `${who} 还没下第一手就退出了。`,
  idle: '七天无人落子。',
  forfeit: (winner: string): string => `${winner} 不战而胜：对手退出了比赛。`,
  'double-forfeit': '组织者裁定双方弃权，均不得分。',
  deadline: '联赛截止时本局尚未结束，不计胜负。',
};

export const offers = {
  undo: (asker: string, other: string, moves: string): string => `${other}，${asker} 请求悔棋，撤回 ${moves}。`,
  draw: (asker: string, other: string): string => `${other}，${asker} 提议和棋。`,
  lapses: (id: string): string => `对局 ${id}。下一手落子后，此请求即失效。`,
  sent: '请求已发出。',
  accepted: {
    undo: (who: string): string => `${who} 同意了悔棋。`,
    draw: (who: string): string => `${who} 同意了和棋。`,
  },
  declined: {
    undo: (who: string): string => `${who} 拒绝了悔棋。`,
    draw: (who: string): string => `${who} 拒绝了和棋，对局继续。`,
  },
};

export const penalty = {
  owed: (loser: string): string =>
    `${loser}，这是一盘惩罚局。从你下次使用我起，你有 60 秒时间大方服输，否则就要戴一天笨蛋帽。`,
  started: (id: string, when: string): string => `你输掉了惩罚局 ${id}。大方服输吧，不然 ${when}就要戴上笨蛋帽了。`,
  title: '大方服输',
  label: '你的服输感言（会发到频道里）',
  example: '好棋！这一手我真没想到。',
  conceded: (loser: string, words: string): string => `${loser} 服输了，免戴笨蛋帽：${words}`,
};

export const computer = {
  existing: (id: string): string => `你在本频道已有一局人机对局 ${id}。要继续，还是重开一局？重开不算输。`,
  hint: (move: string, why: string): string => `💡 **${move}**：${why}`,
  why: {
    five: '这一手成五，直接获胜。',
    'block-five': '电脑下一手就能在这里成五。',
    'forced-win': '从这里起连续进攻，可以必胜。',
    'stop-threat': '电脑正在做杀，这是我能找到的最强防守。',
    build: '既能发展你的棋形，又能牵制电脑。',
    opening: '开局的这一步，这样选比较稳妥。',
  },
};

export const games = {
  which: '你指的是哪一局？',
  awaitingYou: '轮到你',
  awaiting: (who: string): string => `等待 ${who}`,
  versus: (first: string, second: string): string => `${first} 对 ${second}`,
  wonBy: (who: string): string => `${who} 胜`,
  drawn: '和棋',
  noResult: '不计胜负',
  running: '进行中',
  others: '本频道的其他对局',
  finished: '已结束',
  none: '还没有对局。用 `/challenge` 或 `/computer` 开一局吧。',
  page: (number: number): string => `第 ${number} 页`,
  preview: (point: string, row: number, column: number): string => `${point}（第 ${row} 行，第 ${column} 列）`,
  perMove: (span: string): string => `每手限时 ${span}`,
  increment: (base: string, increment: string): string => `每方 ${base}，每手加 ${increment}`,
  challenges: '等待回应的挑战',
  anyone: '任何人',
  awaitingAnswer: '等你回应',
  timePerMove: (span: string): string => `${span}/手`,
};

export const settings = {
  title: '你的设置',
  language: (value: string): string => `语言：${value}`,
  automatic: '跟随 Discord',
  theme: (value: string): string => `轮到你时的棋盘主题：${value}`,
  confirm: (value: string): string => `点选落子前先确认：${value}`,
  reminders: (value: string): string => `落子提醒和时间提醒：${value}`,
  challenges: (value: string): string => `允许别人挑战：${value}`,
  defaults: (terms: string): string => `本服务器新对局的默认设置：${terms}`,
  threadsOn: '每局新对局都会有单独的子区。无法创建子区时，就在频道里进行。',
  threadsOff: '新对局将在发起挑战的频道里进行。',
  threadsForbidden: '我无法在本频道创建子区，请授予我**创建公共子区**和**在子区内发送消息**权限。',
  picker: (value: string): string => `落子按钮：${value}`,
  threats: (value: string): string => `人机对局中标出威胁：${value}`,
  howTo: '可以在下方修改，也可以在 `/settings` 中填写对应的选项。',
  switches: { confirm: '落子确认', reminders: '提醒', challenges: '接受挑战', threats: '标出威胁' },
};

export const opening = {
  chose: (who: string, choice: string): string => `${who} 选择了：${choice}。`,
  named: (count: number): string => `第5手的打点数是 ${count}。黑方给出打点，白方保留其中一个。`,
  thenMoves: (color: 'black' | 'white'): string => `选定颜色后，由${color === 'black' ? '黑方' : '白方'}落子。`,
  thenPlaces: (color: 'black' | 'white', where: string): string =>
    `选定颜色后，由${color === 'black' ? '黑方' : '白方'}在${where}落子。`,
  otherWays: {
    'add-two': '若再摆两子，则改由开局方选择颜色。',
    'offer-ten': '若选五手十打，则继续执黑，由白方保留一个打点。',
  },
  thenNames: '白方下第 4 手时，还要指定黑方第五手的打点数。',
  thenChooses: (who: string, other?: 'add-two' | 'offer-ten'): string =>
    `之后由 ${who} 选择执黑或执白${other ? { 'add-two': '，也可以再摆两子', 'offer-ten': '，也可以选五手十打' }[other] : ''}。`,
  thenYouChoose: (other?: 'add-two' | 'offer-ten'): string =>
    `之后由你选择执黑或执白${other ? { 'add-two': '，也可以再摆两子', 'offer-ten': '，也可以选五手十打' }[other] : ''}。`,
  task: {
    place: (color: 'black' | 'white', where: string): string =>
      `请在${where}摆一枚${color === 'black' ? '黑' : '白'}子`,
    choose: '请选择',
    count: '黑方第五手要给出几个打点？',
    offer: (next: number, total: number): string => `请给出第五手打点（${next}/${total}）`,
    keep: '请保留黑方的一个第五手打点',
  },
};

export const passing = {
  question: '要停一手吗？',
  mayDraw: '若对方也停一手，则为和棋。',
  draws: '对方刚停了一手，这样将成为和棋。',
  confirm: '确定停一手',
  passed: (who: string): string => `${who} 停了一手。`,
};

export const resigning = {
  loses: '本局将判你负。',
  aborts: '你还没有落子，本局将不计胜负。',
  goesOn: '比赛将继续。',
  won: (who: string): string => `比赛也将结束，由 ${who} 获胜。`,
  drawn: '比赛也将以平局结束。',
  stopped: '比赛也将结束，不分胜负。',
};

export const threats = {
  four: (color: string, stones: string): string => `${color}的四：${stones}`,
  three: (color: string, stones: string): string => `${color}的活三：${stones}`,
};

export const series = {
  length: (games: number): string => `${games} 局比赛`,
  game: (number: number, games: number): string => `第 ${number} 局，共 ${games} 局`,
  score: (score: string): string => `比分：${score}`,
  won: (who: string): string => `${who} 赢得比赛！`,
  drawn: '比赛打平。',
  stopped: '比赛到此结束。',
  pause: (when: string): string => `下一局将于${when}开始，双方都点击后立即开始。`,
  ready: (who: string): string => `${who} 已准备好。`,
  lastGame: (how: string): string => `上一局：${how}`,
  byFive: (winner: string): string => `${winner} 五子连珠获胜。`,
  earlier: (score: string): string => `之前的比赛：${score}`,
};

export const briefs = {
  rules: {
    freestyle: '五连或长连都算胜。',
    standard: '恰好五连才胜，长连不算。',
    renju: '五连获胜，但黑方不得下三三、四四或长连。',
    caro: '恰好五连才胜，两端都被堵住则不算。',
    omok: '恰好五连才胜，双方都不得下三三。',
  },
  openings: {
    pro: '黑方第一子下天元，第二子须在中央5×5之外。',
    'long-pro': '黑方第一子下天元，第二子须在中央7×7之外。',
    swap: '一方摆三子，另一方选择执黑或执白。',
    swap2: '一方摆三子，另一方选颜色，或再摆两子让对方选。',
    'soosyrv-8': '第3手和第4手后可以交换，然后黑方给出至多八个打点，白方保留一个。',
    'taraguchi-10': '前五手每手之后都可以交换，或由黑方给出十个打点，白方保留一个。',
  },
  line: (name: string, brief: string): string => `${name}：${brief}`,
};
