export const ratings = {
  changes: (both: string): string => `等級分：${both}`,
  repeated: '雙方最近 30 天經常交手，所以這盤對等級分的影響比較小。',
  provisional: '標有 ? 的是暫定等級分：近期的對局還太少。',
  statsOf: (who: string): string => `${who} 的戰績`,
  noGames: '在這裡還沒有下完的對局。',
  record: (wins: number, draws: number, losses: number): string => `${wins} 勝 ${draws} 和 ${losses} 敗`,
  againstPeople: (record: string): string => `對真人：${record}`,
  againstComputer: (record: string): string => `對電腦：${record}`,
  headToHead: (who: string, record: string): string => `與 ${who} 的對戰紀錄：${record}`,
  ratingIn: (rule: string, rating: string): string => `${rule}等級分：**${rating}**`,
  ratedGames: (count: number): string => `${count} 盤計分對局`,
  charted: (rule: string): string => `圖表是${rule}等級分每一盤的變化。`,
  chartAlt: (rule: string, from: number, to: number): string => `${rule}等級分每一盤的走勢圖，從 ${from} 到 ${to}。`,
  leaderboard: (rule: string): string => `${rule}排行榜`,
  nobodyRated: '這個規則還沒有人有等級分。用 `/challenge rated:True` 下一盤計分對局吧。',
};

export const rulings = {
  win: (winner: string): string => `經主辦人裁定，${winner} 獲勝。`,
  draw: '經主辦人裁定，本局為和棋。',
  annulled: '伺服器管理員已將本局作廢，不計勝負。',
  voided: (id: string): string => `對局 ${id} 已作廢，不再列入等級分、戰績和比賽名次。`,
};

export const tournaments = {
  numbered: (id: string): string => `比賽 ${id}`,
  which: '你是指哪一場比賽？',
  formats: { swiss: '瑞士制', 'round-robin': '循環賽' },
  stages: { 'sign-up': '開放報名', running: '進行中', finished: '已結束', cancelled: '已取消' },
  phases: { running: '比賽進行中。', finished: '比賽已結束。', cancelled: '比賽已取消。' },
  statuses: { withdrawn: '已退賽', removed: '已除名' },
  verdicts: { win: '勝', loss: '敗', draw: '和', 'double-forfeit': '雙方棄權' },
  buttons: { join: '報名', leave: '退出', start: '開賽', standings: '名次' },
  rounds: (count: number): string => `${count} 輪`,
  organisedBy: (who: string): string => `由 ${who} 主辦。`,
  aboutMinutes: (count: number): string => `預計進行約 ${count} 分鐘。`,
  aboutHours: (count: number): string => `預計進行約 ${count} 小時。`,
  aboutDays: (count: number): string => `預計進行約 ${count} 天。`,
  players: (count: number, list: string): string => `選手（${count} 位）：${list}`,
  andMore: (list: string, more: number): string => `${list} 和另外 ${more} 位`,
  nobodyYet: '沒有選手。',
  signUp: (least: number): string => `按「報名」就能參賽。滿 ${least} 人後，主辦人即可開賽。`,
  lateEntry: '比賽進行中。現在還是可以報名，從下一輪開始出賽。',
  showUp: '輪到你之後，請在三分鐘內下出你的第一手，否則判敗。連續缺席兩次視同退賽。',
  noThreads: '我無法在這裡建立討論串，所有對局都會在這個頻道進行。',
  joined: '報名完成。你的第一盤開始時，我會標註你。',
  joinedLate: '報名完成，你從下一輪開始出賽。對局開始時，我會標註你。',
  left: '你已退出比賽。',
  withdrew: '你已退賽，之後不會再幫你配對。如果還有進行中的對局，請下完或用 `/resign` 認輸。',
  started: (who: string): string => `${who} 宣布開賽。`,
  cancelled: (who: string): string => `${who} 取消了比賽。`,
  removed: (who: string, player: string): string => `${who} 已將 ${player} 從比賽中除名。`,
  absent: (player: string): string =>
    `${player} 連續缺席兩盤，視同退賽。只要後面還有輪次，就能用 \`/tournament join\` 重新參賽。`,
  resultSet: {
    win: (who: string, round: number, player: string, opponent: string): string =>
      `${who} 裁定了第 ${round} 輪的一盤：${player} 勝 ${opponent}。`,
    loss: (who: string, round: number, player: string, opponent: string): string =>
      `${who} 裁定了第 ${round} 輪的一盤：${player} 敗給 ${opponent}。`,
    draw: (who: string, round: number, player: string, opponent: string): string =>
      `${who} 裁定了第 ${round} 輪的一盤：${player} 與 ${opponent} 和棋。`,
    'double-forfeit': (who: string, round: number, player: string, opponent: string): string =>
      `${who} 裁定了第 ${round} 輪的一盤：${player} 與 ${opponent} 雙方棄權。`,
  },
  roundBegun: (round: number, rounds: number): string =>
    `**第 ${round} 輪開始（共 ${rounds} 輪）。** 由名字在前的選手開局。`,
  roundContinued: (round: number): string => `第 ${round} 輪（續）：`,
  byes: {
    swiss: (player: string): string => `${player} 本輪輪空，得 1 分。`,
    'round-robin': (player: string): string => `${player} 本輪輪空。`,
  },
  forfeit: (winner: string, leaver: string): string => `${leaver} 已不再出賽，${winner} 不戰而勝。`,
  underWay: (round: number, rounds: number): string => `第 ${round} 輪進行中（共 ${rounds} 輪），目前名次：`,
  nextRound: (round: number, rounds: number, when: string): string =>
    `第 ${round} 輪（共 ${rounds} 輪）將在 ${when}開始。目前名次：`,
  winner: (who: string): string => `${who} 奪得冠軍！`,
  winners: (list: string): string => `${list} 並列冠軍！`,
  noWinner: '比賽結束，冠軍從缺。',
  legends: { swiss: '積分，括號內為輔分（Buchholz）', 'round-robin': '積分，括號內為輔分（Sonneborn-Berger）' },
};

export const privacy = {
  policy: `## 隱私權
**我會儲存什麼。** 你的 Discord ID，以及你的對局（手順、時間，和所在伺服器、頻道、訊息的 ID）、等級分、參賽紀錄、解題成績和設定，你建立的比賽名稱，也會短暫保存你匯入的棋譜。我不會儲存使用者名稱或頭像，也無法讀取你的聊天內容。
**用途。** 只用於對局、等級分、比賽和詰棋。不會出售，也不會轉交給他人。
**誰看得到。** 進行中的對局，在所在頻道看得到。已結束的對局、等級分和戰績，在所在的伺服器或私訊看得到。架設這個機器人的人可以讀取它的資料庫。
**保存多久。** 直到你刪除為止。我被移出伺服器 30 天後，該伺服器的資料就會刪除。
**你的選擇。** \`/privacy export\` 可以取得一份副本。\`/privacy delete\` 可以刪除資料；對手的對局仍會保留，其中的你會顯示為「匿名棋手」。伺服器管理員可以用 \`/setup void\` 將有誤的結果作廢。`,
  exported: '這是我所儲存、關於你的所有資料。',
  question: `**要刪除你在所有伺服器和私訊中的全部資料嗎？** 這個動作無法復原。
- 進行中的對局視同認輸，你的挑戰會關閉，參加的比賽視同退賽。
- 你的等級分、設定、解題成績、匯入的棋譜，以及和電腦下的對局都會刪除。
- 對手的對局仍會保留，其中的你會顯示為「匿名棋手」。
- 已經傳送到 Discord 的訊息維持原樣。
想留一份副本的話，請先使用 \`/privacy export\`。`,
  confirm: '刪除我的資料',
  keep: '保留',
  deleted: '你的資料已刪除。下次再來下棋，一切從頭開始。',
  kept: '沒有刪除任何資料。',
};
