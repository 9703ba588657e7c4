export const referee = {
  gameOver: '이미 끝난 대국입니다.',
  taken: (point: string): string => `${point}에는 이미 돌이 있습니다. 빈자리를 고르세요.`,
  offBoard: (lastColumn: string, size: number, example: string): string =>
    `판을 벗어난 자리입니다. 열은 A~${lastColumn}, 행은 1~${size}입니다(예: ${example}).`,
  noPoint: {
    empty: (example: string): string => `자리를 입력하지 않았습니다. ${example}처럼 열 알파벳과 행 번호를 입력하세요.`,
    'no-row': (example: string): string => `열만 있고 행이 없습니다. ${example}처럼 행 번호를 붙이세요.`,
    'no-column': (example: string): string =>
      `숫자만 있고 열이 없습니다. ${example}처럼 열 알파벳을 앞에 붙이거나, 3 4처럼 행과 열을 띄어 입력하세요.`,
    'other-letter': (example: string): string =>
      `그 글자로는 어느 열인지 알 수 없습니다. ${example}처럼 영문자로 입력하세요.`,
    'two-readings': (example: string): string => `좌표와 행·열이 서로 다릅니다. ${example}처럼 하나만 입력하세요.`,
    unreadable: (example: string): string =>
      `좌표로 읽을 수 없습니다. ${example}처럼 열 알파벳과 행 번호를 입력하세요.`,
  },
  onePoint: (example: string): string => `${example}처럼 한 번에 한 자리만 입력하세요.`,
  mostPoints: (most: number): string => `자리가 너무 많습니다. 이 단계에서는 ${most}개까지 입력할 수 있습니다.`,
  barred: {
    overline: (point: string, lines: readonly string[]): string =>
      `${point} 자리는 돌이 6개 이상 이어지는 장목 금수입니다(${lines.join(', ')}). 다른 곳에 두세요.`,
    'double-four': (point: string, lines: readonly string[]): string =>
      `${point} 자리는 사사 금수입니다(${lines.join(', ')}). 다른 곳에 두세요.`,
    'double-three': (point: string, lines: readonly string[]): string =>
      `${point} 자리는 삼삼 금수입니다(${lines.join(', ')}). 다른 곳에 두세요.`,
  },
  noPass: {
    rule: '이 룰에서는 패스할 수 없습니다. 패스는 렌주룰과 오목룰에만 있습니다.',
    early: '오프닝이 끝나고 돌 3개가 놓이기 전에는 패스할 수 없습니다.',
  },
  mustChoose: (words: string): string => `오프닝의 선택 단계입니다. 다음 중 하나로 답하세요: ${words}`,
  mustCount: (most: number): string => `오프닝의 이 단계에서는 1부터 ${most}까지의 숫자를 입력하세요.`,
  mustPlace: (example: string): string => `이 단계에서는 ${example}처럼 자리를 입력하세요.`,
  wrongArea: (point: string, where: string): string =>
    `오프닝 규칙상 ${point}에는 둘 수 없습니다. 이 돌은 ${where}에 두세요.`,
  alreadyOffered: (point: string): string => `${point} 자리는 이미 제시했습니다.`,
  sameOffer: (point: string, twin: string): string =>
    `${point} 자리는 회전하거나 뒤집으면 ${twin} 자리와 같은 모양입니다. 다른 수를 제시하세요.`,
  notOffered: (point: string, offered: string): string =>
    `${point} 자리는 후보가 아닙니다. ${offered} 중 하나를 남기세요.`,
  noSuchRule: (opening: string, rules: string, rule: string, openings: string): string =>
    `${opening} 오프닝은 ${rules}에만 있습니다. ${rule}의 오프닝: ${openings}`,
  noSuchSize: (rule: string, opening: string, sizes: string): string =>
    `${rule}의 ${opening} 오프닝은 다음 크기에서만 둘 수 있습니다: ${sizes}`,

  where: {
    anywhere: '원하는 곳',
    centre: (point: string): string => `천원(${point})`,
    inside: (side: number): string => `중앙 ${side}×${side} 안`,
    outside: (side: number): string => `중앙 ${side}×${side} 밖`,
  },
  stage: {
    play: (who: string, color: string): string => `${who} 차례 (${color})`,
    place: (who: string, color: 'black' | 'white', where: string): string =>
      `${who} 차례: ${where}에 ${color === 'black' ? '흑' : '백'}돌 놓기`,
    placeMore: (stones: number): string => ` (놓을 돌 ${stones}개)`,
    choose: (who: string, choices: readonly string[]): string => `${who} 차례: ${choices.join(' / ')}`,
    count: (who: string, most: number): string => `${who} 차례: 흑이 제시할 5수 후보 개수 선언 (1~${most})`,
    offer: (who: string, next: number, total: number): string => `${who} 차례: 5수 후보 제시 (${next}/${total})`,
    keep: (who: string, offered: string): string => `${who} 차례: 흑의 5수 후보 중 하나 남기기 (${offered})`,
  },
  spoiled: {
    'too-long': (length: number, from: string, to: string): string =>
      `${from}부터 ${to}까지의 ${length}목은 승리가 아닙니다. 이 룰에서는 정확히 5개여야 합니다.`,
    blocked: (_length: number, from: string, to: string): string =>
      `${from}부터 ${to}까지의 오목은 양 끝이 막혀 있어 승리가 아닙니다.`,
  },
  renjuOpening: (name: string, code: string): string => `${name} 주형(${code})`,
  renjuOpenings: {
    kansei: '한성',
    keigetsu: '계월',
    sosei: '소성',
    kagetsu: '화월',
    zangetsu: '잔월',
    ugetsu: '우월',
    kinsei: '금성',
    shogetsu: '송월',
    kyugetsu: '구월',
    shingetsu: '신월',
    zuisei: '서성',
    sangetsu: '산월',
    yusei: '유성(遊星)',
    chosei: '장성',
    kyogetsu: '협월',
    kosei: '항성',
    suigetsu: '수월',
    ryusei: '유성(流星)',
    ungetsu: '운월',
    hogetsu: '포월',
    rangetsu: '남월',
    gingetsu: '은월',
    myojo: '명성',
    shagetsu: '사월',
    meigetsu: '명월',
    suisei: '혜성',
  },
};
