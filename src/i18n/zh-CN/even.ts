export const even = {
  choice: '旗鼓相当（随你的水平调整）',
  atStep: (step: number): string => `旗鼓相当，第 ${step} 档`,
  moved: (from: number, to: number): string =>
    to > from ? `下得好：电脑从第 ${from} 档升到第 ${to} 档。` : `电脑从第 ${from} 档降到第 ${to} 档。`,
  title: '对阵旗鼓相当的电脑',
  standing: (rule: string, step: number, of: number, near: string): string =>
    `${rule}：第 ${step} 档，共 ${of} 档（接近${near}）`,
  easier: '简单些',
  harder: '难一些',
};
