import { analysis } from './analysis.js';

export const study = {
  tooFast: {
    imports: (most: number, when: string): string => `Mỗi phút chỉ được nhập ${most} lần. Hãy thử lại ${when}.`,
    exports: (most: number, when: string): string => `Mỗi phút chỉ được xuất ${most} lần. Hãy thử lại ${when}.`,
    reviews: (most: number, when: string): string => `Mỗi phút chỉ được phân tích ${most} lần. Hãy thử lại ${when}.`,
    reviewPages: (most: number, when: string): string =>
      `Mỗi phút chỉ được xem ${most} trang phân tích. Hãy thử lại ${when}.`,
    boards: (most: number, when: string): string => `Mỗi phút chỉ mở được ${most} bàn phân tích. Hãy thử lại ${when}.`,
    boardMoves: (most: number, when: string): string =>
      `Mỗi phút chỉ đi được ${most} bước trên bàn phân tích. Hãy thử lại ${when}.`,
    engine: (most: number, when: string): string => `Mỗi phút chỉ hỏi máy được ${most} lần. Hãy thử lại ${when}.`,
    shares: (most: number, when: string): string => `Mỗi phút chỉ chia sẻ được ${most} lần. Hãy thử lại ${when}.`,
  },

  replay: {
    open: 'Xem lại',
    first: 'Đầu',
    back: 'Lùi',
    forward: 'Tiến',
    last: 'Cuối',
    jump: 'Đến nước',
    review: 'Phân tích',
    export: 'Xuất',
    imported: 'Ván đã nhập',
    start: (total: number): string => `Bàn cờ trống. Ván này có ${total} nước.`,
    atMove: (number: number, total: number, color: string, move: string): string =>
      `Nước ${number}/${total}: ${color}, ${move}`,
    jumpTitle: 'Đến một nước đi',
    jumpLabel: (total: number): string => `Số thứ tự nước (0 đến ${total}) hoặc một ô`,
    noSuchMove: (total: number): string =>
      `Ván này không có nước đó. Hãy gõ một số từ 0 đến ${total}, hoặc một ô đã được đi, ví dụ H8.`,
  },

  imports: {
    choose: (count: number): string => `Biên bản này có ${count} ván. Hãy chọn một ván.`,
    placeholder: 'Chọn một ván',
    game: (number: number): string => `Ván ${number}`,
    length: (count: number): string => `${count} nước`,
    others: 'Các ván khác',
    skipped: (count: number): string =>
      count === 1 ? 'Có một ván không đọc được.' : `Có ${count} ván không đọc được. Đây là ván đầu tiên trong số đó.`,
    cut: (most: number): string => `Mình chỉ đọc ${most} ván đầu tiên. Hãy tách tệp để xem phần còn lại.`,
    kept: (count: number, latest: number): string =>
      `Chỉ bạn mới mở được biên bản đã nhập. Nó được lưu ${count} ngày, miễn là còn nằm trong ${latest} biên bản gần nhất của bạn.`,
  },

  analysis,

  share: {
    button: 'Chia sẻ',
    by: (who: string): string => `${who} chia sẻ`,
  },

  export: {
    formats: { moves: 'Danh sách nước đi', sgf: 'SGF', psq: 'psq', png: 'Ảnh (PNG)', gif: 'Ảnh động (GIF)' },
    gomocalc: (link: string): string => `Phân tích trên Gomocalc, sau khi chọn luật và cỡ bàn ở đó: ${link}`,
    noVariations: 'Chỉ SGF mới lưu được các biến.',
    altAnimation: (count: number): string => `Ảnh động của ván cờ, dài ${count} nước.`,
  },

  ownGame: (game: string): string => `Đó là ván ${game} của chính bạn.`,

  review: {
    title: 'Phân tích',
    progress: (done: number, total: number): string => `Đang phân tích ván cờ: xong ${done}/${total} thế cờ.`,
    legend:
      'Phần của Đen càng dâng cao thì Đen càng ưu thế, theo đánh giá của máy. Màu đỏ là sai lầm lớn nhất, màu vàng cam là cơ hội thắng bị bỏ lỡ.',
    altChart: (count: number): string => `Biểu đồ ưu thế của hai bên qua ${count} nước.`,
    mistake: (number: number, color: string, move: string): string =>
      `**Nước ${number} là sai lầm lớn.** ${color} đi ${move}.`,
    allowedWin: (length: number): string => `Nước đó để đối phương có chuỗi ép thắng trong ${length} nước.`,
    lostByForce: (number: number, color: string, move: string, length: number): string =>
      `**Nước ${number} là nước thua.** ${color} đi ${move}, để đối phương có chuỗi ép thắng trong ${length} nước.`,
    lostAtOnce: (number: number, color: string, move: string): string =>
      `**Nước ${number} là nước thua.** ${color} đi ${move} mà không chặn đối phương tạo năm quân.`,
    lostByBar: (number: number, color: string, move: string): string =>
      `**Nước ${number} là nước thua.** ${color} đi ${move}, là một nước cấm.`,
    lostByEstimate: (number: number, color: string, move: string): string =>
      `**Nước ${number} là nước thua**, theo đánh giá của máy. ${color} đi ${move} và không gỡ lại được nữa.`,
    better: (move: string): string => `Máy cho rằng ${move} hay hơn.`,
    missed: (number: number, color: string, move: string, length: number, first: string): string =>
      `**Nước ${number} bỏ lỡ cơ hội thắng.** ${color} đi ${move}, trong khi có chuỗi ép thắng trong ${length} nước, bắt đầu từ ${first}.`,
    unplayed: (color: string, length: number, first: string): string =>
      `**Ở thế cờ cuối cùng**, ${color} có chuỗi ép thắng trong ${length} nước, bắt đầu từ ${first}.`,
    noLosingMove: 'Máy không tìm thấy riêng nước nào làm thua ván cờ.',
    noMissedWin: 'Không tìm thấy cơ hội thắng nào bị bỏ lỡ.',
    more: (count: number): string => `Còn ${count} mục nữa trong menu bên dưới.`,
    line: (line: string): string => `Các quân đánh số cho thấy cách thắng trước lối đỡ dai nhất: ${line}.`,
    played: (move: string): string => `Màu đỏ là nước đã đi, ${move}.`,
    preferred: (move: string): string => `Màu xanh là nước máy chọn, ${move}.`,
    placeholder: 'Xem một thời điểm trên bàn cờ',
    mistakeLabel: (number: number): string => `Nước ${number}: sai lầm lớn`,
    lostLabel: (number: number): string => `Nước ${number}: nước thua`,
    missedLabel: (number: number): string => `Nước ${number}: bỏ lỡ cơ hội thắng`,
    unplayedLabel: 'Thế cờ cuối cùng: có đường thắng',
    summary: 'Tóm tắt',
  },

  puzzle: {
    difficulties: { starter: 'Nhập môn', easy: 'Dễ', medium: 'Vừa', hard: 'Khó' },
    kinds: { attack: 'Tấn công', defence: 'Phòng thủ' },
    daily: (date: string): string => `Thế cờ hằng ngày, ${date}`,
    numbered: (number: number): string => `Thế cờ số ${number}`,
    task: (length: number): string => `Đen đi trước và thắng trong ${length} nước.`,
    how: 'Nước nào cũng phải là nước ép: tạo đường bốn, hoặc đường ba có thể thành đường bốn không chặn nổi. Nước tạo năm quân cũng được tính.',
    right: (move: string, reply: string, left: number): string =>
      `${move} đúng rồi. Trắng đáp ${reply}. Giờ hãy thắng trong ${left} nước.`,
    goOn: (left: number): string => `Đến lượt Đen. Giờ hãy thắng trong ${left} nước.`,
    undecided: (move: string): string =>
      `Mình chưa tính ra ${move} có thắng hay không, nên nước này chưa được đi và không bị tính là sai. Hãy thử lại, hoặc đi nước khác.`,
    howToStart:
      'Năm quân liên tiếp theo hàng ngang, dọc hoặc chéo là thắng. Đường bốn mở cả hai đầu thì không chặn nổi.',
    faster: (move: string): string => `${move} vẫn thắng, nhưng có cách thắng nhanh hơn. Bạn không bị trừ điểm.`,
    defence: {
      task: (length: number): string => `Trắng dọa thắng trong ${length} nước. Đen đi trước và hãy chặn lại.`,
      how: 'Hãy tìm nước Trắng định đi. Nước nào khiến Trắng không còn ép thắng được đều đúng.',
      delays: (move: string, reply: string): string =>
        `${move} chỉ hoãn lại thôi: Trắng chặn ở ${reply}, và mối đe dọa vẫn còn. Bạn không bị trừ điểm.`,
      solved: (move: string): string => `**Giải được rồi!** ${move} chặn được đường thắng của Trắng.`,
      solution: (points: string): string => `Nước chặn được đường thắng của Trắng: ${points}.`,
    },
    wrong: {
      loses: (move: string, reply: string): string => `Đi ${move} là thua: Trắng đáp ${reply} rồi ép thắng.`,
      held: (move: string, reply: string): string =>
        `${move} không ăn thua: Trắng đáp ${reply}, và không chuỗi nước ép nào thắng được trong số nước còn lại.`,
      quiet: (move: string, reply: string): string =>
        `${move} không tạo đe dọa nào buộc Trắng phải đỡ, nên Trắng rảnh tay đi ${reply}.`,
    },
    solved: (move: string): string => `**Giải được rồi!** ${move} tạo năm quân liên tiếp.`,
    solution: (line: string): string => `Lời giải, trước lối đỡ dai nhất: ${line}.`,
    noSolution: 'Hiện mình chưa tính ra lời giải. Hãy thử lại sau giây lát.',
    streak: (count: number, best: number): string => `Chuỗi của bạn là ${count} ngày, kỷ lục là ${best} ngày.`,
    today: {
      solved: (when: string): string => `Bạn đã giải xong thế cờ hôm nay. Thế cờ tiếp theo sẽ có ${when}.`,
      revealed: (when: string): string =>
        `Bạn đã xem lời giải hôm nay, nên thế cờ này không tính vào chuỗi. Thế cờ tiếp theo sẽ có ${when}.`,
      open: (when: string): string =>
        `Giải thế cờ hôm nay mà không xem lời giải để nối dài chuỗi của bạn. Thế cờ tiếp theo sẽ có ${when}.`,
    },
    rating: (rating: string): string => `Điểm giải thế cờ của bạn là ${rating}.`,
    uncounted:
      'Mình không có ghi nhận các nước trước đó, nên lần này không được tính. Hãy giải lại từ đầu để được tính.',
    solve: 'Giải',
    privately: 'Mỗi người tự giải riêng.',
    solvers: (count: number): string => `Đã có ${count} người giải được.`,
    postedIn: (channel: string): string =>
      `Thế cờ hằng ngày sẽ được đăng ở ${channel}, ngay bây giờ và mỗi 0 giờ UTC. Dùng \`/setup puzzle\` không kèm kênh để dừng.`,
    cannotPost: (channel: string): string =>
      `Nhưng mình chưa đăng được ở ${channel}. Hãy cấp cho mình quyền Xem kênh và Gửi tin nhắn ở đó.`,
    notPosted: 'Thế cờ hằng ngày không được đăng trong máy chủ này. Hãy dùng `/setup puzzle` với `channel` để bật.',
    tryAgain: 'Thử lại',
    startOver: 'Làm lại từ đầu',
    showSolution: 'Xem lời giải',
    todays: 'Thế cờ hôm nay',
    another: 'Thế cờ khác',
  },
};
