export const even = {
  choice: '旗鼓相當（隨你的棋力調整）',
  atStep: (step: number): string => `旗鼓相當，第 ${step} 階`,
  moved: (from: number, to: number): string =>
    to > from ? `下得好：電腦從第 ${from} 階升到第 ${to} 階。` : `電腦從第 ${from} 階降到第 ${to} 階。`,
  title: '對上旗鼓相當的電腦',
  standing: (rule: string, step: number, of: number, near: string): string =>
    `${rule}：第 ${step} 階，共 ${of} 階（接近${near}）`,
  easier: '簡單一點',
  harder: '難一點',
};
