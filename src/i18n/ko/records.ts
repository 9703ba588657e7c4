import { names } from './names.js';

export const records = {
  tooBig: (megabytes: number): string => `용량이 ${megabytes} MB보다 커서 기보로 읽을 수 없습니다.`,
  tooDeep: (most: number): string => `변화도가 ${most}단계보다 깊게 중첩되어 있습니다.`,
  tooManyGames: (most: number): string => `대국이 ${most}판보다 많습니다. 더 작은 파일로 나누어 주세요.`,
  empty: '기보가 비어 있습니다.',
  notARecord:
    '대국을 찾지 못했습니다. 수순 목록(h8 i9 j10), 수순이 담긴 링크, SGF, psq, PlayOK 텍스트, C5, RenLib .lib, Yixin .sav와 .pos를 읽을 수 있습니다.',
  otherFormat: {
    picture: '기보가 아니라 그림입니다. SGF나 수순 목록으로 보내 주세요.',
    document: '기보가 아니라 문서입니다. 수순을 붙여 넣거나 일반 텍스트로 저장하세요.',
    archive: '압축 파일입니다. 압축을 풀고 기보 하나를 보내 주세요.',
    binary: '알 수 없는 바이너리 파일입니다. 만든 프로그램에서 SGF로 내보내세요.',
    rec: 'Piskvork .rec 파일이며 판 정보가 없습니다. Piskvork에서 열어 psq로 저장하세요.',
    rif: 'RenjuNet .rif 데이터베이스이며, 약관상 온라인 시스템에서 쓸 수 없습니다. 직접 둔 대국을 SGF나 수순 목록으로 보내 주세요.',
  },
  linkWithoutMoves:
    '링크에서 수순을 찾지 못했으며, 링크는 열지 않습니다. 수순을 붙여 넣거나 기보를 저장해 파일로 보내 주세요.',
  damaged: {
    renlib: '이 RenLib 파일은 잘렸거나 손상되었습니다. RenLib에서 열어 다시 저장하세요.',
    sav: '이 Yixin .sav 파일은 적힌 수와 실제 수가 다릅니다. 다시 저장하세요.',
    link: '이 링크는 잘렸거나 손상되었습니다. 전체를 다시 복사하세요.',
  },
  cutOff: 'SGF가 중간에 잘렸습니다. 닫히지 않은 괄호가 있습니다.',
  badSize: (size: string, least: number, most: number): string =>
    `판 크기가 "${size}"입니다. 판은 ${least}x${least}부터 ${most}x${most}까지의 정사각형이어야 합니다.`,
  ruleSize: (rule: string, needs: number, size: number): string =>
    `${rule} 대국은 ${needs}x${needs} 판에서 두는데, 이 판은 ${size}x${size}입니다. 다른 룰을 고르세요.`,
  setupStones: '이 기보는 어떤 수순으로도 나올 수 없는 방식으로 돌을 놓거나 제거합니다.',
  sideToMove: (color: string, rule: string): string =>
    `이 배치에서 ${color} 차례가 되려면 패스가 필요한데, ${rule}에는 패스가 없습니다. 렌주룰이나 오목룰을 고르세요.`,
  unreadableMove: (number: number, text: string): string =>
    `${number}수를 읽을 수 없습니다. "${text}" 부분이 H8 같은 좌표가 아닙니다.`,
  outOfTurn: (number: number, color: string): string => `${number}수는 ${color}의 수인데, 차례에 맞지 않습니다.`,
  illegalMove: (number: number, move: string, cause: string): string =>
    `${number}수(${move}) 착수가 규칙에 어긋납니다. ${cause}.`,
  taken: '이미 돌이 있는 자리입니다',
  offBoard: (size: number): string => `${size}x${size} 판을 벗어납니다. 기보에 크기가 없다면 크기를 지정하세요`,
  gameOver: (rule: string): string => `${rule}에서는 이미 끝난 대국입니다. 다른 룰이었다면 룰을 지정하세요`,
  barred: (kind: string, rule: string): string => `${rule}에서 ${kind} 금수에 해당합니다`,
  noPassing: (rule: string): string => `${rule}에는 패스가 없습니다. 다른 룰이었다면 룰을 지정하세요`,
  earlyPass: '돌 3개가 놓이기 전에는 패스할 수 없습니다',
  inGame: (game: number, fault: string): string => `제${game}국: ${fault}`,
  cannotHoldPass: (format: string, number: number): string =>
    `${number}수는 패스여서 ${format}에 담을 수 없습니다. SGF나 수순 목록을 사용하세요.`,
  illegalLeftOut: (moves: number): string => `규칙에 어긋난 수와 그 뒤의 수 ${moves}개를 변화도에서 뺐습니다.`,
  excessLeftOut: (moves: number, most: number): string =>
    `한 대국에는 ${most}수까지만 담기므로 ${moves}수를 변화도에서 뺐습니다.`,
  declaredWin: {
    resign: (color: string): string => `기보에 따르면 ${color}의 기권승입니다.`,
    timeout: (color: string): string => `기보에 따르면 ${color}의 시간승입니다.`,
    forfeit: (color: string): string => `기보에 따르면 ${color}의 몰수승입니다.`,
    unstated: (color: string): string => `기보에 따르면 ${color}의 승리입니다.`,
  },
  declaredDraw: '기보에 따르면 무승부입니다.',
  namesOmitted: (colors: string): string => `파일에 ${colors}의 이름이 없습니다.`,
  setupFive: '기보에 배치된 돌에 이미 오목이 있습니다.',
  answerKey: '빈 판에서 시작한 대국이 아니라 문제의 정답으로 보입니다. 대국이 맞다면 수순 앞에 “Moves:”를 붙이세요.',
  tooMuchToRead: '이 기보는 읽는 데 시간이나 메모리가 너무 많이 듭니다. 더 작은 파일로 나누세요.',
  busyReading: '다른 큰 파일을 읽고 있습니다. 1분 뒤에 다시 시도하세요.',
  unreadText: (text: string): string =>
    `"${text}" 부분을 읽을 수 없습니다. 돌이 들어 있을 수 있어 대국이 잘못 읽힐 수 있습니다. 표준 SGF로 다시 저장하거나 수순을 보내세요.`,
  cannotHoldSetup: (format: string): string =>
    `이 대국은 배치된 돌에서 시작하는데, ${format}에는 담을 수 없습니다. SGF나 수순 목록을 쓰세요.`,
  ruleAssumed: (rule: string): string => `기보에 규칙이 없어 ${rule} 규칙으로 보았습니다.`,
  notesLeftOut: (count: number): string => `공간이 모자라 ${count}개 국면의 해설과 표시를 뺐습니다.`,
  passedOver: (text: string): string => `"${text}" 부분은 읽을 수 없어 건너뛰었습니다. 빠진 돌이 없는지 확인하세요.`,
  onlySgfNotes: '해설과 표시는 SGF에만 저장됩니다.',
  onlySgfSetup: '여기서는 배치된 돌도 착수로 셉니다. SGF는 둘을 구별합니다.',
  noResultIn: (format: string): string => `승부가 판 위에서 나지 않아 ${format}에는 결과를 담을 수 없습니다.`,
  copyTerms: '중괄호 줄도 수순과 함께 복사하세요. 수순만으로는 규칙, 판 크기, 결과가 남지 않습니다.',
  setPosition: (color: string): string => `배치된 국면입니다. ${color} 차례입니다.`,
  notes: (count: number): string => `해설이나 표시가 있는 국면: ${count}`,

  ...names.colors,
  ...names.rules,
  overline: '장목',
  'double-four': '사사',
  'double-three': '삼삼',
  psq: 'psq 파일',
  gomocalc: 'Gomocalc 링크',

  standardInput: '표준 입력',
  noSuchFile: '그런 파일이나 폴더가 없습니다.',
  isFolder: '파일이 아니라 폴더입니다.',
  noPermission: '접근 권한이 없습니다.',
  gameOfFile: (file: string, game: number): string => `${file}, 제${game}국`,
  summary: (rule: string, size: number, moves: number): string => `${rule}, ${size}x${size}, ${moves}수`,
  player: (color: string, name: string): string => `${color}: ${name}`,
  moves: (moves: string): string => `수순: ${moves}`,
  variations: (count: number): string => `변화도: ${count}수`,
  winsByFive: (color: string, from: string, to: string): string => `${from}부터 ${to}까지 이어 ${color}의 승리입니다.`,
  winsByBar: (color: string, point: string, kind: string): string =>
    `${point} 자리가 ${kind} 금수여서 ${color}의 승리입니다.`,
  drawByFullBoard: '판이 가득 차서 무승부입니다.',
  drawByPasses: '양쪽 모두 패스하여 무승부입니다.',
  toMove: (color: string): string => `${color} 차례입니다.`,
  barredPoint: (point: string, kind: string): string => `${point} 자리는 ${kind} 금수입니다.`,
  imageWritten: (file: string): string => `이미지를 저장했습니다: ${file}`,
};
