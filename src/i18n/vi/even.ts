export const even = {
  choice: 'Ngang sức (tự chỉnh theo bạn)',
  atStep: (step: number): string => `Ngang sức, bậc ${step}`,
  moved: (from: number, to: number): string =>
    to > from ? `Hay lắm: máy tăng từ bậc ${from} lên bậc ${to}.` : `Máy giảm từ bậc ${from} xuống bậc ${to}.`,
  title: 'Đấu với máy ngang sức',
  standing: (rule: string, step: number, of: number, near: string): string =>
    `${rule}: bậc ${step}/${of} (gần mức ${near})`,
  easier: 'Dễ hơn',
  harder: 'Khó hơn',
};
