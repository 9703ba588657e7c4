export const shapes = {
  names: {
    five: '五連',
    'open-four': '活四',
    'double-four': '四四',
    'four-three': '四三',
    four: '衝四',
    'double-three': '三三',
    'open-three': '活三',
    'broken-three': '跳三',
  },
  of: {
    black: (shape: string, where: string): string => `黑方 ${where} 的${shape}`,
    white: (shape: string, where: string): string => `白方 ${where} 的${shape}`,
  },
  made: (move: string, shape: string, where: string): string => `${move} 形成${shape}（${where}）。`,
  stopped: (move: string, shape: string): string => `${move} 擋住了${shape}。`,
  left: (move: string, shape: string): string => `${move} 沒有擋住${shape}。`,
  review: {
    left: (number: number, shape: string): string => `第 ${number} 手沒有擋住${shape}。`,
    allowed: (number: number, shape: string): string => `第 ${number} 手沒有防住${shape}。`,
    missed: (number: number, shape: string): string => `第 ${number} 手錯過了${shape}。`,
    marked: '三角形標出了這些棋子。',
    again: '從這裡重下',
    lesson: (title: string): string => `課程：${title}`,
  },
};
