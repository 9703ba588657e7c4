export const refusals = {
  'no-such-game': '這裡沒有這個 ID 的對局。`/games` 會列出你的對局。',
  'no-game': '你在這個頻道沒有進行中的對局。用 `/challenge` 或 `/computer` 開一盤吧。',
  'no-game-here': '你在這個頻道沒有進行中的對局。`/games` 會列出你在別處的對局連結，填入 `game` 選項也能從這裡操作。',
  'nothing-to-watch': '這個頻道沒有進行中的對局。用 `/challenge` 或 `/computer` 開一盤吧。',
  'player-not-playing': '對方在這個頻道沒有進行中的對局。',
  'not-a-player': '你不是這盤棋的棋手。用 `/challenge` 自己開一盤吧。',
  'not-started': '這盤棋沒有開始：挑戰未被接受。',
  stale: '這個棋盤是舊的，盤面已經變了。請使用最新的棋盤，或用 `/board` 把它叫到這裡。',
  'too-late': '來不及了：時間已經用完，對局結束。',
  'unknown-button': '這個按鈕無效。`/board` 可以查看目前的對局。',
  'unknown-command': '這個指令已經過時。請重新載入 Discord，取得最新的指令。',
  'self-challenge': '不能挑戰自己。請指定別人，或不填 `opponent` 讓任何人應戰，也可以試試 `/computer`。',
  'bot-challenge': '不能挑戰其他機器人。請指定真人，或用 `/computer` 跟我下。',
  'not-taking-challenges': '對方已關閉指名挑戰，但還是可以接受公開挑戰：不填 `opponent` 就可以了。',
  'challenge-taken': '這個挑戰已經有人接受了。',
  'challenge-closed': '這個挑戰已關閉：已被拒絕、取消，或已經失效。',
  'own-challenge': '這是你自己發出的挑戰。請等待回應，或按「取消」。',
  'not-challenged': '這個挑戰不是給你的。用 `/challenge` 自己發出挑戰吧。',
  'not-challenger': '只有發出挑戰的人才能取消。',
  'not-your-challenge': '這個按鈕只有發出挑戰的人能用。想跟電腦下的話，請用 `/computer`。',
  'rated-color': '計分對局一律隨機猜先，請不要填 `color`。',
  'rated-computer': '跟電腦的對局不計等級分，請不要填 `rated`。',
  'needs-server': '這個功能只能在已新增這個機器人的伺服器使用。',
  'needs-manager': '這個動作需要「管理伺服器」權限。',
  'no-rematch': '這盤棋無法「再來一盤」。請用 `/challenge` 另開一盤。',
  'rematch-open': '你已經邀請對方再來一盤了，正在等待回應。',
  'nothing-to-undo': '你沒有可以收回的棋。',
  'no-takebacks': '計分對局和比賽對局不能悔棋。',
  'computer-plays-on': '電腦不接受和棋。你可以繼續下，或用 `/undo` 悔棋、`/resign` 認輸。',
  'offer-open': '已經有一個提議在等待回應，下一手落子後就會失效。',
  'offer-gone': '這個提議已關閉：已經回應過，或因為落子而失效。',
  'own-offer': '這是你自己的提議，只有對手才能回應。',
  'offer-repeated': '這個提議剛被拒絕。下一手之後可以再提。',
  'no-hints': '只有跟電腦下棋時才能使用提示。',
  'no-penalty': '這盤棋不需要你服輸。',
  'conceded-late': '來不及了：60 秒已經過了。笨蛋帽一天後會自動脫掉。',
  'empty-concession': '服輸總要說幾句話。按「服輸」再試一次吧。',
  'bad-clock': '我看不懂這個時限。請輸入 `10+5`（每方分鐘數 + 每手加秒），或每手限時，例如 `30s/move`、`3d/move`。',
  'clock-range': '時限必須介於 10 秒到 14 天，例如 `10+5` 或 `3d/move`。',
};

export const limits = {
  'too-many-running': (most: number): string =>
    `你有 ${most} 盤棋正在進行，已達上限。請先下完一盤，\`/games\` 會列出這些對局。`,
  'too-many-challenges': (most: number): string => `你有 ${most} 個挑戰在等待回應，已達上限。請取消一個，或再等一下。`,
  'challenge-repeated': (most: number): string => `你在十分鐘內挑戰對方 ${most} 次，已達上限。請稍後再試。`,
  'offers-spent': (most: number): string => `你在這盤棋提出這個提議 ${most} 次都沒被接受，已達上限。`,
};

export const trouble = {
  notYourTurn: (who: string): string => `還沒輪到你，正在等待 ${who}。`,
  ambiguousClock: (each: string, perMove: string): string =>
    `這個時限有兩種意思。如果是每方的總分鐘數，請輸入 \`${each}\`；如果是每手限時，請輸入 \`${perMove}\`。`,
  unconfirmed: '暫時無法確認這個動作。如果是落子，結果一確定棋盤就會更新；如果是其他動作，請稍後再試。',
  hidden:
    '你在這裡沒有**使用外部應用程式**權限，所以 Discord 只讓你看到那則訊息。請管理員開放這個權限或把我新增到伺服器，也可以改在私訊裡下棋。',
  failed: '我這邊出了點問題，對局不受影響。請稍後再試。',
};
