export const refusals = {
  'no-such-game': 'Ở đây không có ván nào mang ID đó. Xem các ván của bạn bằng `/games`.',
  'no-game': 'Bạn không có ván nào đang chơi trong kênh này. Hãy bắt đầu bằng `/challenge` hoặc `/computer`.',
  'no-game-here':
    'Bạn không có ván nào đang chơi trong kênh này. `/games` có liên kết đến các ván của bạn ở nơi khác, và tùy chọn `game` cho phép chơi các ván đó ngay từ đây.',
  'nothing-to-watch': 'Kênh này không có ván nào đang chơi. Hãy bắt đầu bằng `/challenge` hoặc `/computer`.',
  'player-not-playing': 'Người đó không có ván nào đang chơi trong kênh này.',
  'not-a-player': 'Bạn không phải người chơi của ván này. Hãy mở ván riêng bằng `/challenge`.',
  'not-started': 'Ván đó chưa bắt đầu: lời thách đấu chưa được nhận.',
  stale: 'Bàn cờ đó đã cũ: ván đã đi tiếp rồi. Hãy dùng bàn cờ mới nhất, hoặc gõ `/board` để đưa nó về đây.',
  'too-late': 'Muộn mất rồi: đã hết giờ và ván đã kết thúc.',
  'unknown-button': 'Nút đó không hợp lệ. Xem ván hiện tại bằng `/board`.',
  'unknown-command': 'Lệnh đó đã cũ. Hãy tải lại Discord để có các lệnh mới nhất.',
  'self-challenge':
    'Bạn không thể tự thách đấu bản thân. Hãy chọn người khác, bỏ trống `opponent` để thách bất kỳ ai, hoặc thử `/computer`.',
  'bot-challenge': 'Bạn không thể thách đấu bot khác. Hãy chọn một người, hoặc chơi với mình bằng `/computer`.',
  'not-taking-challenges':
    'Người đó đã tắt nhận thách đấu. Họ vẫn có thể nhận lời thách đấu mở: hãy bỏ trống `opponent`.',
  'challenge-taken': 'Lời thách đấu đó đã có người nhận.',
  'challenge-closed': 'Lời thách đấu đó không còn nữa: đã bị từ chối, bị hủy hoặc hết hạn.',
  'own-challenge': 'Đây là lời thách đấu của chính bạn. Hãy chờ trả lời, hoặc bấm Hủy.',
  'not-challenged': 'Lời thách đấu này không dành cho bạn. Hãy tự thách đấu bằng `/challenge`.',
  'not-challenger': 'Chỉ người thách đấu mới hủy được lời thách đấu.',
  'not-your-challenge': 'Nút đó dành cho người thách đấu. Nếu bạn muốn chơi với máy, hãy dùng `/computer`.',
  'rated-color': 'Ván xếp hạng bốc thăm người đi trước. Hãy bỏ trống `color`.',
  'rated-computer': 'Ván với máy không tính điểm xếp hạng. Hãy bỏ trống `rated`.',
  'needs-server': 'Việc này chỉ làm được trong máy chủ đã thêm bot.',
  'needs-manager': 'Việc này cần quyền Quản Lý Máy Chủ.',
  'no-rematch': 'Ván đó không thể tái đấu. Hãy mở ván mới bằng `/challenge`.',
  'rematch-open': 'Bạn đã xin tái đấu rồi. Lời mời đang chờ trả lời.',
  'nothing-to-undo': 'Bạn không có nước nào để đi lại.',
  'no-takebacks': 'Ván xếp hạng và ván trong giải không được đi lại.',
  'computer-plays-on': 'Máy không đồng ý hòa. Hãy chơi tiếp, `/undo` hoặc `/resign`.',
  'offer-open': 'Đã có một đề nghị đang chờ trả lời. Nó hết hiệu lực khi có nước đi tiếp theo.',
  'offer-gone': 'Đề nghị đó không còn nữa: đã được trả lời, hoặc hết hiệu lực vì có nước đi mới.',
  'own-offer': 'Đây là đề nghị của chính bạn. Chỉ đối thủ mới trả lời được.',
  'offer-repeated': 'Đề nghị đó vừa bị từ chối. Bạn có thể xin lại sau nước đi tiếp theo.',
  'no-hints': 'Gợi ý chỉ có trong ván chơi với máy.',
  'no-penalty': 'Bạn không nợ lời nhận thua nào ở ván này.',
  'conceded-late': 'Muộn mất rồi: đã hết 60 giây. Mũ ngốc sẽ tự biến mất sau một ngày.',
  'empty-concession': 'Lời nhận thua cần có vài chữ. Bấm Nhận thua để thử lại.',
  'bad-clock':
    'Mình không hiểu thời gian đó. Hãy gõ `10+5` (số phút mỗi bên, cộng số giây mỗi nước), hoặc thời gian cho mỗi nước như `30s/move` hay `3d/move`.',
  'clock-range': 'Thời gian phải từ 10 giây đến 14 ngày, ví dụ `10+5` hoặc `3d/move`.',
  'not-in-this-chat':
    'Người đó không ở trong cuộc trò chuyện này nên sẽ không thấy lời thách. Hãy thách đấu trong kênh máy chủ hoặc tin nhắn riêng có cả hai bạn.',
  'nobody-here':
    'Ở đây không có ai khác để thấy lời thách. Hãy thách đấu trong kênh máy chủ hoặc tin nhắn riêng với bạn bè, hoặc dùng `/computer` tại đây.',
  'rematch-running': 'Ván tái đấu đang diễn ra rồi. Dùng `/board` để xem.',
  'computer-clock': 'Ván với máy không tính giờ. Hãy bỏ trống `clock`.',
  'computer-games': 'Máy chỉ đấu từng ván, và nút Tái đấu sẽ giữ tỉ số. Hãy bỏ trống `games`.',
  'rated-from': 'Ván từ thế cờ định sẵn không tính điểm xếp hạng. Hãy bỏ `rated` hoặc `from`.',
  'from-opening': 'Thế cờ định sẵn thay cho khai cuộc. Hãy bỏ `opening` hoặc `from`.',
  'from-decided': 'Ở thế cờ đó ván đã kết thúc. Hãy bỏ vài nước cuối, hoặc thêm số nước sau mã ván.',
  'from-running': 'Thế cờ đó thuộc một ván vẫn đang diễn ra. Hãy chờ ván đó kết thúc.',
  'from-size': 'Thế cờ đó ở trên bàn có cỡ khác. Hãy bỏ trống `size`.',
  'no-next-game': 'Không có ván nào đang chờ: ván đã bắt đầu, hoặc trận đã kết thúc.',
  'between-games': 'Ván đó đã kết thúc và ván tiếp theo chưa bắt đầu. Chưa có gì thay đổi.',
};

export const limits = {
  'too-many-kept': (most: number): string =>
    `Bạn đang giữ ${most} bàn, là mức tối đa. Để bỏ một bàn, hãy mở nó, bấm Lưu giữ rồi xóa tên.`,
  'text-too-long': (most: number): string => `Nội dung dài hơn mức tối đa là ${most} ký tự.`,
  'too-many-running': (most: number): string =>
    `Bạn đang chơi ${most} ván, đã là mức tối đa. Hãy chơi xong một ván trước: xem danh sách bằng \`/games\`.`,
  'too-many-challenges': (most: number): string =>
    `Bạn có ${most} lời thách đấu đang chờ, đã là mức tối đa. Hãy hủy bớt một lời, hoặc chờ trả lời.`,
  'challenge-repeated': (most: number): string =>
    `Bạn đã thách đấu người đó ${most} lần trong mười phút, đã là mức tối đa. Hãy thử lại sau.`,
  'offers-spent': (most: number): string =>
    `Bạn đã đề nghị như vậy ${most} lần trong ván này mà không được đồng ý, nên không thể đề nghị thêm.`,
  'from-too-far': (most: number): string => `Ván đó kết thúc ở nước ${most}. Hãy nhập số nước từ 1 đến ${most}.`,
};

export const trouble = {
  notYourTurn: (who: string): string => `Chưa đến lượt bạn. Ván cờ đang chờ ${who}.`,
  ambiguousClock: (each: string, perMove: string): string =>
    `Thời gian đó có thể hiểu theo hai cách. Hãy gõ \`${each}\` nếu là số phút cho mỗi bên, hoặc \`${perMove}\` nếu là thời gian cho mỗi nước.`,
  unconfirmed:
    'Hiện chưa xác nhận được thao tác đó. Nếu là một nước đi, bàn cờ sẽ được vẽ lại ngay khi biết kết quả. Nếu không, hãy thử lại sau giây lát.',
  hidden:
    'Discord chỉ hiện nội dung đó cho riêng bạn, vì ở đây bạn không có quyền **Dùng Ứng Dụng Bên Ngoài**. Hãy nhờ quản lý cấp quyền hoặc thêm mình vào máy chủ, hoặc chơi trong tin nhắn trực tiếp.',
  failed: 'Phía mình vừa gặp trục trặc. Không ván nào bị ảnh hưởng. Bạn thử lại sau giây lát nhé.',
};
