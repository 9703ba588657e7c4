export const ratings = {
  changes: (both: string): string => `Điểm xếp hạng: ${both}`,
  earlyDraw: 'Ván hòa theo thỏa thuận trước quân thứ mười không được tính điểm xếp hạng.',
  repeated: 'Hai người đã gặp nhau nhiều trong 30 ngày qua, nên ván này ảnh hưởng ít hơn đến điểm.',
  provisional: 'Điểm có dấu ? là điểm tạm tính, vì số ván gần đây còn quá ít.',
  startsAt: (who: string, rule: string, rating: number): string =>
    `${who} bắt đầu với **${rating}** điểm ở luật ${rule}. Điểm này dùng để xếp hạt giống, và thay đổi theo các ván xếp hạng.`,
  startsAsNew: (who: string, rule: string): string =>
    `${who} không có điểm khởi đầu ở luật ${rule}, và bắt đầu như mọi người chơi mới.`,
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
  mostWins: 'Thắng nhiều nhất',
  byRating: 'Điểm xếp hạng',
  countedAll: 'Tính cả ván giao hữu lẫn ván xếp hạng giữa người với người.',
  countedLatest: (count: number): string =>
    `Tính cả ván giao hữu lẫn ván xếp hạng, trong ${count} ván gần nhất giữa người với người.`,
  nobodyRated: 'Chưa ai có điểm xếp hạng ở luật này. Hãy đấu xếp hạng bằng `/challenge rated:True`.',
};

export const rulings = {
  win: (winner: string): string => `${winner} thắng theo quyết định của người tổ chức.`,
  draw: 'Ván cờ hòa theo quyết định của người tổ chức.',
  annulled: 'Quản lý máy chủ đã hủy kết quả ván này. Ván cờ không được tính.',
  mending: (id: string): string =>
    `Ván ${id} đã bị hủy kết quả. Điểm của các ván sau đó đang được tính lại và sẽ tự hoàn tất.`,
  voided: (id: string): string =>
    `Đã hủy kết quả ván ${id}. Ván này không còn tính vào điểm xếp hạng, thành tích và bảng điểm giải.`,
};

export const serverLanguage = {
  set: (language: string): string =>
    `Các ván mới, giải đấu và tin nhắn chung khác ở đây dùng ${language}. Trả lời riêng vẫn theo ngôn ngữ của từng người.`,
  automatic:
    'Tin nhắn chung ở đây dùng ngôn ngữ của máy chủ nếu đây là máy chủ Cộng đồng, nếu không thì dùng ngôn ngữ của người mở ván hoặc giải.',
};

export const privacy = {
  policy: `## Quyền riêng tư
**Mình lưu gì.** ID Discord của bạn, cùng các ván cờ (nước đi, thời gian, ID của máy chủ, kênh và tin nhắn liên quan), điểm xếp hạng, các giải đã đăng ký, kết quả giải thế cờ, tiến độ học, thời gian nghỉ và cài đặt, tên các giải bạn tạo, và biên bản bạn nhập vào (trong thời gian ngắn). Mình không lưu tên người dùng hay ảnh đại diện, và không đọc được tin nhắn trò chuyện của bạn. Mình cũng lưu bậc của bạn khi đấu với máy Ngang sức, các bàn phân tích bạn mở, bình luận của bạn trên mọi bàn, liên kết bàn cờ trực tiếp của bạn và vai trò nhà vô địch mình đã trao. Nếu bạn bật Báo cho tôi, mình lưu kênh, lần báo gần nhất và số lần bị bỏ qua. Mình lưu các nước đi thử và kế hoạch trong ván đang chơi, và không cho ai khác xem.
**Để làm gì.** Chỉ để vận hành ván cờ, xếp hạng, giải đấu và thế cờ. Không có gì bị bán hay chuyển cho bên khác.
**Ai xem được.** Ván đang chơi xem được trong kênh của ván đó. Ván đã kết thúc, điểm xếp hạng và thành tích xem được trong máy chủ hoặc tin nhắn trực tiếp tương ứng. Người vận hành bot này đọc được cơ sở dữ liệu của bot.
**Trong bao lâu.** Cho đến khi bạn xóa. Dữ liệu của một máy chủ bị xóa sau 30 ngày kể từ khi mình bị gỡ khỏi đó. Bàn phân tích không được lưu giữ bị xóa sau 30 ngày kể từ lần sửa cuối, liên kết sau một ngày. Dữ liệu đã xóa còn trong bản sao lưu của người vận hành, thường là một tuần. Nếu bạn bị loại khỏi một giải, mã băm một chiều của ID được giữ đến hết giải, để bạn không thể vào lại bằng cách xóa dữ liệu.
**Lựa chọn của bạn.** \`/privacy export\` gửi bạn một bản sao. \`/privacy delete\` xóa dữ liệu; đối thủ vẫn giữ các ván đã đấu với bạn, trong đó bạn hiện là Ẩn danh. Quản lý máy chủ có thể hủy một kết quả sai bằng \`/setup void\`.`,
  exported: 'Đây là tất cả những gì mình lưu về bạn.',
  question: `**Xóa toàn bộ dữ liệu của bạn, ở mọi máy chủ và tin nhắn trực tiếp?** Việc này không thể hoàn tác.
- Các ván đang chơi được tính là bạn xin thua, các lời thách đấu bị đóng, và bạn rút khỏi các giải.
- Điểm xếp hạng, cài đặt, kết quả giải thế cờ, tiến độ học, biên bản đã nhập và các ván với máy của bạn bị xóa.
- Các bàn phân tích (kể cả bàn đã lưu giữ), bình luận và liên kết bàn cờ trực tiếp của bạn cũng bị xóa. Bàn phân tích chung của một ván vẫn còn cho đối thủ.
- Đối thủ vẫn giữ các ván của họ, trong đó bạn hiện là Ẩn danh.
- Tin nhắn đã đăng trên Discord vẫn giữ nguyên.
Muốn giữ một bản sao, hãy dùng \`/privacy export\` trước.`,
  confirm: 'Xóa dữ liệu của tôi',
  keep: 'Giữ lại',
  deleting: 'Dữ liệu của bạn đang được xóa. Việc này sẽ tự hoàn tất, bạn không cần làm gì thêm.',
  deleted: 'Dữ liệu của bạn đã được xóa. Nếu chơi lại, bạn sẽ bắt đầu từ đầu.',
  kept: 'Không có gì bị xóa.',
};
