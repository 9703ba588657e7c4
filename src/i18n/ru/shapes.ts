// Every name is feminine, and the sentences keep it in the nominative.
export const shapes = {
  names: {
    five: 'пятёрка',
    'open-four': 'открытая четвёрка',
    'double-four': 'вилка 4×4',
    'four-three': 'вилка 4×3',
    four: 'четвёрка',
    'double-three': 'вилка 3×3',
    'open-three': 'открытая тройка',
    'broken-three': 'тройка с разрывом',
  },
  of: {
    black: (shape: string, where: string): string => `${shape} чёрных (${where})`,
    white: (shape: string, where: string): string => `${shape} белых (${where})`,
  },
  made: (move: string, shape: string, where: string): string => `После ${move} получается ${shape} (${where}).`,
  stopped: (move: string, shape: string): string => `Ходом ${move} закрыта ${shape}.`,
  left: (move: string, shape: string): string => `После ${move} остаётся ${shape}.`,
  review: {
    left: (number: number, shape: string): string => `На ходу ${number} не была закрыта ${shape}.`,
    allowed: (number: number, shape: string): string => `На ходу ${number} была допущена ${shape}.`,
    missed: (number: number, shape: string): string => `На ходу ${number} была упущена ${shape}.`,
    marked: 'Эти камни отмечены треугольниками.',
    again: 'Переиграть',
    lesson: (title: string): string => `Урок: ${title}`,
  },
};
