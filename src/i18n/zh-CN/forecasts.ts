export const forecasts = {
  open: '试下',
  save: '保存计划',
  playAndSave: '落子并保存',
  drop: '取消计划',
  delete: '删除',
  howToPlay: '可替双方试下。只有你能看到，不点落子按钮就不会真的落子。',
  howToSave: (lines: number, answers: number): string =>
    `可替双方试下。只有你能看到。保存计划后会自动替你应手：最多 ${lines} 条变化，每条 ${answers} 手应手。`,
  inOpening: '可替双方试下。只有你能看到。开局结束后才能保存计划。',
  tryOwn: '试下你的一手',
  tryTheirs: '试下对方的一手',
  ends: '对局会在这里结束。',
  saved: '**你的计划**（对方下 → 你应）：',
  unsaved: '**尚未保存**（对方下 → 你应）：',
  justSaved: '✅ 计划已保存。对方下在别处或有人悔棋，计划即取消。',
  dropped: '计划已取消，不会替你落子。',
  outdated: '那个棋盘已过时，所以没有任何操作。这是现在的局面。',
  youPlayed: (move: string): string => `✅ 你已在对局中下了 **${move}**。`,
  played: (moves: string): string => `⚡ 已按你的计划下了 **${moves}**。`,
  answered: (who: string, moves: string): string => `⚡ ${who} 立即应了：${moves}`,
};

export const refusals = {
  'no-trying': '只有用时一小时以上的真人对局才能试下。',
  'forecast-in-opening': '开局结束后才能保存计划。',
  'forecast-empty': '还没有可保存的内容。请先试下对方的一手，再试下你的应手。',
};

export const limits = {
  'too-many-tried': (most: number): string => `你已在这里试下 ${most} 手，达到上限。请删除一些。`,
  'forecast-too-wide': (most: number): string => `计划最多 ${most} 条变化，所以没有保存。请删除一些后再保存。`,
  'forecast-too-long': (most: number): string =>
    `每条变化最多 ${most} 手应手，所以计划没有保存。请删除最后几手后再保存。`,
};
