export const shapes = {
  names: {
    five: 'đường năm',
    'open-four': 'đường bốn mở',
    'double-four': 'nước đôi 4-4',
    'four-three': 'nước đôi 4-3',
    four: 'đường bốn',
    'double-three': 'nước đôi 3-3',
    'open-three': 'đường ba mở',
    'broken-three': 'đường ba gãy',
  },
  of: {
    black: (shape: string, where: string): string => `${shape} của Đen ở ${where}`,
    white: (shape: string, where: string): string => `${shape} của Trắng ở ${where}`,
  },
  made: (move: string, shape: string, where: string): string => `${move} tạo ${shape} ở ${where}.`,
  stopped: (move: string, shape: string): string => `${move} chặn ${shape}.`,
  left: (move: string, shape: string): string => `${move} không chặn được ${shape}.`,
  review: {
    left: (number: number, shape: string): string => `Nước ${number} đã không chặn ${shape}.`,
    allowed: (number: number, shape: string): string => `Nước ${number} đã để lọt ${shape}.`,
    missed: (number: number, shape: string): string => `Nước ${number} đã bỏ lỡ ${shape}.`,
    marked: 'Các quân đó có dấu tam giác.',
    again: 'Đánh lại từ đây',
    lesson: (title: string): string => `Bài học: ${title}`,
  },
};
