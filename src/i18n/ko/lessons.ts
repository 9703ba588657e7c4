export const lessons = {
  command: { about: '판 위의 짧은 레슨으로 오목 배우기', lesson: '레슨 (기본: 멈춘 곳부터 이어서)' },
  texts: {
    five: {
      title: '오목',
      text: '교차점에 번갈아 돌을 하나씩 둡니다. 가로, 세로, 대각선으로 먼저 다섯 개를 이으면 이깁니다.',
    },
    four: {
      title: '사 막기',
      text: '사는 한 수만 더 두면 오목이 되는 모양입니다. 내가 오목을 만들 수 없다면 바로 막아야 합니다.',
    },
    'open-four': {
      title: '열린 사',
      text: '열린 사는 양쪽 끝이 비어 있는 사입니다. 한쪽만 막을 수 있으므로 이깁니다.',
    },
    'open-three': {
      title: '열린 삼',
      text: '열린 삼은 다음 수에 열린 사가 될 수 있는 삼입니다. 열린 삼으로 공격하고, 상대의 열린 삼은 바로 막으세요.',
    },
    'broken-three': {
      title: '띈 삼',
      text: '띈 삼은 한 칸이 비어 있고, 그곳을 채우면 열린 사가 됩니다. 빈칸이나 양 끝 중 한 곳을 막으세요.',
    },
    'four-three': {
      title: '사삼',
      text: '한 수로 사와 열린 삼을 함께 만들 수 있습니다. 상대는 사를 막아야 하고, 그러면 삼이 열린 사가 됩니다.',
    },
    'double-three': {
      title: '삼삼',
      text: '한 수로 열린 삼 두 개를 함께 만들 수 있습니다. 하나만 막을 수 있어서 나머지가 열린 사가 됩니다.',
    },
    'double-four': {
      title: '사사',
      text: '한 수로 사 두 개를 함께 만들 수 있습니다. 하나만 막을 수 있어서 나머지가 오목이 됩니다.',
    },
    'run-of-fours': {
      title: '연속 사',
      text: '사를 두면 상대는 막아야 하므로 선수가 이어집니다. 한 수로 위협이 둘 생길 때까지 사를 이어 가세요.',
    },
    'counter-four': {
      title: '사로 방어하기',
      text: '한 수로 막을 수 없을 때는 막으면서 사가 되는 자리를 찾으세요. 상대가 받아야 하므로 한 수를 더 둘 수 있습니다.',
    },
    renju: {
      title: '렌주의 금수',
      text: '렌주룰에서 흑은 삼삼, 사사, 장목을 둘 수 없습니다. 흑은 사삼으로 이기고, 백은 사로 금수를 유도할 수 있습니다.',
    },
    swap2: {
      title: '스왑2가 필요한 이유',
      text: '제한이 없으면 흑이 반드시 이길 수 있습니다. 스왑2에서는 한쪽이 첫 돌들을 놓고 다른 쪽이 색을 고를 수 있어서, 치우친 배치는 손해입니다.',
    },
  },
  youAre: { black: '흑을 잡았습니다.', white: '백을 잡았습니다.' },
  tasks: {
    five: '오목을 만드세요.',
    'open-four': '열린 사를 만드세요.',
    'double-four': '사사를 만드세요.',
    block: '오목을 막으세요.',
    'open-three': '열린 삼을 만드세요.',
    'broken-three': '띈 삼을 만드세요.',
    defend: '공격을 막으세요.',
    win: '연속 공격으로 이기세요.',
    take: '마지막 두 돌은 상대가 놓았고, 다음은 백 차례입니다. 색을 고르세요.',
  },
  next: '다음',
  again: '다시 시도',
  play: '컴퓨터와 대국',
  pick: '레슨 고르기',
  right: (move: string): string => `${move}, 정답입니다.`,
  reply: (move: string): string => `상대는 ${move}에 받습니다.`,
  wins: '숫자가 이기는 수순입니다.',
  barredBlock: (move: string): string => `막을 자리는 ${move}뿐인데 흑의 금수입니다.`,
  loses: '숫자가 지는 수순입니다.',
  tooSlow: (move: string): string => `${move}에 두면 공격을 막지 못합니다.`,
  held: (move: string): string => `상대가 ${move}에 받으면 공격이 끊깁니다.`,
  quiet: (move: string): string => `${move}에 두면 위협이 없어서 상대가 막을 여유가 생깁니다.`,
  otherShape: '여기서 만들 모양이 아닙니다.',
  noShape: (move: string): string => `${move}에 두면 그 모양이 되지 않습니다.`,
  undecided: (move: string): string => `${move}의 성립 여부를 읽지 못했습니다. 더 간단한 수를 찾아보세요.`,
  tookWinner: '맞습니다. 숫자의 수순으로 흑이 이깁니다. 그래서 오프닝은 대등하게 놓습니다.',
  tookLoser: '숫자의 수순으로 백이 집니다. 선택권이 있으니 유리한 쪽을 고르세요.',
  finished: '이 레슨이 끝났습니다.',
  end: (count: number, total: number): string => `레슨 ${total}개 중 ${count}개를 마쳤습니다. 이제 대국에서 써 보세요!`,
};
