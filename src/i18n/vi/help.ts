export const help = {
  pick: 'Tìm hiểu về…',
  play: {
    title: 'Cách chơi',
    text: `Hai người lần lượt đặt quân, Đen đi trước. Ai có **năm quân liên tiếp** theo hàng ngang, dọc hoặc chéo trước thì thắng.

1. Bấm Chơi bên dưới hoặc dùng \`/play\` để đấu với người khác hoặc với máy. Dùng \`/challenge\` và \`/computer\` để tự chọn điều kiện.
2. Để đi, bấm chữ cái của cột bên dưới bàn cờ, rồi bấm ô. Hoặc gõ \`/move H8\`: chữ cái của cột, rồi số của hàng. \`/move 3 12\` là hàng 3, cột 12.
3. \`/board\` hiện bàn cờ của một ván, còn \`/games\` liệt kê các ván của bạn.

Trong hình, Đen đã thắng. Chọn một mục bên dưới để xem các lệnh khác, các luật (có luật Caro chặn hai đầu) và các kiểu khai cuộc.`,
  },
  more: {
    title: 'Thêm cách chơi',
    text: `\`/settings picker:pad\` đặt các ô quanh chỗ đang đánh ngay dưới bàn cờ, nên phần lớn nước đi chỉ cần một lần bấm. \`/settings confirm:True\` cho bạn xem trước khi đi.

\`/challenge games:4\` đấu một trận nhiều ván, đổi bên sau mỗi ván. Tái đấu cũng giữ tỉ số.

\`thread:True\` cho ván cờ một chủ đề riêng, và trong kênh chỉ hiện kết quả.

\`from\` bắt đầu một ván không xếp hạng từ các nước đi, một liên kết hoặc mã ván đã xong, có thể kèm số nước.

Nếu có nút mở bàn cờ, nó dẫn tới bàn cờ trực tiếp, nơi bạn bấm thẳng vào ô.`,
  },
  commands: { title: 'Tất cả các lệnh' },
  clocks: {
    title: 'Thời gian',
    text: `\`clock:10+5\` cho mỗi bên 10 phút, cộng 5 giây sau mỗi nước đi. \`clock:30s/move\` cho 30 giây mỗi nước, còn \`clock:3d/move\` cho 3 ngày mỗi nước. Có thể đặt từ 10 giây đến 14 ngày, mặc định là \`3d/move\`.

Ai hết giờ thì thua. Khoảng thời gian mình ngoại tuyến sẽ được trả lại. Với thời gian từ một giờ trở lên, mình sẽ nhắc khi bạn còn một nửa và khi còn một phần mười, trừ khi bạn tắt trong \`/settings\`.`,
  },
  study: {
    title: 'Luyện cờ',
    text: `\`/computer\` cho bạn đấu với máy ở sáu trình độ. Khi đó \`/hint\` gợi ý nước đi, và \`/undo\` không cần ai đồng ý.

\`/replay\` xem lại từng nước của một ván đã kết thúc, hoặc của biên bản bạn dán vào hay tải lên. Nút Phân tích sẽ tìm nước thua và những cơ hội thắng bị bỏ lỡ. \`/export\` lưu ván cờ thành biên bản, ảnh hoặc ảnh động.

\`/puzzle\` đưa ra thế cờ của ngày. Hãy giải đều mỗi ngày để nối dài chuỗi của bạn.

\`/computer level:even\` tự điều chỉnh để bạn thắng khoảng một nửa. \`/settings threats:True\` đánh dấu đường ba mở và đường bốn. \`/analyse\` mở một bàn cờ để cả kênh thử các biến và hỏi máy.`,
  },
  clubs: {
    title: 'Xếp hạng và giải đấu',
    text: `\`/challenge rated:True\` mở ván tính điểm xếp hạng trong máy chủ này, bốc thăm người đi trước và không được đi lại. Xem số liệu bằng \`/stats\` và \`/leaderboard\`.

\`/tournament create\` mở giải hệ Thụy Sĩ hoặc vòng tròn cho 3 đến 128 kỳ thủ. Mọi người bấm Tham gia, người tổ chức bấm Bắt đầu. Sau đó mình tự xếp cặp từng vòng và ping khi ván của bạn bắt đầu.

Quản lý máy chủ có thể dùng \`/setup\` để đặt mặc định, tạo chủ đề riêng cho mỗi ván hoặc hủy kết quả một ván.

\`format\` còn có loại trực tiếp, giải dài ngày và đấu trường. Với \`start\` và \`repeat\`, giải tự chạy mà không cần người tổ chức. \`/tournament list\` liệt kê các giải, còn \`/tournament season\` cộng điểm cả mùa. \`/setup\` cũng đặt ngôn ngữ, vai trò người tổ chức và nhà vô địch, cùng kênh đăng thế cờ của ngày.`,
  },
  rules: {
    freestyle: {
      text: 'Năm quân liên tiếp trở lên là thắng, kể cả khi bị chặn hai đầu. Không có nước cấm.',
      example: 'Đen có sáu quân liên tiếp, và như vậy cũng thắng.',
    },
    standard: {
      text: 'Đúng năm quân liên tiếp là thắng, kể cả khi bị chặn hai đầu. Sáu quân trở lên vẫn hợp lệ nhưng không thắng.',
      example: 'Sáu quân của Đen không thắng. Năm quân của Trắng thì thắng.',
    },
    renju: {
      text: 'Chơi trên bàn 15×15. Đen thắng với đúng năm quân, Trắng thắng với năm quân trở lên. Để bù lợi thế đi trước, Đen bị cấm tạo đường quá năm (sáu quân trở lên), nước đôi 4-4 và nước đôi 3-3, trừ khi chính nước đó tạo đúng năm quân. Đường bốn là đường thiếu một quân nữa thì thành năm. Đường ba là đường thiếu một nước hợp lệ nữa thì thành đường bốn mở cả hai đầu. Sau khai cuộc được phép bỏ lượt; hai lần bỏ lượt liên tiếp là hòa.',
      example:
        'Các ô được đánh dấu là nước cấm của Đen: nước đôi 3-3 (trên, bên trái), nước đôi 4-4 (trên, bên phải) và đường quá năm (bên dưới).',
    },
    caro: {
      text: 'Đúng năm quân liên tiếp là thắng, trừ khi bị quân đối phương chặn sát cả hai đầu. Mép bàn cờ không tính là chặn.',
      example: 'Năm quân của Đen bị chặn hai đầu nên không thắng. Năm quân của Trắng chỉ bị chặn một đầu nên thắng.',
    },
    omok: {
      text: 'Đúng năm quân liên tiếp là thắng. Cả hai bên đều bị cấm nước đôi 3-3: tạo cùng lúc hai đường mà mỗi đường đều có thể thành đường bốn mở cả hai đầu. Sau khai cuộc được phép bỏ lượt; hai lần bỏ lượt liên tiếp là hòa.',
      example: 'Trắng không được đi vào ô đánh dấu, vì sẽ tạo cùng lúc hai đường ba mở.',
    },
  },
  openings: {
    free: {
      text: 'Không giới hạn: Đen đi trước, ở đâu cũng được. Đây là cách đơn giản nhất, và có lợi cho Đen.',
      example: 'Một cách mở đầu thường gặp, gần tâm bàn cờ.',
    },
    pro: {
      text: 'Đen đi nước đầu ở tâm. Trắng đáp ở đâu cũng được. Quân thứ hai của Đen phải nằm ngoài vùng 5×5 trung tâm. Dành cho cỡ bàn lẻ, từ 9 trở lên.',
      example: 'Quân thứ hai của Đen không được đặt vào các ô tô sẫm.',
    },
    'long-pro': {
      text: 'Đen đi nước đầu ở tâm. Trắng đáp ở đâu cũng được. Quân thứ hai của Đen phải nằm ngoài vùng 7×7 trung tâm. Dành cho cỡ bàn lẻ, từ 9 trở lên.',
      example: 'Quân thứ hai của Đen không được đặt vào các ô tô sẫm.',
    },
    swap: {
      text: 'Người đi trước đặt ba quân: đen, trắng, đen. Người kia chọn màu, rồi Trắng đi tiếp. Vì vậy người đi trước nên bày một thế cân bằng.',
      example: 'Ba quân đã được đặt, giờ người kia chọn màu.',
    },
    swap2: {
      text: 'Người đi trước đặt ba quân: đen, trắng, đen. Người kia cầm Trắng, cầm Đen, hoặc đặt thêm một quân trắng và một quân đen rồi để người đi trước chọn màu. Sau đó Trắng đi tiếp.',
      example: 'Người kia đã đặt thêm quân 4 và 5, nên người đi trước được chọn màu.',
    },
    'soosyrv-8': {
      text: 'Dành cho Renju. Người đi trước đặt ba quân: ở tâm, trong vùng 3×3 trung tâm và trong vùng 5×5 trung tâm. Người kia chọn màu. Trắng đi nước 4 ở đâu cũng được và nêu một số từ 1 đến 8. Người còn lại chọn màu. Đen đề xuất bấy nhiêu nước thứ năm, không có hai nước nào trùng nhau khi xoay hay lật bàn cờ. Trắng giữ lại một nước rồi đi nước 6.',
      example: 'Trắng đã nêu số 3, giờ giữ lại một trong ba nước được đề xuất.',
    },
    'taraguchi-10': {
      text: 'Dành cho Renju. Ba nước đầu lần lượt đi ở tâm, trong vùng 3×3 trung tâm và trong vùng 5×5 trung tâm; sau mỗi nước, người kia được chọn màu. Nước 4 đi trong vùng 7×7 trung tâm. Rồi người đang cầm Đen có hai cách: chọn màu, sau đó Đen đi nước 5 trong vùng 9×9 trung tâm và người còn lại chọn màu; hoặc giữ Đen và đề xuất mười nước thứ năm để Trắng giữ lại một. Trắng đi nước 6.',
      example: 'Nước 4 phải nằm trong vùng 7×7 trung tâm.',
    },
  },
  ruleTopic: (name: string): string => `Luật: ${name}`,
  openingTopic: (name: string): string => `Khai cuộc: ${name}`,
  tryIt: (command: string): string => `Chơi thử: \`${command}\``,
};
