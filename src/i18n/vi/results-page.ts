export const resultsPage = {
  standings: 'Bảng điểm',
  crosstable: 'Bảng kết quả chéo',
  bracket: 'Sơ đồ nhánh',
  games: 'Các ván',
  player: 'Kỳ thủ',
  points: 'Điểm',
  byOpponent: 'Mỗi cột là đối thủ ở hàng cùng số. Nhấn vào điểm để mở ván đó.',
  byRound: 'Mỗi cột là một vòng, và # là số hàng của đối thủ. Nhấn vào điểm để mở ván đó.',
  offered: 'Tệp HTML là trang dành cho người ngoài Discord, có kết quả và từng ván để xem lại từng nước.',
};
