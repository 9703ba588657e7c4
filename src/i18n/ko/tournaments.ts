export const tournaments = {
  numbered: (id: string): string => `대회 ${id}`,
  which: '어느 대회인가요?',
  formats: { swiss: '스위스 리그', 'round-robin': '풀리그' },
  stages: { 'sign-up': '참가 접수 중', running: '진행 중', finished: '종료', cancelled: '취소됨' },
  phases: { running: '대회가 진행 중입니다.', finished: '대회가 끝났습니다.', cancelled: '대회가 취소되었습니다.' },
  statuses: { withdrawn: '기권', removed: '제외됨' },
  verdicts: { win: '승', loss: '패', draw: '무승부', 'double-forfeit': '양쪽 몰수패' },
  buttons: { join: '참가', leave: '나가기', start: '시작', standings: '순위표' },
  rounds: (count: number): string => `총 ${count}라운드`,
  organisedBy: (who: string): string => `${who} 님이 주최합니다.`,
  aboutMinutes: (count: number): string => `약 ${count}분 걸릴 예정입니다.`,
  aboutHours: (count: number): string => `약 ${count}시간 걸릴 예정입니다.`,
  aboutDays: (count: number): string => `약 ${count}일 걸릴 예정입니다.`,
  players: (count: number, list: string): string => `참가자(${count}명): ${list}`,
  andMore: (list: string, more: number): string => `${list} 외 ${more}명`,
  nobodyYet: '참가자가 없습니다.',
  signUp: (least: number): string => `출전하려면 ‘참가’를 누르세요. ${least}명이 모이면 주최자가 시작할 수 있습니다.`,
  lateEntry: '대회가 진행 중입니다. 지금 참가하면 다음 라운드부터 대국할 수 있습니다.',
  showUp: '차례가 온 뒤 3분 안에 첫 수를 두지 않으면 패합니다. 두 번 연속 불참하면 기권 처리됩니다.',
  noThreads: '여기서는 스레드를 만들 수 없어 모든 대국을 이 채널에서 진행합니다.',
  joined: '참가했습니다. 첫 대국이 시작되면 멘션으로 알려 드립니다.',
  joinedLate: '참가했습니다. 다음 라운드부터 출전하며, 대국이 시작되면 멘션으로 알려 드립니다.',
  left: '대회 참가를 취소했습니다.',
  withdrew:
    '대회에서 기권했으며 더 이상 대진이 배정되지 않습니다. 진행 중인 대국이 있다면 끝까지 두거나 `/resign` 명령어로 기권하세요.',
  started: (who: string): string => `${who} 님이 대회를 시작했습니다.`,
  cancelled: (who: string): string => `${who} 님이 대회를 취소했습니다.`,
  removed: (who: string, player: string): string => `${who} 님이 ${player} 님을 대회에서 제외했습니다.`,
  absent: (player: string): string =>
    `${player} 님이 두 판 연속 불참하여 기권 처리되었습니다. 남은 라운드가 있으면 \`/tournament join\` 명령어로 복귀할 수 있습니다.`,
  resultSet: {
    win: (who: string, round: number, player: string, opponent: string): string =>
      `${who} 님이 ${round}라운드 결과를 입력했습니다: ${player} 님이 ${opponent} 님에게 승리.`,
    loss: (who: string, round: number, player: string, opponent: string): string =>
      `${who} 님이 ${round}라운드 결과를 입력했습니다: ${player} 님이 ${opponent} 님에게 패배.`,
    draw: (who: string, round: number, player: string, opponent: string): string =>
      `${who} 님이 ${round}라운드 결과를 입력했습니다: ${player} 님과 ${opponent} 님 무승부.`,
    'double-forfeit': (who: string, round: number, player: string, opponent: string): string =>
      `${who} 님이 ${round}라운드 결과를 입력했습니다: ${player} 님과 ${opponent} 님 모두 몰수패.`,
  },
  roundBegun: (round: number, rounds: number): string =>
    `**${round}/${rounds}라운드가 시작되었습니다.** 이름이 앞에 있는 사람이 먼저 둡니다.`,
  roundContinued: (round: number): string => `${round}라운드(계속):`,
  byes: {
    swiss: (player: string): string => `${player} 님은 부전승으로 1점을 얻습니다.`,
    'round-robin': (player: string): string => `${player} 님은 이번 라운드를 쉽니다.`,
  },
  forfeit: (winner: string, leaver: string): string => `${leaver} 님이 빠져 ${winner} 님이 승점을 얻습니다.`,
  underWay: (round: number, rounds: number): string => `${round}/${rounds}라운드 중간 순위:`,
  nextRound: (round: number, rounds: number, when: string): string =>
    `${round}/${rounds}라운드가 ${when}에 시작됩니다. 현재 순위:`,
  winner: (who: string): string => `${who} 님이 우승했습니다!`,
  winners: (list: string): string => `${list} 님이 공동 우승했습니다!`,
  noWinner: '대회가 우승자 없이 끝났습니다.',
  legends: {
    swiss: '승점(괄호 안은 동점 처리용 부흐홀츠 점수)',
    'round-robin': '승점(괄호 안은 동점 처리용 소네본-베르거 점수)',
  },
};

export const commands = {
  tournament: {
    about: '대회를 열거나 대회에 참가합니다',
    create: '이 채널에서 대회 참가 접수를 시작합니다',
    join: '대회에 참가합니다',
    leave: '대회에서 나갑니다',
    start: '1라운드를 시작합니다 (주최자 또는 관리자)',
    standings: '순위표를 보여 줍니다',
    remove: '참가자를 영구히 제외합니다 (주최자 또는 관리자)',
    result: '대국 결과를 입력합니다. 진행 중인 대국은 종료됩니다 (주최자 또는 관리자)',
    cancel: '대회를 취소하고 진행 중인 대국을 중단합니다 (주최자 또는 관리자)',
    which: '대회가 여러 개일 때 고를 대회',
    name: '대회 이름',
    format: '스위스 리그는 승점이 같은 사람끼리, 풀리그는 모두와 대국합니다 (기본값: 스위스 리그)',
    rounds: '스위스 리그의 라운드 수 (기본값: 참가 인원에 맞춤)',
    clock: '예: 5+3 (각자 제한 시간(분) + 한 수당 추가 시간(초)) 또는 1d/move (기본값: 10+5)',
    rated: '대회의 대국을 이 서버의 레이팅에 반영합니다',
    removed: '제외할 사람',
    judged: '두 대국자 중 한 명',
    verdict: '그 대국자 기준의 결과',
    round: '해당 라운드 (기본값: 그 대국자의 최근 대국)',
  },
};

export const refusals = {
  'no-tournament': '이 서버에는 아직 대회가 없습니다. `/tournament create` 명령어로 대회를 여세요.',
  'no-such-tournament': '이 서버에는 그 ID나 이름의 대회가 없습니다. 추천 목록에서 고르세요.',
  'tournament-over': '이미 끝난 대회입니다. `/tournament create` 명령어로 새 대회를 여세요.',
  'tournament-full': '정원 128명이 모두 찬 대회입니다.',
  'already-entered': '이미 이 대회에 참가했습니다.',
  'not-entered': '이 대회에 참가하고 있지 않습니다.',
  'entry-closed': '풀리그는 시작한 뒤에는 참가할 수 없습니다.',
  'last-round': '마지막 라운드가 시작되어 더 이상 참가할 수 없습니다.',
  'was-removed': '이 대회에서 제외되어 다시 참가할 수 없습니다.',
  'not-organiser': '대회 주최자나 서버 관리자만 할 수 있습니다.',
  'own-rated-game': '그러면 자신의 레이팅 대국이 끝납니다. 먼저 대국을 마치거나 서버 관리자에게 요청하세요.',
  'which-player': '`player` 옵션으로 참가자를 지정하세요.',
  'which-result': '`result` 옵션으로 그 참가자의 결과를 지정하세요.',
  'already-started': '이미 시작된 대회입니다.',
  'too-few-players': '대회를 시작하려면 참가자가 3명 이상이어야 합니다.',
  'player-not-entered': '그 사람은 이 대회에 참가하고 있지 않습니다.',
  'no-such-pairing': '그 참가자는 해당 라운드에 대국이 없습니다.',
  'round-robin-rounds': '풀리그는 모두와 대국하므로 라운드 수가 자동으로 정해집니다. `rounds` 옵션을 비워 두세요.',
  'cannot-announce':
    '이 채널에는 대진을 올릴 수 없습니다. 봇에 **채널 보기**와 **메시지 보내기** 권한을 주거나 다른 채널을 사용하세요.',
  'too-many-tournaments': '이 서버에서 주최 중인 대회가 한도인 5개입니다. 먼저 하나를 끝내거나 취소하세요.',
};
