export const even = {
  choice: '互角（実力に合わせる）',
  atStep: (step: number): string => `互角・レベル${step}`,
  moved: (from: number, to: number): string =>
    to > from
      ? `お見事です。コンピューターはレベル${from}からレベル${to}に上がります。`
      : `コンピューターはレベル${from}からレベル${to}に下がります。`,
  title: '互角のコンピューターとの対局',
  standing: (rule: string, step: number, of: number, near: string): string =>
    `${rule}: レベル${step}／${of}（${near}程度）`,
  easier: '弱くする',
  harder: '強くする',
};
