export const ratings = {
  changes: (both: string): string => `等級分：${both}`,
  earlyDraw: '不滿十子就議和的對局不計等級分。',
  repeated: '雙方最近 30 天經常交手，所以這盤對等級分的影響比較小。',
  provisional: '標有 ? 的是暫定等級分：近期的對局還太少。',
  startsAt: (who: string, rule: string, rating: number): string =>
    `${who} 的${rule}初始等級分為 **${rating}**。它用於比賽的種子排序，並隨計分對局變動。`,
  startsAsNew: (who: string, rule: string): string => `${who} 沒有${rule}初始等級分，起點與其他新棋手相同。`,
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
  mostWins: '勝局榜',
  byRating: '等級分',
  countedAll: '真人之間的休閒對局和計分對局都會計入。',
  countedLatest: (count: number): string => `計入真人之間最近的 ${count} 盤，休閒對局和計分對局都算。`,
  nobodyRated: '這個規則還沒有人有等級分。用 `/challenge rated:True` 下一盤計分對局吧。',
};

export const rulings = {
  win: (winner: string): string => `經主辦人裁定，${winner} 獲勝。`,
  draw: '經主辦人裁定，本局為和棋。',
  annulled: '伺服器管理員已將本局作廢，不計勝負。',
  mending: (id: string): string => `對局 ${id} 已作廢。之後各盤的等級分正在重新計算，會自動完成。`,
  voided: (id: string): string => `對局 ${id} 已作廢，不再列入等級分、戰績和比賽名次。`,
};

export const serverLanguage = {
  set: (language: string): string =>
    `這裡的新對局、比賽等所有人都看得到的訊息會使用${language}。只有自己看得到的回覆仍使用各人的語言。`,
  automatic: '所有人都看得到的訊息：社群伺服器使用伺服器的語言，其他伺服器使用發起對局或比賽的人的語言。',
};

export const privacy = {
  policy: `## 隱私權
**我會儲存什麼。** 你的 Discord ID，以及你的對局（手順、時間，和所在伺服器、頻道、訊息的 ID）、等級分、參賽紀錄、解題成績、課程進度、休假時間和設定，你建立的比賽名稱，也會短暫保存你匯入的棋譜。我不會儲存使用者名稱或頭像，也無法讀取你的聊天內容。此外也會儲存你對「旗鼓相當」電腦的級別、你開啟的分析棋盤、你在任何棋盤上寫的評註、你的即時棋盤連結，以及我授予你的冠軍身分組。若開啟「提醒我」，也會儲存該頻道、最近一次提醒和未理會的次數。進行中對局裡的試下和計畫也會儲存，但不給別人看。
**用途。** 只用於對局、等級分、比賽和詰棋。不會出售，也不會轉交給他人。
**誰看得到。** 進行中的對局，在所在頻道看得到。已結束的對局、等級分和戰績，在所在的伺服器或私訊看得到。架設這個機器人的人可以讀取它的資料庫。
**保存多久。** 直到你刪除為止。我被移出伺服器 30 天後，該伺服器的資料就會刪除。未保存的分析棋盤會在最後一次變動 30 天後刪除，連結則在一天後刪除。已刪除的資料會留在架設者的備份中，通常是一週。如果你被移出某場比賽，你的 ID 的單向雜湊會保留到該比賽結束，以免藉由刪除資料重新加入。
**你的選擇。** \`/privacy export\` 可以取得一份副本。\`/privacy delete\` 可以刪除資料；對手的對局仍會保留，其中的你會顯示為「匿名棋手」。伺服器管理員可以用 \`/setup void\` 將有誤的結果作廢。`,
  exported: '這是我所儲存、關於你的所有資料。',
  question: `**要刪除你在所有伺服器和私訊中的全部資料嗎？** 這個動作無法復原。
- 進行中的對局視同認輸，你的挑戰會關閉，參加的比賽視同退賽。
- 你的等級分、設定、解題成績、課程進度、匯入的棋譜，以及和電腦下的對局都會刪除。
- 你的分析棋盤（包括已保存的）、評註和即時棋盤連結也會刪除。對局的共用分析棋盤仍會為對手保留。
- 對手的對局仍會保留，其中的你會顯示為「匿名棋手」。
- 已經傳送到 Discord 的訊息維持原樣。
想留一份副本的話，請先使用 \`/privacy export\`。`,
  confirm: '刪除我的資料',
  keep: '保留',
  deleting: '正在刪除你的資料。刪除會自動完成，你不需要再做任何事。',
  deleted: '你的資料已刪除。下次再來下棋，一切從頭開始。',
  kept: '沒有刪除任何資料。',
};
