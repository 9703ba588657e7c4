export const buttons = {
  accept: '接受',
  decline: '拒絕',
  cancel: '取消',
  back: '返回',
  undo: '悔棋',
  draw: '提和',
  resign: '認輸',
  confirmResign: '確定認輸',
  keepPlaying: '繼續下',
  hint: '提示',
  rematch: '再來一盤',
  refresh: '重新整理',
  resume: '繼續',
  replace: '重開',
  concede: '服輸',
  computerInstead: '改跟電腦下',
  previous: '上一頁',
  next: '下一頁',
  play: (point: string): string => `下在 ${point}`,
  pad: '小鍵盤',
  columns: '按行選',
  postMine: '還是發起我的挑戰',
  nextGame: '下一盤',
  more: '更多',
  playAll: '全部照下',
};

export const challenge = {
  toPerson: (challenger: string, opponent: string): string => `${challenger} 向 ${opponent} 挑戰五子棋！`,
  toAnyone: (challenger: string): string => `${challenger} 發出五子棋挑戰，誰要應戰？`,
  rematch: (challenger: string, opponent: string): string => `${challenger} 邀請 ${opponent} 再來一盤！`,
  seatsDrawn: '隨機猜先，決定由誰開局。',
  opens: (who: string): string => `${who} 持黑開局。`,
  takerOpens: '應戰的人持黑開局。',
  dunce:
    '🧢 **懲罰局。** 輸的人要在 60 秒內寫一句有風度的服輸感言，不然就得在我的訊息裡戴一天笨蛋帽。接受挑戰就表示你同意。',
  noReminders: '我無法在這裡主動傳送訊息，所以不會有提醒；超時判敗的結果，也可能要等下次有人在這裡使用我時才會公布。',
  lapses: (when: string): string => `挑戰將在 ${when}失效。`,
  accepted: (accepter: string, challenger: string): string => `${accepter} 接受了 ${challenger} 的挑戰。`,
  declined: (decliner: string, challenger: string): string => `${decliner} 拒絕了 ${challenger} 的挑戰。`,
  cancelled: (challenger: string): string => `${challenger} 取消了挑戰。`,
  lapsed: (challenger: string): string => `${challenger} 的挑戰沒有人回應，已經失效。`,
  waiting: (who: string, terms: string): string =>
    `${who} 已經在這裡等人應戰，條件相同：${terms}。要改成接受這個挑戰嗎？`,
  versusComputer: (who: string, computer: string): string => `${who} 跟 ${computer} 對局。`,
  noThread: '我無法在這裡建立討論串，對局就在這裡進行。',
  holdsBlack: (who: string): string => `${who} 持黑。`,
  takerHoldsBlack: '應戰的人持黑。',
  startsHere: (color: string): string => `對局從這個盤面開始，輪到${color}。`,
};

export const board = {
  game: (id: string): string => `對局 ${id}`,
  opening: (name: string): string => `${name}開局`,
  rated: '計分',
  penalty: '懲罰局',
  move: (number: number): string => `第 ${number} 手`,
  lastMove: (move: string): string => `上一手：**${move}**`,
  moves: (list: string): string => `手順：${list}`,
  offered: (points: string): string => `打點：${points}`,
  deadline: (when: string): string => `${when}超時`,
  thinking: '電腦思考中…',
  howToMove: (example: string): string => `先按字母，再按落點；也可以輸入 \`/move ${example}\`。`,
  howToAnswer: (example: string): string => `按一個按鈕，或輸入 \`/move ${example}\`。`,
  noAttachments: '在這裡給我**附加檔案**權限，就能看到圖片棋盤。',
  altText: (size: number, stones: number, last: string | null): string =>
    `${size} 路五子棋棋盤，盤上有 ${stones} 顆棋子。${last ? `上一手是 ${last}。` : ''}`,
  altLine: (from: string, to: string): string => `獲勝的連線從 ${from} 到 ${to}。`,
  elsewhere: (channel: string): string => `這盤棋在 ${channel} 進行。`,
  cursor: (point: string): string => `棋子會下在 **${point}**。可以用箭頭調整，或確認落子。`,
  resignQuestion: (id: string): string => `確定要在對局 ${id} 認輸嗎？`,
  reminder: (who: string, id: string, when: string, link: string): string =>
    `⏰ ${who}，對局 ${id} 輪到你了，將在 ${when}超時。 ${link}`,
  turnOf: (who: string): string => `輪到 ${who}`,
  setPosition: (moves: number): string => `從第 ${moves} 手的指定盤面開始`,
  howToPad: (example: string): string => `按一下落點，或輸入 \`/move ${example}\`。箭頭用來移動小鍵盤。`,
};

export const result = {
  five: (winner: string, from: string, to: string): string => `${winner} 獲勝：從 ${from} 到 ${to} 連成五子！`,
  resignation: (winner: string, loser: string): string => `${winner} 獲勝：${loser} 認輸。`,
  time: (winner: string, loser: string): string => `${winner} 獲勝：${loser} 超時。`,
  absence: (winner: string, loser: string): string => `${winner} 獲勝：${loser} 缺席。`,
  'full-board': '和棋：棋盤已經下滿。',
  passes: '和棋：雙方連續虛手。',
  agreement: '雙方同意和棋。',
  aborted: '對局已中止，不計勝負。',
  expired: '對局已過期，不計勝負。',
  unplayedTime: (who: string): string => `${who} 還沒下第一手就超時了。`,
  unplayedLeft: (who: string): string => `${who} 還沒下第一手就退出了。`,
  idle: '七天沒有人落子。',
  forfeit: (winner: string): string => `${winner} 不戰而勝：對手退出了比賽。`,
  'double-forfeit': '主辦人裁定雙方棄權，都不得分。',
  deadline: '聯賽截止時這盤還沒結束，不計勝負。',
};

export const offers = {
  undo: (asker: string, other: string, moves: string): string => `${other}，${asker} 想要悔棋，收回 ${moves}。`,
  draw: (asker: string, other: string): string => `${other}，${asker} 提議和棋。`,
  lapses: (id: string): string => `對局 ${id}。下一手落子後，這個提議就會失效。`,
  sent: '已送出你的提議。',
  accepted: {
    undo: (who: string): string => `${who} 同意悔棋。`,
    draw: (who: string): string => `${who} 同意和棋。`,
  },
  declined: {
    undo: (who: string): string => `${who} 不同意悔棋。`,
    draw: (who: string): string => `${who} 不同意和棋，對局繼續。`,
  },
};

export const penalty = {
  owed: (loser: string): string =>
    `${loser}，這盤是懲罰局。從你下次使用我開始，你有 60 秒可以大方服輸，不然就要戴一天笨蛋帽。`,
  started: (id: string, when: string): string => `你輸了懲罰局 ${id}。大方服輸吧，不然 ${when}就要戴上笨蛋帽囉。`,
  title: '大方服輸',
  label: '你的服輸感言（會貼在頻道裡）',
  example: '好棋！這一手我完全沒料到。',
  conceded: (loser: string, words: string): string => `${loser} 服輸了，不用戴笨蛋帽：${words}`,
};

export const computer = {
  existing: (id: string): string => `你在這個頻道已經有一盤跟電腦的對局 ${id}。要繼續，還是重開一盤？重開不算輸。`,
  hint: (move: string, why: string): string => `💡 **${move}**：${why}`,
  why: {
    five: '這一手連成五子，直接獲勝。',
    'block-five': '電腦下一手就能在這裡連五。',
    'forced-win': '從這裡開始連續進攻，就能追勝。',
    'stop-threat': '電腦正在做殺，這是我找得到的最強防守。',
    build: '可以發展你的棋形，同時牽制電腦。',
    opening: '開局的這一步，這樣選很穩健。',
  },
};

export const games = {
  which: '你是指哪一盤？',
  awaitingYou: '輪到你',
  awaiting: (who: string): string => `等待 ${who}`,
  versus: (first: string, second: string): string => `${first} 對 ${second}`,
  wonBy: (who: string): string => `${who} 勝`,
  drawn: '和棋',
  noResult: '不計勝負',
  running: '進行中',
  others: '這個頻道的其他對局',
  finished: '已結束',
  none: '還沒有對局。用 `/challenge` 或 `/computer` 開一盤吧。',
  page: (number: number): string => `第 ${number} 頁`,
  preview: (point: string, row: number, column: number): string => `${point}（第 ${row} 橫列，第 ${column} 直行）`,
  perMove: (span: string): string => `每手限時 ${span}`,
  increment: (base: string, increment: string): string => `每方 ${base}，每手加 ${increment}`,
  challenges: '等待回應的挑戰',
  anyone: '任何人',
  awaitingAnswer: '等你回應',
  timePerMove: (span: string): string => `${span}/手`,
};

export const settings = {
  title: '你的設定',
  language: (value: string): string => `語言：${value}`,
  automatic: '與 Discord 相同',
  theme: (value: string): string => `輪到你時的棋盤主題：${value}`,
  confirm: (value: string): string => `點選落子前先確認：${value}`,
  reminders: (value: string): string => `落子通知和時間提醒：${value}`,
  challenges: (value: string): string => `允許別人挑戰：${value}`,
  defaults: (terms: string): string => `本伺服器新對局的預設值：${terms}`,
  threadsOn: '每盤新對局都會有專屬的討論串。無法建立討論串時，就在頻道裡進行。',
  threadsOff: '新對局會在發出挑戰的頻道裡進行。',
  threadsForbidden: '我無法在這個頻道建立討論串，請給我**建立公開討論串**和**在討論串中傳送訊息**權限。',
  picker: (value: string): string => `落子按鈕：${value}`,
  threats: (value: string): string => `跟電腦下時標出威脅：${value}`,
  howTo: '可以在下方變更，也可以在 `/settings` 填入對應的選項。',
  switches: { confirm: '落子確認', reminders: '提醒', challenges: '接受挑戰', threats: '標出威脅' },
};

export const opening = {
  chose: (who: string, choice: string): string => `${who} 選擇了：${choice}。`,
  named: (count: number): string => `第5手的打點數是 ${count}。黑方提出打點，白方留下其中一個。`,
  thenMoves: (color: 'black' | 'white'): string => `選定顏色後，由${color === 'black' ? '黑方' : '白方'}落子。`,
  thenPlaces: (color: 'black' | 'white', where: string): string =>
    `選定顏色後，由${color === 'black' ? '黑方' : '白方'}在${where}落子。`,
  otherWays: {
    'add-two': '若再擺兩子，則改由開局方選擇顏色。',
    'offer-ten': '若選五手十打，則繼續持黑，由白方留下一個打點。',
  },
  thenNames: '白方下第 4 手時，還要指定黑方第五手的打點數。',
  thenChooses: (who: string, other?: 'add-two' | 'offer-ten'): string =>
    `之後由 ${who} 選擇持黑或持白${other ? { 'add-two': '，也可以再擺兩子', 'offer-ten': '，也可以選五手十打' }[other] : ''}。`,
  thenYouChoose: (other?: 'add-two' | 'offer-ten'): string =>
    `之後由你選擇持黑或持白${other ? { 'add-two': '，也可以再擺兩子', 'offer-ten': '，也可以選五手十打' }[other] : ''}。`,
  task: {
    place: (color: 'black' | 'white', where: string): string =>
      `請在${where}擺一顆${color === 'black' ? '黑' : '白'}子`,
    choose: '請選擇',
    count: '黑方第五手要提出幾個打點？',
    offer: (next: number, total: number): string => `請提出第五手打點（${next}/${total}）`,
    keep: '請留下黑方的一個第五手打點',
  },
};

export const passing = {
  question: '要虛手嗎？',
  mayDraw: '若對方也虛手，則為和棋。',
  draws: '對方剛剛虛手，這樣將成為和棋。',
  confirm: '確定虛手',
  passed: (who: string): string => `${who} 虛手了。`,
};

export const resigning = {
  loses: '這一盤將判你負。',
  aborts: '你還沒有落子，這一盤將不計勝負。',
  goesOn: '比賽將繼續。',
  won: (who: string): string => `比賽也將結束，由 ${who} 獲勝。`,
  drawn: '比賽也將以平手結束。',
  stopped: '比賽也將結束，不分勝負。',
};

export const threats = {
  four: (color: string, stones: string): string => `${color}的四：${stones}`,
  three: (color: string, stones: string): string => `${color}的活三：${stones}`,
};

export const series = {
  length: (games: number): string => `${games} 盤比賽`,
  game: (number: number, games: number): string => `第 ${number} 盤，共 ${games} 盤`,
  score: (score: string): string => `比分：${score}`,
  won: (who: string): string => `${who} 贏得比賽！`,
  drawn: '比賽打平。',
  stopped: '比賽到此結束。',
  pause: (when: string): string => `下一盤將於${when}開始，雙方都按下後立即開始。`,
  ready: (who: string): string => `${who} 已準備好。`,
  lastGame: (how: string): string => `上一盤：${how}`,
  byFive: (winner: string): string => `${winner} 連成五子獲勝。`,
  earlier: (score: string): string => `之前的比賽：${score}`,
};

export const briefs = {
  rules: {
    freestyle: '五連或長連都算贏。',
    standard: '剛好五連才算贏，長連不算。',
    renju: '五連獲勝，但黑方不能下三三、四四或長連。',
    caro: '剛好五連才算贏，兩端都被擋住就不算。',
    omok: '剛好五連才算贏，雙方都不能下三三。',
  },
  openings: {
    pro: '黑方第一子下天元，第二子要在中央5×5之外。',
    'long-pro': '黑方第一子下天元，第二子要在中央7×7之外。',
    swap: '一方擺三子，另一方選擇持黑或持白。',
    swap2: '一方擺三子，另一方選顏色，或再擺兩子讓對方選。',
    'soosyrv-8': '第3手和第4手後可以交換，然後黑方提出最多八個打點，白方留下一個。',
    'taraguchi-10': '前五手每手之後都可以交換，或由黑方提出十個打點，白方留下一個。',
  },
  line: (name: string, brief: string): string => `${name}：${brief}`,
};
