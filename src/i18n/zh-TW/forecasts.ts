export const forecasts = {
  open: '試下',
  save: '儲存計畫',
  playAndSave: '落子並儲存',
  drop: '取消計畫',
  delete: '刪除',
  howToPlay: '可替雙方試下。只有你看得到，不按落子按鈕就不會真的落子。',
  howToSave: (lines: number, answers: number): string =>
    `可替雙方試下。只有你看得到。儲存計畫後會自動替你應手：最多 ${lines} 條變化，每條 ${answers} 手應手。`,
  inOpening: '可替雙方試下。只有你看得到。開局結束後才能儲存計畫。',
  tryOwn: '試下你的一手',
  tryTheirs: '試下對方的一手',
  ends: '對局會在這裡結束。',
  saved: '**你的計畫**（對方下 → 你應）：',
  unsaved: '**尚未儲存**（對方下 → 你應）：',
  justSaved: '✅ 計畫已儲存。對方下在別處或有人悔棋，計畫即取消。',
  dropped: '計畫已取消，不會替你落子。',
  outdated: '那個棋盤已過時，所以沒有任何動作。這是現在的局面。',
  youPlayed: (move: string): string => `✅ 你已在對局中下了 **${move}**。`,
  played: (moves: string): string => `⚡ 已照你的計畫下了 **${moves}**。`,
  answered: (who: string, moves: string): string => `⚡ ${who} 立即應了：${moves}`,
};

export const refusals = {
  'no-trying': '只有用時一小時以上的真人對局才能試下。',
  'forecast-in-opening': '開局結束後才能儲存計畫。',
  'forecast-empty': '還沒有可儲存的內容。請先試下對方的一手，再試下你的應手。',
};

export const limits = {
  'too-many-tried': (most: number): string => `你已在這裡試下 ${most} 手，達到上限。請刪除一些。`,
  'forecast-too-wide': (most: number): string => `計畫最多 ${most} 條變化，所以沒有儲存。請刪除一些後再儲存。`,
  'forecast-too-long': (most: number): string =>
    `每條變化最多 ${most} 手應手，所以計畫沒有儲存。請刪除最後幾手後再儲存。`,
};
