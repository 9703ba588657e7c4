export const tournaments = {
  numbered: (id: string): string => `Giải đấu ${id}`,
  which: 'Bạn muốn chọn giải nào?',
  formats: { swiss: 'Hệ Thụy Sĩ', 'round-robin': 'Vòng tròn' },
  stages: { 'sign-up': 'đang mở đăng ký', running: 'đang diễn ra', finished: 'đã kết thúc', cancelled: 'đã hủy' },
  phases: {
    running: 'Giải đang diễn ra.',
    finished: 'Giải đã kết thúc.',
    cancelled: 'Giải đã bị hủy.',
  },
  statuses: { withdrawn: 'đã rút lui', removed: 'bị loại' },
  verdicts: { win: 'Thắng', loss: 'Thua', draw: 'Hòa', 'double-forfeit': 'Xử thua cả hai' },
  buttons: { join: 'Tham gia', leave: 'Rời giải', start: 'Bắt đầu', standings: 'Bảng điểm' },
  rounds: (count: number): string => `${count} vòng`,
  organisedBy: (who: string): string => `Do ${who} tổ chức.`,
  aboutMinutes: (count: number): string => `Dự kiến kéo dài khoảng ${count} phút.`,
  aboutHours: (count: number): string => `Dự kiến kéo dài khoảng ${count} giờ.`,
  aboutDays: (count: number): string => `Dự kiến kéo dài khoảng ${count} ngày.`,
  players: (count: number, list: string): string => `Kỳ thủ (${count}): ${list}`,
  andMore: (list: string, more: number): string => `${list} và ${more} người khác`,
  nobodyYet: 'Giải không có kỳ thủ nào.',
  signUp: (least: number): string =>
    `Bấm Tham gia để thi đấu. Người tổ chức có thể bắt đầu khi có ít nhất ${least} người.`,
  lateEntry: 'Giải đang diễn ra. Bạn vẫn có thể tham gia và thi đấu từ vòng sau.',
  showUp:
    'Hãy đi nước đầu tiên trong vòng ba phút kể từ khi đến lượt, nếu không bạn bị xử thua. Vắng hai ván liên tiếp sẽ bị rút khỏi giải.',
  noThreads: 'Mình không tạo được chủ đề ở đây, nên mọi ván sẽ diễn ra trong kênh này.',
  joined: 'Bạn đã tham gia. Mình sẽ ping khi ván đầu tiên của bạn bắt đầu.',
  joinedLate: 'Bạn đã tham gia và sẽ thi đấu từ vòng sau. Mình sẽ ping khi ván của bạn bắt đầu.',
  left: 'Bạn đã rời giải.',
  withdrew: 'Bạn đã rút lui và sẽ không được xếp cặp nữa. Nếu còn ván dở, hãy chơi nốt hoặc `/resign`.',
  started: (who: string): string => `${who} đã bắt đầu giải.`,
  cancelled: (who: string): string => `${who} đã hủy giải.`,
  removed: (who: string, player: string): string => `${who} đã loại ${player} khỏi giải.`,
  absent: (player: string): string =>
    `${player} vắng hai ván liên tiếp nên bị rút khỏi giải. Nếu giải còn vòng đấu, có thể quay lại bằng \`/tournament join\`.`,
  resultSet: {
    win: (who: string, round: number, player: string, opponent: string): string =>
      `${who} đã ghi kết quả ở vòng ${round}: ${player} thắng ${opponent}.`,
    loss: (who: string, round: number, player: string, opponent: string): string =>
      `${who} đã ghi kết quả ở vòng ${round}: ${player} thua ${opponent}.`,
    draw: (who: string, round: number, player: string, opponent: string): string =>
      `${who} đã ghi kết quả ở vòng ${round}: ${player} hòa ${opponent}.`,
    'double-forfeit': (who: string, round: number, player: string, opponent: string): string =>
      `${who} đã ghi kết quả ở vòng ${round}: cả ${player} và ${opponent} đều bị xử thua.`,
  },
  roundBegun: (round: number, rounds: number): string =>
    `**Vòng ${round}/${rounds} đã bắt đầu.** Người có tên đứng trước sẽ đi trước.`,
  roundContinued: (round: number): string => `Vòng ${round} (tiếp theo):`,
  byes: {
    swiss: (player: string): string => `${player} được miễn đấu và nhận một điểm.`,
    'round-robin': (player: string): string => `${player} nghỉ vòng này.`,
  },
  forfeit: (winner: string, leaver: string): string => `${winner} được một điểm vì ${leaver} không còn dự giải.`,
  underWay: (round: number, rounds: number): string => `Bảng điểm trong vòng ${round}/${rounds}:`,
  nextRound: (round: number, rounds: number, when: string): string =>
    `Vòng ${round}/${rounds} bắt đầu ${when}. Bảng điểm hiện tại:`,
  winner: (who: string): string => `${who} vô địch giải đấu!`,
  winners: (list: string): string => `${list} đồng vô địch giải đấu!`,
  noWinner: 'Giải đã kết thúc mà không có nhà vô địch.',
  legends: {
    swiss: 'Điểm, trong ngoặc là hệ số phụ Buchholz',
    'round-robin': 'Điểm, trong ngoặc là hệ số phụ Sonneborn-Berger',
  },
};

export const commands = {
  tournament: {
    about: 'Tổ chức hoặc tham gia giải đấu',
    create: 'Mở đăng ký một giải đấu trong kênh này',
    join: 'Tham gia một giải',
    leave: 'Rút khỏi một giải',
    start: 'Bắt đầu vòng đầu tiên (người tổ chức hoặc quản lý)',
    standings: 'Xem bảng điểm',
    remove: 'Loại hẳn một kỳ thủ (người tổ chức hoặc quản lý)',
    result: 'Ghi kết quả một ván, và kết thúc ván đó nếu đang chơi (người tổ chức hoặc quản lý)',
    cancel: 'Hủy giải và dừng các ván đang chơi của giải (người tổ chức hoặc quản lý)',
    which: 'Giải nào, nếu có nhiều giải',
    name: 'Tên giải',
    format: 'Hệ Thụy Sĩ (mặc định) ghép những người bằng điểm; đấu vòng tròn thì ai cũng gặp nhau',
    rounds: 'Số vòng của giải hệ Thụy Sĩ (mặc định: tùy số kỳ thủ)',
    clock: 'Ví dụ 5+3 (số phút mỗi bên, cộng số giây mỗi nước) hoặc 1d/move (mặc định: 10+5)',
    rated: 'Tính các ván của giải vào điểm xếp hạng của máy chủ',
    removed: 'Người cần loại',
    judged: 'Một trong hai kỳ thủ',
    verdict: 'Kết quả của kỳ thủ đó',
    round: 'Vòng nào (mặc định: ván gần nhất của kỳ thủ đó)',
  },
};

export const refusals = {
  'no-tournament': 'Máy chủ này chưa có giải nào. Hãy mở giải bằng `/tournament create`.',
  'no-such-tournament': 'Máy chủ này không có giải nào mang ID hay tên đó. Hãy chọn trong danh sách gợi ý.',
  'tournament-over': 'Giải đó đã kết thúc. Hãy mở giải mới bằng `/tournament create`.',
  'tournament-full': 'Giải đó đã đủ 128 kỳ thủ.',
  'already-entered': 'Bạn đã tham gia giải này rồi.',
  'not-entered': 'Bạn không thi đấu ở giải này.',
  'entry-closed': 'Giải vòng tròn không nhận thêm kỳ thủ sau khi đã bắt đầu.',
  'last-round': 'Không kịp tham gia nữa: vòng cuối đã bắt đầu.',
  'was-removed': 'Bạn đã bị loại khỏi giải này và không thể tham gia lại.',
  'not-organiser': 'Chỉ người tổ chức giải hoặc quản lý máy chủ mới làm được việc này.',
  'own-rated-game': 'Việc đó sẽ kết thúc ván xếp hạng của chính bạn. Hãy chơi xong trước, hoặc nhờ quản lý máy chủ.',
  'which-player': 'Hãy chọn kỳ thủ bằng tùy chọn `player`.',
  'which-result': 'Hãy chọn kết quả của kỳ thủ đó bằng tùy chọn `result`.',
  'already-started': 'Giải đó đã bắt đầu rồi.',
  'too-few-players': 'Giải cần ít nhất 3 kỳ thủ để bắt đầu.',
  'player-not-entered': 'Người đó không thi đấu ở giải này.',
  'no-such-pairing': 'Kỳ thủ đó không có ván nào ở vòng đó.',
  'round-robin-rounds': 'Đấu vòng tròn thì ai cũng gặp nhau, nên số vòng đã được định sẵn. Hãy bỏ trống `rounds`.',
  'cannot-announce':
    'Mình không đăng được các vòng đấu trong kênh này. Hãy cấp cho mình quyền **Xem Kênh** và **Gửi Tin Nhắn** ở đây, hoặc dùng kênh khác.',
  'too-many-tournaments':
    'Bạn đang tổ chức 5 giải trong máy chủ này, đã là mức tối đa. Hãy kết thúc hoặc hủy bớt một giải trước.',
};
