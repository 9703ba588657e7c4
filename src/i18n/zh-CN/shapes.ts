export const shapes = {
  names: {
    five: '五连',
    'open-four': '活四',
    'double-four': '四四',
    'four-three': '四三',
    four: '冲四',
    'double-three': '三三',
    'open-three': '活三',
    'broken-three': '跳三',
  },
  of: {
    black: (shape: string, where: string): string => `黑方 ${where} 的${shape}`,
    white: (shape: string, where: string): string => `白方 ${where} 的${shape}`,
  },
  made: (move: string, shape: string, where: string): string => `${move} 形成${shape}（${where}）。`,
  stopped: (move: string, shape: string): string => `${move} 挡住了${shape}。`,
  left: (move: string, shape: string): string => `${move} 没有挡住${shape}。`,
  review: {
    left: (number: number, shape: string): string => `第 ${number} 手没有挡住${shape}。`,
    allowed: (number: number, shape: string): string => `第 ${number} 手没有防住${shape}。`,
    missed: (number: number, shape: string): string => `第 ${number} 手错过了${shape}。`,
    marked: '三角标出了这些棋子。',
    again: '从这里重下',
    lesson: (title: string): string => `课程：${title}`,
  },
};
