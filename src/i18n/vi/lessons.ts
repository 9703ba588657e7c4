export const lessons = {
  command: {
    about: 'Học chơi qua các bài ngắn ngay trên bàn cờ',
    lesson: 'Bài nào (mặc định: học tiếp từ chỗ đã dừng)',
  },
  texts: {
    five: {
      title: 'Năm quân liên tiếp',
      text: 'Hai bên lần lượt đặt một quân lên bàn. Ai có năm quân liên tiếp theo hàng ngang, dọc hoặc chéo trước thì thắng.',
    },
    four: {
      title: 'Chặn đường bốn',
      text: 'Đường bốn chỉ cần thêm một quân là thành năm. Trừ khi bạn tạo được năm quân, hãy chặn ngay.',
    },
    'open-four': {
      title: 'Đường bốn mở',
      text: 'Đường bốn mở còn trống cả hai đầu. Đối thủ chỉ chặn được một đầu, nên nó thắng.',
    },
    'open-three': {
      title: 'Đường ba mở',
      text: 'Đường ba mở là ba quân liền nhau còn chỗ để thành bốn mở. Hãy tạo nó để tấn công, và chặn ngay đường của đối thủ.',
    },
    'broken-three': {
      title: 'Đường ba gãy',
      text: 'Đường ba gãy có một chỗ trống, lấp vào là thành bốn mở. Hãy chặn ở chỗ trống hoặc ở một trong hai đầu.',
    },
    'four-three': {
      title: 'Nước đôi 4-3',
      text: 'Một quân có thể tạo cùng lúc đường bốn và đường ba mở. Đối thủ phải chặn đường bốn, rồi đường ba thành bốn mở.',
    },
    'double-three': {
      title: 'Nước đôi 3-3',
      text: 'Một quân có thể tạo cùng lúc hai đường ba mở. Đối thủ chỉ chặn được một, đường kia thành bốn mở.',
    },
    'double-four': {
      title: 'Nước đôi 4-4',
      text: 'Một quân có thể tạo cùng lúc hai đường bốn. Đối thủ chỉ chặn được một, đường kia thành năm.',
    },
    'run-of-fours': {
      title: 'Ép bốn liên tục',
      text: 'Mỗi đường bốn đều buộc đối thủ chặn, nên bạn giữ nước tiên. Hãy ép liên tục đến khi có nước đôi.',
    },
    'counter-four': {
      title: 'Thủ bằng đường bốn',
      text: 'Khi một nước chặn là không đủ, hãy tìm nước vừa chặn vừa tạo đường bốn. Đối thủ phải đỡ, nên bạn có thêm một nước.',
    },
    renju: {
      title: 'Điểm cấm trong Renju',
      text: 'Trong Renju, Đen không được tạo 3-3, 4-4 hay sáu quân liên tiếp. Đen thắng bằng 4-3, còn Trắng có thể ép bốn vào điểm cấm.',
    },
    swap2: {
      title: 'Vì sao có Swap2',
      text: 'Nếu không có giới hạn, Đen luôn có cách thắng. Với Swap2, một người xếp các quân đầu và người kia được chọn màu, nên xếp lệch là tự hại mình.',
    },
  },
  youAre: { black: 'Bạn cầm Đen.', white: 'Bạn cầm Trắng.' },
  tasks: {
    five: 'Hãy tạo năm quân liên tiếp.',
    'open-four': 'Hãy tạo đường bốn mở.',
    'double-four': 'Hãy tạo nước đôi 4-4.',
    block: 'Đừng để đối thủ có năm quân.',
    'open-three': 'Hãy tạo đường ba mở.',
    'broken-three': 'Hãy tạo đường ba gãy.',
    defend: 'Hãy chặn đòn tấn công.',
    win: 'Hãy thắng bằng các nước ép.',
    take: 'Đối thủ đã xếp hai quân cuối, và Trắng đi tiếp. Hãy chọn màu.',
  },
  next: 'Tiếp',
  again: 'Thử lại',
  play: 'Đấu với máy',
  pick: 'Chọn bài học',
  right: (move: string): string => `${move} là nước đúng.`,
  reply: (move: string): string => `Đối thủ đỡ ở ${move}.`,
  wins: 'Các số cho thấy cách thắng.',
  barredBlock: (move: string): string => `Điểm chặn duy nhất, ${move}, là điểm cấm của Đen.`,
  loses: 'Các số cho thấy bạn thua thế nào.',
  tooSlow: (move: string): string => `${move} không chặn được đòn tấn công.`,
  held: (move: string): string => `Sau nước đỡ ${move}, bạn hết đòn.`,
  quiet: (move: string): string => `${move} không đe dọa gì, nên đối thủ kịp phòng thủ.`,
  otherShape: 'Đó không phải thế cần tạo ở đây.',
  noShape: (move: string): string => `${move} không tạo được thế đó.`,
  undecided: (move: string): string => `Mình chưa tính được ${move} có đúng không. Hãy tìm nước đơn giản hơn.`,
  tookWinner: 'Đúng: Đen thắng theo các số. Vì thế người khai cuộc phải xếp cân bằng.',
  tookLoser: 'Trắng thua theo các số. Bạn được chọn, nên hãy cầm bên có lợi.',
  finished: 'Bài học này đã xong.',
  end: (count: number, total: number): string =>
    `Bạn đã học xong ${count} trong ${total} bài. Giờ hãy thử trong một ván!`,
};
