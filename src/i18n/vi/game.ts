export const buttons = {
  accept: 'Đồng ý',
  decline: 'Từ chối',
  cancel: 'Hủy',
  back: 'Quay lại',
  undo: 'Đi lại',
  draw: 'Xin hòa',
  resign: 'Xin thua',
  confirmResign: 'Đúng, xin thua',
  keepPlaying: 'Chơi tiếp',
  hint: 'Gợi ý',
  rematch: 'Tái đấu',
  refresh: 'Làm mới',
  resume: 'Tiếp tục',
  replace: 'Thay ván mới',
  concede: 'Nhận thua',
  computerInstead: 'Chơi với máy',
  previous: 'Trước',
  next: 'Sau',
  play: (point: string): string => `Đi ${point}`,
  pad: 'Bảng ô',
  columns: 'Cột',
  postMine: 'Vẫn đăng lời thách',
  nextGame: 'Ván tiếp',
  more: 'Thêm',
  playAll: 'Đi tất cả',
};

export const challenge = {
  toPerson: (challenger: string, opponent: string): string => `${challenger} thách ${opponent} đấu một ván Gomoku!`,
  toAnyone: (challenger: string): string => `${challenger} thách bất kỳ ai đấu một ván Gomoku!`,
  rematch: (challenger: string, opponent: string): string => `${challenger} thách ${opponent} tái đấu!`,
  seatsDrawn: 'Người đi trước được bốc thăm ngẫu nhiên.',
  opens: (who: string): string => `${who} cầm Đen, đi trước.`,
  takerOpens: 'Ai nhận lời sẽ cầm Đen, đi trước.',
  dunce:
    '🧢 **Ván có phạt.** Người thua có 60 giây để viết một lời nhận thua vui vẻ, nếu không sẽ đội mũ ngốc trong các tin nhắn của mình suốt một ngày. Nhận lời nghĩa là bạn đồng ý.',
  noReminders:
    'Mình không tự gửi tin ở đây được, nên sẽ không có lời nhắc, và ván thua do hết giờ có thể chỉ được báo khi có người dùng bot ở đây lần tới.',
  lapses: (when: string): string => `Lời thách đấu hết hạn ${when}.`,
  accepted: (accepter: string, challenger: string): string => `${accepter} đã nhận lời thách đấu của ${challenger}.`,
  declined: (decliner: string, challenger: string): string => `${decliner} đã từ chối lời thách đấu của ${challenger}.`,
  cancelled: (challenger: string): string => `${challenger} đã hủy lời thách đấu.`,
  lapsed: (challenger: string): string => `Lời thách đấu của ${challenger} đã hết hạn mà không ai trả lời.`,
  waiting: (who: string, terms: string): string =>
    `${who} đang chờ một ván với cùng điều kiện: ${terms}. Bạn có muốn nhận lời thách đó không?`,
  versusComputer: (who: string, computer: string): string => `${who} đấu với ${computer}.`,
  noThread: 'Mình không tạo được chủ đề ở đây, nên ván cờ sẽ diễn ra ngay tại đây.',
  holdsBlack: (who: string): string => `${who} cầm Đen.`,
  takerHoldsBlack: 'Ai nhận lời sẽ cầm Đen.',
  startsHere: (color: string): string => `Ván bắt đầu từ thế cờ này, ${color} đi tiếp.`,
};

export const board = {
  game: (id: string): string => `Ván ${id}`,
  opening: (name: string): string => `khai cuộc ${name}`,
  rated: 'xếp hạng',
  penalty: 'ván có phạt',
  move: (number: number): string => `nước ${number}`,
  lastMove: (move: string): string => `Nước vừa đi: **${move}**`,
  moves: (list: string): string => `Các nước đi: ${list}`,
  offered: (points: string): string => `Đã đề xuất: ${points}`,
  deadline: (when: string): string => `hết giờ ${when}`,
  thinking: 'Máy đang suy nghĩ…',
  howToMove: (example: string): string => `Bấm chọn cột, rồi chọn ô. Hoặc gõ \`/move ${example}\`.`,
  howToAnswer: (example: string): string => `Bấm một nút, hoặc gõ \`/move ${example}\`.`,
  noAttachments: 'Hãy cấp cho mình quyền **Đính Kèm Tập Tin** ở đây để xem bàn cờ dạng ảnh.',
  altText: (size: number, stones: number, last: string | null): string =>
    `Bàn cờ Gomoku ${size} nhân ${size} có ${stones} quân.${last ? ` Nước vừa đi là ${last}.` : ''}`,
  altLine: (from: string, to: string): string => `Đường thắng chạy từ ${from} đến ${to}.`,
  elsewhere: (channel: string): string => `Ván này diễn ra ở ${channel}.`,
  cursor: (point: string): string => `Quân của bạn sẽ đặt ở **${point}**. Chỉnh bằng các mũi tên, hoặc đi luôn.`,
  resignQuestion: (id: string): string => `Xin thua ván ${id}?`,
  reminder: (who: string, id: string, when: string, link: string): string =>
    `⏰ ${who}, đến lượt bạn trong ván ${id}. Bạn sẽ hết giờ ${when}. ${link}`,
  turnOf: (who: string): string => `Lượt của ${who}`,
  setPosition: (moves: number): string => `từ thế cờ định sẵn ở nước ${moves}`,
  howToPad: (example: string): string => `Bấm vào ô muốn đi, hoặc gõ \`/move ${example}\`. Mũi tên dời bảng ô.`,
};

export const result = {
  five: (winner: string, from: string, to: string): string =>
    `${winner} thắng với năm quân liên tiếp, từ ${from} đến ${to}!`,
  resignation: (winner: string, loser: string): string => `${winner} thắng: ${loser} đã xin thua.`,
  time: (winner: string, loser: string): string => `${winner} thắng: ${loser} đã hết giờ.`,
  absence: (winner: string, loser: string): string => `${winner} thắng: ${loser} vắng mặt.`,
  'full-board': 'Ván cờ hòa: bàn đã kín.',
  passes: 'Ván cờ hòa: cả hai đều bỏ lượt.',
  agreement: 'Hai bên đồng ý hòa.',
  aborted: 'Ván cờ đã bị hủy, không có kết quả.',
  expired: 'Ván cờ đã hết hạn, không có kết quả.',
  unplayedTime: (who: string): string => `${who} hết giờ trước khi đi nước đầu tiên.`,
  unplayedLeft: (who: string): string => `${who} rời ván trước khi đi nước đầu tiên.`,
  idle: 'Không ai đi trong bảy ngày.',
  forfeit: (winner: string): string => `${winner} được xử thắng: đối thủ đã rời giải.`,
  'double-forfeit': 'Theo quyết định của người tổ chức, cả hai bị xử thua. Không ai có điểm.',
  deadline: 'Giải đã hết hạn trước khi ván này kết thúc. Ván không có kết quả.',
};

export const offers = {
  undo: (asker: string, other: string, moves: string): string => `${other} ơi, ${asker} xin đi lại, rút về ${moves}.`,
  draw: (asker: string, other: string): string => `${other} ơi, ${asker} xin hòa.`,
  lapses: (id: string): string => `Ván ${id}. Đề nghị hết hiệu lực khi có nước đi tiếp theo.`,
  sent: 'Đã gửi đề nghị của bạn.',
  accepted: {
    undo: (who: string): string => `${who} đã đồng ý cho đi lại.`,
    draw: (who: string): string => `${who} đã đồng ý hòa.`,
  },
  declined: {
    undo: (who: string): string => `${who} không đồng ý cho đi lại.`,
    draw: (who: string): string => `${who} đã từ chối hòa. Ván cờ tiếp tục.`,
  },
};

export const penalty = {
  owed: (loser: string): string =>
    `${loser} ơi, đây là ván có phạt. Tính từ lần tới bạn dùng bot, bạn có 60 giây để vui vẻ nhận thua, nếu không sẽ đội mũ ngốc một ngày.`,
  started: (id: string, when: string): string =>
    `Bạn đã thua ván có phạt ${id}. Hãy vui vẻ nhận thua, nếu không bạn sẽ phải đội mũ ngốc ${when}.`,
  title: 'Vui vẻ nhận thua',
  label: 'Lời nhận thua của bạn, cả kênh sẽ thấy',
  example: 'Đánh hay quá! Tâm phục khẩu phục.',
  conceded: (loser: string, words: string): string => `${loser} đã nhận thua và thoát mũ ngốc: ${words}`,
};

export const computer = {
  existing: (id: string): string =>
    `Bạn đang có ván ${id} với máy trong kênh này. Tiếp tục, hay thay bằng ván mới? Thay ván mới không bị tính là thua.`,
  hint: (move: string, why: string): string => `💡 **${move}**: ${why}`,
  why: {
    five: 'nước này tạo năm quân liên tiếp và thắng.',
    'block-five': 'máy đang dọa tạo năm quân ở đó.',
    'forced-win': 'nước này mở đầu một chuỗi nước ép chắc thắng.',
    'stop-threat': 'máy đang dựng một đòn thắng, và đây là cách đỡ tốt nhất mình tìm được.',
    build: 'nước này vừa củng cố các đường của bạn vừa kìm các đường của máy.',
    opening: 'đây là lựa chọn chắc chắn ở bước khai cuộc này.',
  },
};

export const games = {
  which: 'Bạn muốn chọn ván nào?',
  awaitingYou: 'đến lượt bạn',
  awaiting: (who: string): string => `đang chờ ${who}`,
  versus: (first: string, second: string): string => `${first} đấu với ${second}`,
  wonBy: (who: string): string => `${who} thắng`,
  drawn: 'hòa',
  noResult: 'không có kết quả',
  running: 'Đang chơi',
  others: 'Các ván khác trong kênh này',
  finished: 'Đã kết thúc',
  none: 'Chưa có ván nào. Hãy bắt đầu bằng `/challenge` hoặc `/computer`.',
  page: (number: number): string => `Trang ${number}`,
  preview: (point: string, row: number, column: number): string => `${point} (hàng ${row}, cột ${column})`,
  perMove: (span: string): string => `${span} cho mỗi nước`,
  increment: (base: string, increment: string): string => `${base} mỗi bên, cộng ${increment} mỗi nước`,
  challenges: 'Lời thách đang chờ',
  anyone: 'bất kỳ ai',
  awaitingAnswer: 'đang chờ bạn trả lời',
  timePerMove: (span: string): string => `${span}/nước`,
};

export const settings = {
  title: 'Cài đặt của bạn',
  language: (value: string): string => `Ngôn ngữ: ${value}`,
  automatic: 'Theo Discord',
  theme: (value: string): string => `Giao diện bàn cờ khi đến lượt bạn: ${value}`,
  confirm: (value: string): string => `Xác nhận mỗi nước đi bằng nút: ${value}`,
  reminders: (value: string): string => `Ping và nhắc khi đến lượt: ${value}`,
  challenges: (value: string): string => `Nhận thách đấu từ người khác: ${value}`,
  defaults: (terms: string): string => `Mặc định cho ván mới trong máy chủ này: ${terms}`,
  threadsOn: 'Mỗi ván mới sẽ có chủ đề riêng. Nơi nào mình không tạo được chủ đề, ván sẽ diễn ra ngay trong kênh.',
  threadsOff: 'Ván mới sẽ diễn ra trong kênh có lời thách đấu.',
  threadsForbidden:
    'Mình không tạo được chủ đề trong kênh này: hãy cấp cho mình quyền **Tạo Chủ Đề Công Khai** và **Gửi Tin Nhắn trong Chủ Đề**.',
  picker: (value: string): string => `Nút dùng để đi: ${value}`,
  threats: (value: string): string => `Đánh dấu mối đe dọa khi đấu với máy: ${value}`,
  howTo: 'Hãy đổi ở bên dưới, hoặc điền tùy chọn đó vào `/settings`.',
  switches: { confirm: 'Xác nhận', reminders: 'Nhắc lượt', challenges: 'Lời thách', threats: 'Mối đe dọa' },
};

export const opening = {
  chose: (who: string, choice: string): string => `${who} đã chọn: ${choice}.`,
  named: (count: number): string => `Số nước thứ năm phải đề xuất là ${count}. Đen đề xuất, Trắng giữ lại một.`,
  thenMoves: (color: 'black' | 'white'): string => `Sau khi chọn màu, ${color === 'black' ? 'Đen' : 'Trắng'} đi.`,
  thenPlaces: (color: 'black' | 'white', where: string): string =>
    `Sau khi chọn màu, ${color === 'black' ? 'Đen' : 'Trắng'} đặt một quân ${where}.`,
  otherWays: {
    'add-two': 'Nếu đặt thêm hai quân, người mở đầu sẽ chọn màu.',
    'offer-ten': 'Nếu đề xuất 10 nước, màu giữ nguyên và Trắng giữ lại một nước.',
  },
  thenNames: 'Cùng với nước 4, Trắng nêu số nước thứ năm mà Đen phải đề xuất.',
  thenChooses: (who: string, other?: 'add-two' | 'offer-ten'): string =>
    `Sau đó ${who} chọn màu${other ? { 'add-two': ' hoặc đặt thêm hai quân', 'offer-ten': ' hoặc đề xuất 10 nước thứ năm' }[other] : ''}.`,
  thenYouChoose: (other?: 'add-two' | 'offer-ten'): string =>
    `Sau đó bạn chọn màu${other ? { 'add-two': ' hoặc đặt thêm hai quân', 'offer-ten': ' hoặc đề xuất 10 nước thứ năm' }[other] : ''}.`,
  task: {
    place: (color: 'black' | 'white', where: string): string =>
      `Hãy đặt một quân ${color === 'black' ? 'đen' : 'trắng'} ${where}`,
    choose: 'Mời bạn chọn',
    count: 'Đen phải đề xuất mấy nước thứ năm?',
    offer: (next: number, total: number): string => `Hãy đề xuất nước thứ năm (${next}/${total})`,
    keep: 'Hãy giữ một nước thứ năm của Đen',
  },
};

export const passing = {
  question: 'Bỏ lượt này?',
  mayDraw: 'Nếu đối thủ cũng bỏ lượt, ván cờ sẽ hòa.',
  draws: 'Đối thủ vừa bỏ lượt, nên ván cờ sẽ hòa.',
  confirm: 'Đúng, bỏ lượt',
  passed: (who: string): string => `${who} đã bỏ lượt.`,
};

export const resigning = {
  loses: 'Bạn sẽ thua ván này.',
  aborts: 'Bạn chưa đi nước nào, nên ván này sẽ không có kết quả.',
  goesOn: 'Trận đấu vẫn tiếp tục.',
  won: (who: string): string => `Trận đấu sẽ kết thúc và ${who} thắng.`,
  drawn: 'Trận đấu sẽ kết thúc hòa.',
  stopped: 'Trận đấu sẽ dừng, không có người thắng.',
};

export const threats = {
  four: (color: string, stones: string): string => `Đường bốn của ${color}: ${stones}`,
  three: (color: string, stones: string): string => `Đường ba mở của ${color}: ${stones}`,
};

export const series = {
  length: (games: number): string => `trận ${games} ván`,
  game: (number: number, games: number): string => `Ván ${number} trên ${games}`,
  score: (score: string): string => `Tỉ số: ${score}`,
  won: (who: string): string => `${who} thắng cả trận!`,
  drawn: 'Trận đấu hòa.',
  stopped: 'Trận đấu dừng tại đây.',
  pause: (when: string): string => `Ván tiếp bắt đầu ${when}, hoặc khi cả hai cùng bấm.`,
  ready: (who: string): string => `${who} đã sẵn sàng.`,
  lastGame: (how: string): string => `Ván trước: ${how}`,
  byFive: (winner: string): string => `${winner} thắng với năm quân liên tiếp.`,
  earlier: (score: string): string => `Trận trước: ${score}`,
};

export const briefs = {
  rules: {
    freestyle: 'năm quân liên tiếp trở lên là thắng.',
    standard: 'đúng năm quân mới thắng, sáu quân thì không.',
    renju: 'năm quân là thắng, nhưng Đen bị cấm nước đôi 3-3, 4-4 và đường quá năm.',
    caro: 'đúng năm quân là thắng, trừ khi bị chặn hai đầu.',
    omok: 'đúng năm quân là thắng, và cả hai bên bị cấm nước đôi 3-3.',
  },
  openings: {
    pro: 'Đen đi quân đầu ở tâm, quân thứ hai ở ngoài vùng 5×5 trung tâm.',
    'long-pro': 'Đen đi quân đầu ở tâm, quân thứ hai ở ngoài vùng 7×7 trung tâm.',
    swap: 'một người đặt ba quân, người kia chọn màu.',
    swap2: 'một người đặt ba quân, người kia chọn màu, hoặc thêm hai quân rồi nhường quyền chọn.',
    'soosyrv-8': 'được đổi màu sau nước 3 và 4, rồi Đen đề xuất tối đa tám nước thứ năm và Trắng giữ lại một.',
    'taraguchi-10':
      'được đổi màu sau mỗi nước trong năm nước đầu, hoặc Đen đề xuất mười nước thứ năm và Trắng giữ lại một.',
  },
  line: (name: string, brief: string): string => `${name}: ${brief}`,
};
