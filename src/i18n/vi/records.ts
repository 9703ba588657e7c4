export const records = {
  tooBig: (megabytes: number): string => `Nội dung này vượt ${megabytes} MB, quá lớn so với một biên bản ván cờ.`,
  tooDeep: (most: number): string => `Các biến lồng nhau sâu hơn ${most} tầng.`,
  tooManyGames: (most: number): string => `Biên bản có hơn ${most} ván. Hãy tách thành các tệp nhỏ hơn.`,
  empty: 'Biên bản trống.',
  notARecord:
    'Không tìm thấy ván nào. Mình đọc được danh sách nước đi (h8 i9 j10), liên kết Gomocalc, SGF, psq và văn bản PlayOK.',
  cutOff: 'SGF bị cắt dở: có một dấu ngoặc chưa đóng.',
  badSize: (size: string, least: number, most: number): string =>
    `Cỡ bàn ghi là "${size}", nhưng bàn cờ phải vuông, từ ${least}x${least} đến ${most}x${most}.`,
  ruleSize: (rule: string, needs: number, size: number): string =>
    `Luật ${rule} chơi trên bàn ${needs}x${needs}, còn bàn này là ${size}x${size}. Hãy chọn luật khác.`,
  setupStones: 'SGF thêm hoặc bớt quân theo cách mà không thứ tự nước đi nào tạo ra được.',
  unreadableMove: (number: number, text: string): string =>
    `Không đọc được nước ${number}: "${text}" không phải một ô như H8.`,
  outOfTurn: (number: number, color: string): string => `Nước ${number} do ${color} đi khi chưa đến lượt.`,
  illegalMove: (number: number, move: string, cause: string): string =>
    `Nước ${number} (${move}) không hợp lệ: ${cause}.`,
  taken: 'ô đó đã có quân',
  offBoard: (size: number): string => `ô đó nằm ngoài bàn ${size}x${size}. Hãy cho biết cỡ bàn nếu biên bản không ghi`,
  gameOver: (rule: string): string =>
    `theo luật ${rule} thì ván đã kết thúc trước đó. Nếu ván chơi theo luật khác, hãy chọn luật ấy`,
  barred: (kind: string, rule: string): string => `luật ${rule} cấm ${kind}`,
  noPassing: (rule: string): string => `luật ${rule} không cho bỏ lượt. Nếu ván chơi theo luật khác, hãy chọn luật ấy`,
  earlyPass: 'không ai được bỏ lượt khi trên bàn chưa có ba quân',
  inGame: (game: number, fault: string): string => `Ván ${game}: ${fault}`,
  cannotHoldPass: (format: string, number: number): string =>
    `Nước ${number} là bỏ lượt, mà ${format} không ghi được. Hãy dùng SGF hoặc danh sách nước đi.`,

  black: 'Đen',
  white: 'Trắng',
  freestyle: 'Tự do',
  standard: 'Tiêu chuẩn',
  renju: 'Renju',
  caro: 'Caro',
  omok: 'Omok',
  overline: 'đường quá năm',
  'double-four': 'nước đôi 4-4',
  'double-three': 'nước đôi 3-3',
  psq: 'tệp psq',
  gomocalc: 'liên kết Gomocalc',

  standardInput: 'đầu vào chuẩn',
  noFiles: 'Hãy nêu biên bản cần xem, hoặc - để đọc từ đầu vào chuẩn.',
  noSuchFile: 'Không có tệp hay thư mục này.',
  isFolder: 'Đây là thư mục, không phải tệp.',
  noPermission: 'Không có quyền truy cập.',
  gameOfFile: (file: string, game: number): string => `${file}, ván ${game}`,
  summary: (rule: string, size: number, moves: number): string => `${rule}, ${size}x${size}, ${moves} nước`,
  player: (color: string, name: string): string => `${color}: ${name}`,
  moves: (moves: string): string => `Các nước đi: ${moves}`,
  winsByFive: (color: string, from: string, to: string): string => `${color} thắng với đường từ ${from} đến ${to}.`,
  winsByBar: (color: string, point: string, kind: string): string => `${color} thắng: ${point} là nước cấm (${kind}).`,
  drawByFullBoard: 'Hòa: bàn đã kín.',
  drawByPasses: 'Hòa: cả hai đều bỏ lượt.',
  toMove: (color: string): string => `Đến lượt ${color}.`,
  barredPoint: (point: string, kind: string): string => `${point} là nước cấm (${kind}).`,
  imageWritten: (file: string): string => `Đã ghi ảnh vào ${file}`,
};
