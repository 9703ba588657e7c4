export const forecasts = {
  open: '놓아 보기',
  save: '예약 저장',
  playAndSave: '두고 예약',
  drop: '예약 취소',
  delete: '삭제',
  howToPlay: '양쪽의 수를 놓아 보세요. 나에게만 보이며, 착수를 누르지 않으면 아무것도 두지 않습니다.',
  howToSave: (lines: number, answers: number): string =>
    `양쪽의 수를 놓아 보세요. 나에게만 보입니다. 예약을 저장하면 응수가 자동으로 놓입니다(최대 ${lines}갈래, 각 ${answers}수).`,
  inOpening: '양쪽의 수를 놓아 보세요. 나에게만 보입니다. 예약은 오프닝이 끝난 뒤에 저장할 수 있습니다.',
  tryOwn: '내 수를 놓아 보세요',
  tryTheirs: '상대의 수를 놓아 보세요',
  ends: '여기서 대국이 끝납니다.',
  saved: '**내 예약** (상대의 수 → 내 응수):',
  unsaved: '**아직 저장 안 됨** (상대의 수 → 내 응수):',
  justSaved: '✅ 예약을 저장했습니다. 다른 수가 나오거나 무르면 취소됩니다.',
  dropped: '예약을 취소했습니다. 자동으로 두는 수는 없습니다.',
  outdated: '지난 판이어서 아무것도 하지 않았습니다. 지금의 판은 이렇습니다.',
  youPlayed: (move: string): string => `✅ 대국에서 **${move}**에 두었습니다.`,
  played: (moves: string): string => `⚡ 예약대로 **${moves}**에 두었습니다.`,
  answered: (who: string, moves: string): string => `⚡ ${who} 님이 바로 응수했습니다: ${moves}`,
};

export const refusals = {
  'no-trying': '놓아 보기는 제한 시간이 1시간 이상인 사람끼리의 대국에서만 쓸 수 있습니다.',
  'forecast-in-opening': '예약은 오프닝이 끝난 뒤에 저장할 수 있습니다.',
  'forecast-empty': '아직 저장할 것이 없습니다. 상대의 수와 그에 대한 내 응수를 놓아 보세요.',
};

export const limits = {
  'too-many-tried': (most: number): string => `놓아 본 수가 한도인 ${most}수에 이르렀습니다. 일부를 삭제하세요.`,
  'forecast-too-wide': (most: number): string =>
    `예약은 ${most}갈래까지여서 저장하지 않았습니다. 일부를 삭제하고 다시 저장하세요.`,
  'forecast-too-long': (most: number): string =>
    `예약의 응수는 한 갈래에 ${most}수까지여서 저장하지 않았습니다. 마지막 수들을 삭제하고 다시 저장하세요.`,
};
