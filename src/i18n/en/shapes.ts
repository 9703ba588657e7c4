const withArticle = (shape: string): string => `${/^[aeiou]/.test(shape) ? 'an' : 'a'} ${shape}`;

export const shapes = {
  names: {
    five: 'five',
    'open-four': 'open four',
    'double-four': 'double four',
    'four-three': 'four-three',
    four: 'four',
    'double-three': 'double three',
    'open-three': 'open three',
    'broken-three': 'broken three',
  },
  of: {
    black: (shape: string, where: string): string => `Black's ${shape} at ${where}`,
    white: (shape: string, where: string): string => `White's ${shape} at ${where}`,
  },
  made: (move: string, shape: string, where: string): string => `${move} makes ${withArticle(shape)} at ${where}.`,
  stopped: (move: string, shape: string): string => `${move} blocks ${shape}.`,
  left: (move: string, shape: string): string => `${move} leaves ${shape} unblocked.`,
  review: {
    left: (number: number, shape: string): string => `Move ${number} left ${shape} unblocked.`,
    allowed: (number: number, shape: string): string => `Move ${number} allowed ${shape}.`,
    missed: (number: number, shape: string): string => `Move ${number} missed ${shape}.`,
    marked: 'Triangles mark those stones.',
    again: 'Try it again',
    lesson: (title: string): string => `Lesson: ${title}`,
  },
};
