export const lobby = {
  about: 'Bắt đầu từ đây: chơi với người hoặc máy, học chơi, hoặc giải thế cờ',
  menu: 'Thách đấu Gomoku',
  buttons: {
    play: 'Chơi',
    someone: 'Chơi với người',
    computer: 'Chơi với máy',
    learn: 'Học',
    puzzle: 'Thế cờ',
    pingMe: 'Báo cho tôi',
    pingsOn: 'Báo cho tôi: bật',
    stopPings: 'Ngừng báo',
  },
  welcome:
    '**Gomoku đã có mặt.** Ai xếp được năm quân liền hàng trước sẽ thắng. Bấm Chơi để đấu với người khác hoặc với máy, hoặc dùng `/play` ở bất kỳ kênh nào.',
  heading: '**Gomoku.** Năm quân liền hàng là thắng.',
  waiting: (where: string): string =>
    `**Lời thách đấu của bạn đang mở ở ${where}.** Mình sẽ báo khi có người nhận. Trong lúc chờ, bạn có thể chơi với máy hoặc giải thế cờ mà lời thách vẫn mở.`,
  challenges: 'Đang chờ đối thủ:',
  yourColor: (color: string): string => `bạn cầm ${color}`,
  more: (count: number): string => `Và ${count} lời thách khác.`,
  gone: 'Lời thách đấu đó không còn mở.',
  found: (who: string, where: string): string => `**Bạn đấu với ${who}.** Bàn cờ ở ${where}.`,
  foundInThread: (who: string, where: string): string =>
    `**Bạn đấu với ${who}.** Ván cờ sẽ có chủ đề riêng, liên kết ở đây: ${where}`,
  staysOpen: 'Lời thách đấu của bạn vẫn mở, và mình sẽ báo khi có người nhận.',
  pingsOn: (minutes: number, most: number): string =>
    `Mình sẽ báo khi có người tìm đối thủ trong kênh này, tối đa một lần mỗi ${minutes} phút. Bấm một lần để tắt; tự kết thúc sau ${most} lần liên tiếp bị bỏ qua.`,
  pingsOff: 'Mình sẽ không báo về các ván trong kênh này nữa. Dùng `/play` để bật lại.',
  pinged: (people: string): string => `Các bạn đã đăng ký nhận báo: ${people}`,
  taken: (who: string): string => `${who}, đã có người nhận lời thách đấu của bạn.`,
};
