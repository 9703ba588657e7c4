export const buttons = {
  accept: '수락',
  decline: '거절',
  cancel: '취소',
  back: '뒤로',
  undo: '무르기',
  draw: '무승부',
  resign: '기권',
  confirmResign: '기권하기',
  keepPlaying: '계속 두기',
  hint: '힌트',
  rematch: '재대국',
  refresh: '새로고침',
  resume: '이어 두기',
  replace: '새로 시작',
  concede: '승복',
  computerInstead: '컴퓨터와 두기',
  previous: '이전',
  next: '다음',
  play: (point: string): string => `${point} 착수`,
  pad: '패드',
  columns: '열',
  postMine: '그래도 신청하기',
  nextGame: '다음 판',
  more: '더 보기',
  playAll: '모두 두기',
};

export const challenge = {
  toPerson: (challenger: string, opponent: string): string =>
    `${challenger} 님이 ${opponent} 님에게 오목 대국을 신청했습니다!`,
  toAnyone: (challenger: string): string => `${challenger} 님이 오목 대국 상대를 찾습니다!`,
  rematch: (challenger: string, opponent: string): string =>
    `${challenger} 님이 ${opponent} 님에게 재대국을 신청했습니다!`,
  seatsDrawn: '먼저 둘 사람은 무작위로 정합니다.',
  opens: (who: string): string => `${who} 님이 흑으로 먼저 둡니다.`,
  takerOpens: '수락한 사람이 흑으로 먼저 둡니다.',
  dunce:
    '🧢 **벌칙 대국.** 진 사람은 60초 안에 유쾌한 승복의 한마디를 입력해야 하며, 그러지 않으면 하루 동안 봇 메시지에서 바보 모자를 씁니다. 수락하면 이에 동의한 것으로 봅니다.',
  noReminders:
    '여기서는 봇이 먼저 메시지를 보낼 수 없어 알림이 가지 않으며, 시간패도 누군가 여기서 봇을 다시 사용할 때에야 발표될 수 있습니다.',
  lapses: (when: string): string => `이 신청은 ${when}에 만료됩니다.`,
  accepted: (accepter: string, challenger: string): string =>
    `${accepter} 님이 ${challenger} 님의 대국 신청을 수락했습니다.`,
  declined: (decliner: string, challenger: string): string =>
    `${decliner} 님이 ${challenger} 님의 대국 신청을 거절했습니다.`,
  cancelled: (challenger: string): string => `${challenger} 님이 대국 신청을 취소했습니다.`,
  lapsed: (challenger: string): string => `${challenger} 님의 대국 신청이 응답 없이 만료되었습니다.`,
  waiting: (who: string, terms: string): string =>
    `${who} 님이 이미 같은 조건(${terms})으로 상대를 기다리고 있습니다. 그 신청을 수락할까요?`,
  versusComputer: (who: string, computer: string): string => `${who} 님이 ${computer} 상대로 둡니다.`,
  noThread: '여기서는 스레드를 만들 수 없어 이곳에서 대국합니다.',
  holdsBlack: (who: string): string => `${who} 님이 흑입니다.`,
  takerHoldsBlack: '수락한 사람이 흑입니다.',
  startsHere: (color: string): string => `이 국면에서 시작합니다. ${color} 차례입니다.`,
};

export const board = {
  game: (id: string): string => `대국 ${id}`,
  opening: (name: string): string => `${name} 오프닝`,
  rated: '레이팅 대국',
  penalty: '벌칙 대국',
  move: (number: number): string => `${number}수째`,
  lastMove: (move: string): string => `마지막 수: **${move}**`,
  moves: (list: string): string => `수순: ${list}`,
  offered: (points: string): string => `제시된 후보: ${points}`,
  deadline: (when: string): string => `${when} 시간 종료`,
  thinking: '컴퓨터가 생각 중입니다…',
  howToMove: (example: string): string => `열을 누른 뒤 둘 자리를 누르세요. \`/move ${example}\`처럼 입력해도 됩니다.`,
  howToAnswer: (example: string): string => `버튼을 누르거나 \`/move ${example}\`처럼 입력하세요.`,
  noAttachments: '판을 이미지로 보려면 여기서 봇에 **파일 첨부** 권한을 주세요.',
  altText: (size: number, stones: number, last: string | null): string =>
    `돌 ${stones}개가 놓인 ${size}줄 오목판입니다.${last ? ` 마지막 수는 ${last}입니다.` : ''}`,
  altLine: (from: string, to: string): string => `승리한 줄은 ${from}부터 ${to}까지입니다.`,
  elsewhere: (channel: string): string => `이 대국은 ${channel}에서 진행됩니다.`,
  cursor: (point: string): string => `선택한 자리는 **${point}**입니다. 화살표로 옮기거나 그대로 착수하세요.`,
  resignQuestion: (id: string): string => `${id} 대국을 기권할까요?`,
  reminder: (who: string, id: string, when: string, link: string): string =>
    `⏰ ${who} 님, ${id} 대국에서 둘 차례입니다. 제한 시간이 ${when}에 끝납니다. ${link}`,
  turnOf: (who: string): string => `${who} 차례`,
  setPosition: (moves: number): string => `${moves}수까지 지정된 국면에서 시작`,
  howToPad: (example: string): string =>
    `둘 자리를 누르거나 \`/move ${example}\`처럼 입력하세요. 화살표로 패드를 옮깁니다.`,
};

export const result = {
  five: (winner: string, from: string, to: string): string =>
    `${winner} 승리! ${from}부터 ${to}까지 오목을 완성했습니다.`,
  resignation: (winner: string, loser: string): string => `${loser}의 기권으로 ${winner}의 승리입니다.`,
  time: (winner: string, loser: string): string => `${loser}의 시간 초과로 ${winner}의 시간승입니다.`,
  absence: (winner: string, loser: string): string => `${loser}의 불참으로 ${winner}의 승리입니다.`,
  'full-board': '판이 가득 차서 무승부입니다.',
  passes: '양쪽 모두 패스하여 무승부입니다.',
  agreement: '합의에 따라 무승부입니다.',
  aborted: '대국이 승패 없이 중단되었습니다.',
  expired: '대국이 승패 없이 만료되었습니다.',
  unplayedTime: (who: string): string => `${who} 님이 첫 수를 두기 전에 시간이 다 되었습니다.`,
  unplayedLeft: (who: string): string => `${who} 님이 첫 수를 두기 전에 나갔습니다.`,
  idle: '7일 동안 착수가 없었습니다.',
  forfeit: (winner: string): string => `${winner} 님의 부전승입니다. 상대가 대회에서 빠졌습니다.`,
  'double-forfeit': '주최자의 판정으로 양쪽 모두 몰수패입니다. 아무도 점수를 얻지 못합니다.',
  deadline: '이 대국이 끝나기 전에 리그 기한이 지났습니다. 승패는 없습니다.',
};

export const offers = {
  undo: (asker: string, other: string, moves: string): string =>
    `${other} 님, ${asker} 님이 무르기를 요청했습니다. 무를 수: ${moves}`,
  draw: (asker: string, other: string): string => `${other} 님, ${asker} 님이 무승부를 제안했습니다.`,
  lapses: (id: string): string => `대국 ${id}. 이 제안은 다음 수가 놓이면 만료됩니다.`,
  sent: '제안을 보냈습니다.',
  accepted: {
    undo: (who: string): string => `${who} 님이 무르기에 동의했습니다.`,
    draw: (who: string): string => `${who} 님이 무승부 제안을 수락했습니다.`,
  },
  declined: {
    undo: (who: string): string => `${who} 님이 무르기를 거절했습니다.`,
    draw: (who: string): string => `${who} 님이 제안을 거절했습니다. 대국을 계속합니다.`,
  },
};

export const penalty = {
  owed: (loser: string): string =>
    `${loser} 님, 이번 판은 벌칙 대국이었습니다. 다음에 봇을 사용한 때부터 60초 안에 깨끗이 승복하지 않으면 하루 동안 바보 모자를 씁니다.`,
  started: (id: string, when: string): string =>
    `벌칙 대국 ${id}에서 졌습니다. 깨끗이 승복하지 않으면 ${when}에 바보 모자를 씁니다.`,
  title: '깨끗이 승복하기',
  label: '승복의 한마디 (채널에 공개됩니다)',
  example: '잘 배웠습니다! 그 수는 생각도 못 했네요.',
  conceded: (loser: string, words: string): string => `${loser} 님이 승복하여 바보 모자를 면했습니다: ${words}`,
};

export const computer = {
  existing: (id: string): string =>
    `이 채널에서 이미 컴퓨터와 ${id} 대국을 두고 있습니다. 이어서 둘까요, 아니면 버리고 새로 시작할까요? 새로 시작해도 패배로 기록되지 않습니다.`,
  hint: (move: string, why: string): string => `💡 **${move}**: ${why}`,
  why: {
    five: '오목을 완성해 이기는 수입니다.',
    'block-five': '컴퓨터가 그 자리에서 오목을 노리고 있습니다.',
    'forced-win': '연속 공격으로 반드시 이기는 수순의 첫 수입니다.',
    'stop-threat': '컴퓨터가 결정적인 공격을 준비하고 있으며, 찾아낸 수 중 최선의 방어입니다.',
    build: '컴퓨터를 견제하면서 내 모양을 키우는 수입니다.',
    opening: '오프닝의 이 단계에서 무난한 선택입니다.',
  },
};

export const games = {
  which: '어느 대국인가요?',
  awaitingYou: '내 차례',
  awaiting: (who: string): string => `${who} 차례`,
  versus: (first: string, second: string): string => `${first} 대 ${second}`,
  wonBy: (who: string): string => `${who} 승`,
  drawn: '무승부',
  noResult: '승패 없음',
  running: '진행 중',
  others: '이 채널의 다른 대국',
  finished: '종료',
  none: '아직 대국이 없습니다. `/challenge` 또는 `/computer` 명령어로 시작하세요.',
  page: (number: number): string => `${number}페이지`,
  preview: (point: string, row: number, column: number): string => `${point} (${row}행 ${column}열)`,
  perMove: (span: string): string => `한 수당 ${span}`,
  increment: (base: string, increment: string): string => `각자 ${base}, 한 수당 ${increment} 추가`,
  challenges: '응답을 기다리는 신청',
  anyone: '누구나',
  awaitingAnswer: '내 응답 대기 중',
  timePerMove: (span: string): string => `${span}/수`,
};

export const settings = {
  title: '내 설정',
  language: (value: string): string => `언어: ${value}`,
  automatic: 'Discord와 동일',
  theme: (value: string): string => `내 차례일 때의 판 테마: ${value}`,
  confirm: (value: string): string => `누른 수를 착수 전에 확인: ${value}`,
  reminders: (value: string): string => `차례 멘션과 알림: ${value}`,
  challenges: (value: string): string => `다른 사람의 대국 신청: ${value}`,
  defaults: (terms: string): string => `이 서버의 새 대국 기본값: ${terms}`,
  threadsOn: '새 대국마다 전용 스레드를 만듭니다. 만들 수 없는 곳에서는 채널에서 진행합니다.',
  threadsOff: '새 대국은 신청한 채널에서 진행합니다.',
  threadsForbidden:
    '이 채널에서는 스레드를 만들 수 없습니다. 봇에 **공개 스레드 만들기**와 **스레드에서 메시지 보내기** 권한을 주세요.',
  picker: (value: string): string => `착수 버튼: ${value}`,
  threats: (value: string): string => `컴퓨터 대국에서 위협 표시: ${value}`,
  howTo: '아래에서 바꾸거나 `/settings` 명령어에 해당 옵션을 지정하세요.',
  switches: { confirm: '확인', reminders: '알림', challenges: '대국 신청', threats: '위협 표시' },
};

export const opening = {
  chose: (who: string, choice: string): string => `${who} 님의 선택: ${choice}.`,
  named: (count: number): string => `5수 후보는 ${count}개입니다. 흑이 제시하고 백이 하나를 남깁니다.`,
  thenMoves: (color: 'black' | 'white'): string => `색을 고른 뒤에는 ${color === 'black' ? '흑' : '백'}이 둡니다.`,
  thenPlaces: (color: 'black' | 'white', where: string): string =>
    `색을 고른 뒤에는 ${color === 'black' ? '흑' : '백'}이 ${where}에 둡니다.`,
  otherWays: {
    'add-two': '돌 2개를 추가하면 색 선택권이 처음 놓은 쪽으로 넘어갑니다.',
    'offer-ten': '후보 10개를 제시하면 흑을 유지하고, 백이 그중 하나를 남깁니다.',
  },
  thenNames: '백은 4수째를 두면서 흑이 제시할 5수의 개수도 정합니다.',
  thenChooses: (who: string, other?: 'add-two' | 'offer-ten'): string =>
    `그다음 ${who} 님이 색을 고릅니다${other ? { 'add-two': '(돌 2개 추가도 가능)', 'offer-ten': '(5수 후보 10개 제시도 가능)' }[other] : ''}.`,
  thenYouChoose: (other?: 'add-two' | 'offer-ten'): string =>
    `그다음 내가 색을 고릅니다${other ? { 'add-two': '(돌 2개 추가도 가능)', 'offer-ten': '(5수 후보 10개 제시도 가능)' }[other] : ''}.`,
  task: {
    place: (color: 'black' | 'white', where: string): string =>
      `${where}에 ${color === 'black' ? '흑' : '백'}돌을 놓으세요`,
    choose: '선택하세요',
    count: '흑이 5수 후보를 몇 개 제시할까요?',
    offer: (next: number, total: number): string => `5수 후보를 제시하세요 (${next}/${total})`,
    keep: '흑의 5수 후보 중 하나를 남기세요',
  },
};

export const passing = {
  question: '패스할까요?',
  mayDraw: '상대도 패스하면 무승부가 됩니다.',
  draws: '상대가 방금 패스했으므로 무승부가 됩니다.',
  confirm: '패스하기',
  passed: (who: string): string => `${who} 님이 패스했습니다.`,
};

export const resigning = {
  loses: '이 대국은 패배가 됩니다.',
  aborts: '아직 두지 않았으므로 이 대국은 승패 없이 끝납니다.',
  goesOn: '매치는 계속됩니다.',
  won: (who: string): string => `매치도 끝나고 ${who} 님이 이깁니다.`,
  drawn: '매치도 무승부로 끝납니다.',
  stopped: '매치도 승자 없이 끝납니다.',
};

export const threats = {
  four: (color: string, stones: string): string => `${color}의 사: ${stones}`,
  three: (color: string, stones: string): string => `${color}의 열린 삼: ${stones}`,
};

export const series = {
  length: (games: number): string => `${games}판 매치`,
  game: (number: number, games: number): string => `${games}판 중 ${number}번째 판`,
  score: (score: string): string => `점수: ${score}`,
  won: (who: string): string => `${who} 님이 매치에서 이겼습니다!`,
  drawn: '매치는 무승부입니다.',
  stopped: '매치는 여기서 끝납니다.',
  pause: (when: string): string => `다음 판은 ${when} 또는 두 사람이 모두 누르면 시작합니다.`,
  ready: (who: string): string => `${who} 님은 준비되었습니다.`,
  lastGame: (how: string): string => `지난 판: ${how}`,
  byFive: (winner: string): string => `${winner} 님이 오목을 완성했습니다.`,
  earlier: (score: string): string => `이전 매치: ${score}`,
};

export const briefs = {
  rules: {
    freestyle: '5개 이상을 나란히 놓으면 이깁니다.',
    standard: '정확히 5개여야 이기며 6개 이상은 승리가 아닙니다.',
    renju: '오목이면 이기지만 흑의 삼삼, 사사, 장목은 금수입니다.',
    caro: '정확히 5개면 이기지만 양끝이 막히면 무효입니다.',
    omok: '정확히 5개면 이기며 삼삼은 양쪽 모두 금수입니다.',
  },
  openings: {
    pro: '흑은 첫 돌을 천원에, 둘째 돌을 중앙 5×5 밖에 둡니다.',
    'long-pro': '흑은 첫 돌을 천원에, 둘째 돌을 중앙 7×7 밖에 둡니다.',
    swap: '한 사람이 돌 3개를 놓고 상대가 색을 고릅니다.',
    swap2: '한 사람이 돌 3개를 놓고, 상대는 색을 고르거나 2개를 더 놓고 선택을 넘깁니다.',
    'soosyrv-8': '3수와 4수 뒤에 색을 바꿀 수 있고, 흑이 5수 후보를 최대 8개 제시하면 백이 하나를 남깁니다.',
    'taraguchi-10':
      '5수까지 매 수 뒤에 색을 바꿀 수 있습니다. 또는 흑이 5수 후보 10개를 제시하고 백이 하나를 남깁니다.',
  },
  line: (name: string, brief: string): string => `${name}: ${brief}`,
};
