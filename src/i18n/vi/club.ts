export const ratings = {
  changes: (both: string): string => `Điểm xếp hạng: ${both}`,
  repeated: 'Hai người đã gặp nhau nhiều trong 30 ngày qua, nên ván này ảnh hưởng ít hơn đến điểm.',
  provisional: 'Điểm có dấu ? là điểm tạm tính, vì số ván gần đây còn quá ít.',
  statsOf: (who: string): string => `Thống kê của ${who}`,
  noGames: 'Ở đây chưa có ván nào kết thúc.',
  record: (wins: number, draws: number, losses: number): string => `${wins} thắng, ${draws} hòa, ${losses} thua`,
  againstPeople: (record: string): string => `Đấu với người: ${record}`,
  againstComputer: (record: string): string => `Đấu với máy: ${record}`,
  headToHead: (who: string, record: string): string => `Đối đầu với ${who}: ${record}`,
  ratingIn: (rule: string, rating: string): string => `Điểm xếp hạng luật ${rule}: **${rating}**`,
  ratedGames: (count: number): string => `${count} ván xếp hạng`,
  charted: (rule: string): string => `Biểu đồ cho thấy điểm xếp hạng luật ${rule} qua từng ván.`,
  chartAlt: (rule: string, from: number, to: number): string =>
    `Biểu đồ điểm xếp hạng luật ${rule} qua từng ván, từ ${from} đến ${to}.`,
  leaderboard: (rule: string): string => `Bảng xếp hạng luật ${rule}`,
  nobodyRated: 'Chưa ai có điểm xếp hạng ở luật này. Hãy đấu xếp hạng bằng `/challenge rated:True`.',
};

export const rulings = {
  win: (winner: string): string => `${winner} thắng theo quyết định của người tổ chức.`,
  draw: 'Ván cờ hòa theo quyết định của người tổ chức.',
  annulled: 'Quản lý máy chủ đã hủy kết quả ván này. Ván cờ không được tính.',
  voided: (id: string): string =>
    `Đã hủy kết quả ván ${id}. Ván này không còn tính vào điểm xếp hạng, thành tích và bảng điểm giải.`,
};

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

export const privacy = {
  policy: `## Quyền riêng tư
**Mình lưu gì.** ID Discord của bạn, cùng các ván cờ (nước đi, thời gian, ID của máy chủ, kênh và tin nhắn liên quan), điểm xếp hạng, các giải đã đăng ký, kết quả giải thế cờ và cài đặt, tên các giải bạn tạo, và biên bản bạn nhập vào (trong thời gian ngắn). Mình không lưu tên người dùng hay ảnh đại diện, và không đọc được tin nhắn trò chuyện của bạn.
**Để làm gì.** Chỉ để vận hành ván cờ, xếp hạng, giải đấu và thế cờ. Không có gì bị bán hay chuyển cho bên khác.
**Ai xem được.** Ván đang chơi xem được trong kênh của ván đó. Ván đã kết thúc, điểm xếp hạng và thành tích xem được trong máy chủ hoặc tin nhắn trực tiếp tương ứng. Người vận hành bot này đọc được cơ sở dữ liệu của bot.
**Trong bao lâu.** Cho đến khi bạn xóa. Dữ liệu của một máy chủ bị xóa sau 30 ngày kể từ khi mình bị gỡ khỏi đó.
**Lựa chọn của bạn.** \`/privacy export\` gửi bạn một bản sao. \`/privacy delete\` xóa dữ liệu; đối thủ vẫn giữ các ván đã đấu với bạn, trong đó bạn hiện là Ẩn danh. Quản lý máy chủ có thể hủy một kết quả sai bằng \`/setup void\`.`,
  exported: 'Đây là tất cả những gì mình lưu về bạn.',
  question: `**Xóa toàn bộ dữ liệu của bạn, ở mọi máy chủ và tin nhắn trực tiếp?** Việc này không thể hoàn tác.
- Các ván đang chơi được tính là bạn xin thua, các lời thách đấu bị đóng, và bạn rút khỏi các giải.
- Điểm xếp hạng, cài đặt, kết quả giải thế cờ, biên bản đã nhập và các ván với máy của bạn bị xóa.
- Đối thủ vẫn giữ các ván của họ, trong đó bạn hiện là Ẩn danh.
- Tin nhắn đã đăng trên Discord vẫn giữ nguyên.
Muốn giữ một bản sao, hãy dùng \`/privacy export\` trước.`,
  confirm: 'Xóa dữ liệu của tôi',
  keep: 'Giữ lại',
  deleted: 'Dữ liệu của bạn đã được xóa. Nếu chơi lại, bạn sẽ bắt đầu từ đầu.',
  kept: 'Không có gì bị xóa.',
};
