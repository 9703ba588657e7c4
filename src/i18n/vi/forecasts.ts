export const forecasts = {
  open: 'Đi thử',
  save: 'Lưu kế hoạch',
  playAndSave: 'Đi và lưu',
  drop: 'Bỏ kế hoạch',
  delete: 'Xóa',
  howToPlay: 'Hãy đi cho cả hai bên. Chỉ bạn thấy bàn này, và không nước nào được đi thật nếu bạn không bấm Đi.',
  howToSave: (lines: number, answers: number): string =>
    `Hãy đi cho cả hai bên. Chỉ bạn thấy bàn này. Lưu kế hoạch để các nước đáp được đi thay bạn: tối đa ${lines} nhánh, mỗi nhánh ${answers} nước đáp.`,
  inOpening: 'Hãy đi cho cả hai bên. Chỉ bạn thấy bàn này. Có thể lưu kế hoạch khi khai cuộc đã xong.',
  tryOwn: 'Thử một nước của bạn',
  tryTheirs: 'Thử một nước của đối thủ',
  ends: 'Ván cờ sẽ kết thúc ở đây.',
  saved: '**Kế hoạch của bạn** (họ đi → bạn đáp):',
  unsaved: '**Chưa lưu** (họ đi → bạn đáp):',
  justSaved: '✅ Đã lưu kế hoạch. Một nước khác hoặc việc đi lại sẽ hủy nó.',
  dropped: 'Đã bỏ kế hoạch. Sẽ không có nước nào được đi thay bạn.',
  outdated: 'Bàn cờ đó đã cũ nên chưa có gì được thực hiện. Đây là ván cờ hiện tại.',
  youPlayed: (move: string): string => `✅ Bạn đã đi **${move}** trong ván cờ.`,
  played: (moves: string): string => `⚡ Kế hoạch của bạn đã đi **${moves}**.`,
  answered: (who: string, moves: string): string => `⚡ ${who} đáp ngay: ${moves}`,
};

export const refusals = {
  'no-trying': 'Chỉ có thể đi thử trong ván giữa hai người với thời gian từ một giờ trở lên.',
  'forecast-in-opening': 'Có thể lưu kế hoạch khi khai cuộc đã xong.',
  'forecast-empty': 'Chưa có gì để lưu. Hãy thử một nước của đối thủ, rồi nước đáp của bạn.',
};

export const limits = {
  'too-many-tried': (most: number): string => `Bạn đã thử ${most} nước ở đây, là mức tối đa. Hãy xóa bớt.`,
  'forecast-too-wide': (most: number): string =>
    `Một kế hoạch có tối đa ${most} nhánh nên chưa được lưu. Hãy xóa bớt rồi lưu lại.`,
  'forecast-too-long': (most: number): string =>
    `Một nhánh có tối đa ${most} nước đáp nên kế hoạch chưa được lưu. Hãy xóa các nước cuối rồi lưu lại.`,
};
