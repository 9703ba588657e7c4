import { names } from './names.js';

export const records = {
  tooBig: (megabytes: number): string => `Nội dung này vượt ${megabytes} MB, quá lớn so với một biên bản ván cờ.`,
  tooDeep: (most: number): string => `Các biến lồng nhau sâu hơn ${most} tầng.`,
  tooManyGames: (most: number): string => `Biên bản có hơn ${most} ván. Hãy tách thành các tệp nhỏ hơn.`,
  empty: 'Biên bản trống.',
  notARecord:
    'Không tìm thấy ván nào. Mình đọc được danh sách nước đi (h8 i9 j10), liên kết có chứa nước đi, SGF, psq, văn bản PlayOK, C5, RenLib .lib và Yixin .sav hoặc .pos.',
  otherFormat: {
    picture: 'Đây là hình ảnh, không phải biên bản. Hãy gửi SGF hoặc danh sách nước đi.',
    document: 'Đây là tài liệu, không phải biên bản. Hãy dán các nước đi hoặc lưu thành văn bản thuần.',
    archive: 'Đây là tệp nén. Hãy giải nén rồi gửi một biên bản trong đó.',
    binary: 'Đây là tệp nhị phân mình không nhận ra. Hãy xuất ván cờ thành SGF từ chương trình đã tạo nó.',
    rec: 'Đây là tệp .rec của Piskvork, không ghi cỡ bàn. Hãy mở bằng Piskvork rồi lưu thành psq.',
    rif: 'Đây là cơ sở dữ liệu .rif của RenjuNet, điều khoản của nó không cho dùng trong hệ thống trực tuyến. Hãy gửi ván của chính bạn bằng SGF hoặc danh sách nước đi.',
  },
  linkWithoutMoves:
    'Liên kết đó không chứa nước đi, và mình không bao giờ mở liên kết. Hãy dán các nước đi, hoặc lưu ván rồi gửi tệp.',
  damaged: {
    renlib: 'Thư viện RenLib này bị cắt dở hoặc hỏng. Hãy mở bằng RenLib rồi lưu lại.',
    sav: 'Tệp .sav của Yixin này không có đúng số nước như đã ghi. Hãy lưu lại.',
    link: 'Liên kết này bị cắt dở hoặc hỏng. Hãy sao chép lại đầy đủ.',
  },
  cutOff: 'SGF bị cắt dở: có một dấu ngoặc chưa đóng.',
  badSize: (size: string, least: number, most: number): string =>
    `Cỡ bàn ghi là "${size}", nhưng bàn cờ phải vuông, từ ${least}x${least} đến ${most}x${most}.`,
  ruleSize: (rule: string, needs: number, size: number): string =>
    `Luật ${rule} chơi trên bàn ${needs}x${needs}, còn bàn này là ${size}x${size}. Hãy chọn luật khác.`,
  setupStones: 'Biên bản xếp hoặc bớt quân theo cách mà không thứ tự nước đi nào tạo ra được.',
  sideToMove: (color: string, rule: string): string =>
    `Với các quân này, chỉ đến lượt ${color} sau một lần bỏ lượt, mà luật ${rule} không cho bỏ lượt. Hãy chọn Renju hoặc Omok.`,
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
  illegalLeftOut: (moves: number): string =>
    `Đã bỏ khỏi các biến ${moves} nước không hợp lệ hoặc đi sau nước không hợp lệ.`,
  excessLeftOut: (moves: number, most: number): string =>
    `Mỗi ván chứa tối đa ${most} nước, nên đã bỏ ${moves} nước khỏi các biến.`,
  declaredWin: {
    resign: (color: string): string => `Theo biên bản, ${color} thắng vì đối thủ xin thua.`,
    timeout: (color: string): string => `Theo biên bản, ${color} thắng vì đối thủ hết giờ.`,
    forfeit: (color: string): string => `Theo biên bản, ${color} thắng vì đối thủ bị xử thua.`,
    unstated: (color: string): string => `Theo biên bản, ${color} thắng.`,
  },
  declaredDraw: 'Theo biên bản, ván này hòa.',
  namesOmitted: (colors: string): string => `Tệp không có tên của ${colors}.`,
  setupFive: 'Các quân mà biên bản xếp sẵn đã có năm quân liền nhau.',
  answerKey:
    'Các điểm này giống đáp án của bài tập hơn là một ván từ bàn trống. Nếu đó là một ván, hãy ghi “Moves:” trước các nước.',
  tooMuchToRead: 'Biên bản này tốn quá nhiều thời gian hoặc bộ nhớ để đọc. Hãy tách thành các tệp nhỏ hơn.',
  busyReading: 'Mình đang đọc các tệp lớn khác. Hãy thử lại sau một phút.',
  unreadText: (text: string): string =>
    `Mình không đọc được "${text}", mà trong đó có thể có quân, nên ván có thể bị sai. Hãy lưu lại dạng SGF chuẩn, hoặc gửi các nước đi.`,
  cannotHoldSetup: (format: string): string =>
    `Ván này bắt đầu từ các quân xếp sẵn, mà ${format} không lưu được. Hãy dùng SGF hoặc danh sách nước đi.`,
  ruleAssumed: (rule: string): string => `Biên bản không ghi luật, nên mình coi là luật ${rule}.`,
  notesLeftOut: (count: number): string => `Số thế cờ bị bỏ lời bình và dấu vì hết chỗ: ${count}.`,
  passedOver: (text: string): string =>
    `Mình đã bỏ qua "${text}" vì không đọc được. Hãy kiểm tra xem có thiếu quân nào không.`,
  onlySgfNotes: 'Chỉ SGF mới lưu được lời bình và dấu.',
  onlySgfSetup: 'Ở đây các quân xếp sẵn được tính là nước đi. SGF thì phân biệt được.',
  noResultIn: (format: string): string => `Kết quả không được định đoạt trên bàn cờ, nên ${format} không lưu được.`,
  copyTerms:
    'Hãy chép cả dòng trong ngoặc nhọn cùng các nước đi: dòng đó ghi luật, cỡ bàn và kết quả, còn các nước đi thì không.',
  setPosition: (color: string): string => `Thế cờ xếp sẵn. Đến lượt ${color}.`,
  notes: (count: number): string => `Số thế cờ có lời bình hoặc dấu: ${count}`,

  ...names.colors,
  ...names.rules,
  overline: 'đường quá năm',
  'double-four': 'nước đôi 4-4',
  'double-three': 'nước đôi 3-3',
  psq: 'tệp psq',
  gomocalc: 'liên kết Gomocalc',

  standardInput: 'đầu vào chuẩn',
  noSuchFile: 'Không có tệp hay thư mục này.',
  isFolder: 'Đây là thư mục, không phải tệp.',
  noPermission: 'Không có quyền truy cập.',
  gameOfFile: (file: string, game: number): string => `${file}, ván ${game}`,
  summary: (rule: string, size: number, moves: number): string => `${rule}, ${size}x${size}, ${moves} nước`,
  player: (color: string, name: string): string => `${color}: ${name}`,
  moves: (moves: string): string => `Các nước đi: ${moves}`,
  variations: (count: number): string => `Số nước trong các biến: ${count}`,
  winsByFive: (color: string, from: string, to: string): string => `${color} thắng với đường từ ${from} đến ${to}.`,
  winsByBar: (color: string, point: string, kind: string): string => `${color} thắng: ${point} là nước cấm (${kind}).`,
  drawByFullBoard: 'Hòa: bàn đã kín.',
  drawByPasses: 'Hòa: cả hai đều bỏ lượt.',
  toMove: (color: string): string => `Đến lượt ${color}.`,
  barredPoint: (point: string, kind: string): string => `${point} là nước cấm (${kind}).`,
  imageWritten: (file: string): string => `Đã ghi ảnh vào ${file}`,
};
