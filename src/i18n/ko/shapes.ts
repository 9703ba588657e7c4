/** The object particle follows the last syllable, and of the shapes' names only those in 사 end in a vowel. */
const asObject = (shape: string): string => `${shape}${/사$/.test(shape) ? '를' : '을'}`;

export const shapes = {
  names: {
    five: '오목',
    'open-four': '열린 사',
    'double-four': '사사',
    'four-three': '사삼',
    four: '사',
    'double-three': '삼삼',
    'open-three': '열린 삼',
    'broken-three': '띈 삼',
  },
  of: {
    black: (shape: string, where: string): string => `흑의 ${where} ${shape}`,
    white: (shape: string, where: string): string => `백의 ${where} ${shape}`,
  },
  made: (move: string, shape: string, where: string): string => `${move}에 두면 ${where} ${asObject(shape)} 만듭니다.`,
  stopped: (move: string, shape: string): string => `${move}에 두면 ${asObject(shape)} 막습니다.`,
  left: (move: string, shape: string): string => `${move}에 두면 ${asObject(shape)} 막지 못합니다.`,
  review: {
    left: (number: number, shape: string): string => `${number}수째에 ${asObject(shape)} 막지 않았습니다.`,
    allowed: (number: number, shape: string): string => `${number}수째에 ${asObject(shape)} 허용했습니다.`,
    missed: (number: number, shape: string): string => `${number}수째에 ${asObject(shape)} 놓쳤습니다.`,
    marked: '세모 표시가 그 돌들입니다.',
    again: '여기서 다시 두기',
    lesson: (title: string): string => `레슨: ${title}`,
  },
};
