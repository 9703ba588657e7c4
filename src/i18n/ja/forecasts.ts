export const forecasts = {
  open: '試し打ち',
  save: '予約を保存',
  playAndSave: '打って予約',
  drop: '予約を取消',
  delete: '削除',
  howToPlay: '両方の手を試せます。あなたにしか見えず、打つボタンを押さない限り着手されません。',
  howToSave: (lines: number, answers: number): string =>
    `両方の手を試せます。あなたにしか見えません。予約を保存すると応手が自動で打たれます（最大${lines}通り、各${answers}手）。`,
  inOpening: '両方の手を試せます。あなたにしか見えません。予約は開局が終わると保存できます。',
  tryOwn: '自分の手を試す',
  tryTheirs: '相手の手を試す',
  ends: 'ここで終局になります。',
  saved: '**あなたの予約**（相手の手 → あなたの応手）：',
  unsaved: '**未保存**（相手の手 → あなたの応手）：',
  justSaved: '✅ 予約を保存しました。別の手や待ったがあると取り消されます。',
  dropped: '予約を取り消しました。自動では何も打たれません。',
  outdated: 'その盤は古かったため、何も行われませんでした。これが現在の局面です。',
  youPlayed: (move: string): string => `✅ 対局で **${move}** に打ちました。`,
  played: (moves: string): string => `⚡ 予約により **${moves}** に打ちました。`,
  answered: (who: string, moves: string): string => `⚡ ${who} が即座に応じました：${moves}`,
};

export const refusals = {
  'no-trying': '試し打ちは、持ち時間が1時間以上の対人戦でのみ使えます。',
  'forecast-in-opening': '予約は開局が終わると保存できます。',
  'forecast-empty': 'まだ保存するものがありません。相手の手と、それに対するあなたの応手を試してください。',
};

export const limits = {
  'too-many-tried': (most: number): string => `試した手が上限の${most}手に達しました。いくつか削除してください。`,
  'forecast-too-wide': (most: number): string =>
    `予約は${most}通りまでのため、保存されませんでした。いくつか削除してから保存してください。`,
  'forecast-too-long': (most: number): string =>
    `予約の応手は1通りにつき${most}手までのため、保存されませんでした。最後の数手を削除してから保存してください。`,
};
