export const turns = {
  open: 'Lượt của tôi',
  next: 'Tiếp',
  skip: 'Bỏ qua',
  waiting: (count: number): string => `Lượt của tôi: ${count} ván đang chờ`,
  none: 'Không còn ván nào chờ bạn.',
  onlySkipped: (count: number): string => `Không còn ván nào khác chờ bạn. Số ván đã bỏ qua: ${count}.`,
  dm: 'tin nhắn riêng',
  untold: (where: string): string =>
    `⚠️ Mình không gửi tin được ở ${where}, nên đối thủ sẽ không được báo. Bạn hãy tự báo cho họ.`,
};

export const away = {
  about: 'Dừng đồng hồ của bạn ở các ván chậm khi bạn đi vắng',
  days: 'Số ngày, tính từ bây giờ. Nhập 0 để trở lại',
  until: (who: string, when: string): string => `🌴 ${who} đi vắng đến ${when}, đồng hồ đang dừng.`,
  invited: (who: string, when: string): string => `🌴 ${who} đi vắng đến ${when}.`,
  isAway: (when: string): string =>
    `🌴 **Bạn đi vắng đến ${when}.** Ở các ván từ một giờ mỗi nước trở lên, đồng hồ của bạn dừng và không có lời nhắc. Đi bất kỳ nước nào, hoặc dùng \`/away days:0\`, sẽ kết thúc kỳ nghỉ.`,
  isHere: 'Bạn không đi vắng. Dùng `/away` kèm `days` để dừng đồng hồ của bạn ở các ván từ một giờ mỗi nước trở lên.',
  back: '**Mừng bạn trở lại.** Đồng hồ của bạn chạy tiếp, và thời gian nghỉ chưa dùng đã được trả lại.',
  left: (span: string, most: string): string => `Thời gian nghỉ còn lại: ${span} trên ${most} mỗi năm.`,
  tooLong: 'Như vậy dài hơn thời gian nghỉ bạn còn, nên không có gì thay đổi.',
  stopped: (count: number): string => `Số ván đã dừng đồng hồ của bạn: ${count}.`,
  tournament: (games: string): string => `⚠️ Các ván trong giải không tạm dừng: ${games}`,
  fast: (games: string): string => `⚠️ Các ván có thời gian ngắn hơn không tạm dừng: ${games}`,
  late: (games: string): string => `⚠️ Bạn đã hết giờ từ trước ở: ${games}`,
};
