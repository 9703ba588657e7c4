export const referee = {
  gameOver: 'Ván đó đã kết thúc.',
  taken: (point: string): string => `${point} đã có quân. Hãy chọn một ô trống.`,
  offBoard: (lastColumn: string, size: number, example: string): string =>
    `Ô đó nằm ngoài bàn cờ. Cột từ A đến ${lastColumn}, hàng từ 1 đến ${size}, ví dụ ${example}.`,
  noPoint: {
    empty: (example: string): string => `Bạn chưa nhập ô nào. Hãy gõ chữ cái của cột và số của hàng, ví dụ ${example}.`,
    'no-row': (example: string): string => `Mới có cột mà chưa có hàng. Hãy thêm số của hàng, ví dụ ${example}.`,
    'no-column': (example: string): string =>
      `Mới có số mà chưa có cột. Hãy gõ chữ cái của cột trước, ví dụ ${example}, hoặc gõ hàng và cột cách nhau, ví dụ 3 4.`,
    'other-letter': (example: string): string =>
      `Chữ cái đó có thể chỉ nhiều cột khác nhau. Hãy gõ chữ Latinh, ví dụ ${example}.`,
    'two-readings': (example: string): string =>
      `Tên ô không khớp với hàng và cột. Hãy chỉ nêu một cách, ví dụ ${example}.`,
    unreadable: (example: string): string =>
      `Mình không hiểu đó là ô nào. Hãy gõ chữ cái của cột và số của hàng, ví dụ ${example}.`,
  },
  onePoint: (example: string): string => `Mỗi lần chỉ nhập một ô, ví dụ ${example}.`,
  mostPoints: (most: number): string => `Nhiều ô quá. Bước này chỉ nhận tối đa ${most} ô.`,
  barred: {
    overline: (point: string, lines: readonly string[]): string =>
      `${point} là nước cấm: tạo đường quá năm, tức sáu quân trở lên (${lines.join('; ')}). Hãy đi ô khác.`,
    'double-four': (point: string, lines: readonly string[]): string =>
      `${point} là nước cấm: nước đôi 4-4 (${lines.join(' và ')}). Hãy đi ô khác.`,
    'double-three': (point: string, lines: readonly string[]): string =>
      `${point} là nước cấm: nước đôi 3-3 (${lines.join(' và ')}). Hãy đi ô khác.`,
  },
  noPass: {
    rule: 'Luật này không cho bỏ lượt. Chỉ Renju và Omok mới cho phép.',
    early: 'Chỉ được bỏ lượt khi đã xong khai cuộc và trên bàn đã có ba quân.',
  },
  mustChoose: (words: string): string => `Bước khai cuộc này cần bạn chọn. Hãy trả lời bằng một trong: ${words}.`,
  mustCount: (most: number): string => `Bước khai cuộc này cần một số từ 1 đến ${most}.`,
  mustPlace: (example: string): string => `Bước này cần một ô, ví dụ ${example}.`,
  wrongArea: (point: string, where: string): string =>
    `Luật khai cuộc không cho đi ${point}. Quân này phải đặt ${where}.`,
  alreadyOffered: (point: string): string => `${point} đã được đề xuất rồi.`,
  sameOffer: (point: string, twin: string): string =>
    `${point} cho cùng một thế cờ với ${twin} khi xoay hoặc lật bàn. Hãy đề xuất nước khác.`,
  notOffered: (point: string, offered: string): string =>
    `${point} không được đề xuất. Hãy giữ một trong các nước ${offered}.`,
  noSuchRule: (opening: string, rules: string, rule: string, openings: string): string =>
    `Khai cuộc ${opening} chỉ có trong luật ${rules}. Luật ${rule} có các khai cuộc: ${openings}.`,
  noSuchSize: (rule: string, opening: string, sizes: string): string =>
    `Luật ${rule} với khai cuộc ${opening} chỉ chơi trên các cỡ bàn: ${sizes}.`,

  where: {
    anywhere: 'ở ô bất kỳ',
    centre: (point: string): string => `ở tâm, ${point}`,
    inside: (side: number): string => `trong vùng ${side}×${side} trung tâm`,
    outside: (side: number): string => `ngoài vùng ${side}×${side} trung tâm`,
  },
  stage: {
    play: (who: string, color: string): string => `Đến lượt ${who} (${color})`,
    place: (who: string, color: 'black' | 'white', where: string): string =>
      `Mời ${who} đặt một quân ${color === 'black' ? 'đen' : 'trắng'} ${where}`,
    placeMore: (stones: number): string => ` (còn ${stones} quân cần đặt)`,
    choose: (who: string, choices: readonly string[]): string => `Mời ${who} chọn: ${choices.join(' / ')}`,
    count: (who: string, most: number): string => `Mời ${who} nêu số nước thứ năm Đen phải đề xuất, từ 1 đến ${most}`,
    offer: (who: string, next: number, total: number): string => `Mời ${who} đề xuất nước thứ năm (${next}/${total})`,
    keep: (who: string, offered: string): string => `Mời ${who} giữ một nước thứ năm của Đen: ${offered}`,
  },
  spoiled: {
    'too-long': (length: number, from: string, to: string): string =>
      `${length} quân liên tiếp từ ${from} đến ${to} không thắng: luật này cần đúng năm quân.`,
    blocked: (_length: number, from: string, to: string): string =>
      `Năm quân từ ${from} đến ${to} không thắng vì bị chặn hai đầu.`,
  },
  renjuOpening: (name: string, code: string): string => `Khai cuộc ${name} (${code})`,
  renjuOpenings: {
    kansei: 'Hàn Tinh',
    keigetsu: 'Khê Nguyệt',
    sosei: 'Sơ Tinh',
    kagetsu: 'Hoa Nguyệt',
    zangetsu: 'Tàn Nguyệt',
    ugetsu: 'Vũ Nguyệt',
    kinsei: 'Kim Tinh',
    shogetsu: 'Tùng Nguyệt',
    kyugetsu: 'Khâu Nguyệt',
    shingetsu: 'Tân Nguyệt',
    zuisei: 'Thụy Tinh',
    sangetsu: 'Sơn Nguyệt',
    yusei: 'Du Tinh',
    chosei: 'Trường Tinh',
    kyogetsu: 'Hạp Nguyệt',
    kosei: 'Hằng Tinh',
    suigetsu: 'Thủy Nguyệt',
    ryusei: 'Lưu Tinh',
    ungetsu: 'Vân Nguyệt',
    hogetsu: 'Phố Nguyệt',
    rangetsu: 'Lam Nguyệt',
    gingetsu: 'Ngân Nguyệt',
    myojo: 'Minh Tinh',
    shagetsu: 'Tà Nguyệt',
    meigetsu: 'Danh Nguyệt',
    suisei: 'Tuệ Tinh',
  },
};
