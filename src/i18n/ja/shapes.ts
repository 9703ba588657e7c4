export const shapes = {
  names: {
    five: '五連',
    'open-four': '達四',
    'double-four': '四四',
    'four-three': '四三',
    four: '四',
    'double-three': '三三',
    'open-three': '活三',
    'broken-three': 'トビ三',
  },
  of: {
    black: (shape: string, where: string): string => `黒の${shape}（${where}）`,
    white: (shape: string, where: string): string => `白の${shape}（${where}）`,
  },
  made: (move: string, shape: string, where: string): string => `${move}で${shape}（${where}）ができます。`,
  stopped: (move: string, shape: string): string => `${move}で${shape}が止まります。`,
  left: (move: string, shape: string): string => `${move}では${shape}が止まりません。`,
  review: {
    left: (number: number, shape: string): string => `${number}手目は${shape}を止めませんでした。`,
    allowed: (number: number, shape: string): string => `${number}手目は${shape}を許しました。`,
    missed: (number: number, shape: string): string => `${number}手目は${shape}を逃しました。`,
    marked: '三角の印がその石です。',
    again: 'ここから打ち直す',
    lesson: (title: string): string => `レッスン：${title}`,
  },
};
