export const ratings = {
  changes: (both: string): string => `레이팅: ${both}`,
  repeated: '두 사람이 최근 30일 동안 자주 대국했으므로 이번 대국은 적게 반영됩니다.',
  provisional: '? 표시는 최근 대국 수가 적은 임시 레이팅입니다.',
  statsOf: (who: string): string => `${who} 님의 전적`,
  noGames: '여기서 끝난 대국이 아직 없습니다.',
  record: (wins: number, draws: number, losses: number): string => `${wins}승 ${draws}무 ${losses}패`,
  againstPeople: (record: string): string => `사람 상대: ${record}`,
  againstComputer: (record: string): string => `컴퓨터 상대: ${record}`,
  headToHead: (who: string, record: string): string => `${who} 님과의 상대 전적: ${record}`,
  ratingIn: (rule: string, rating: string): string => `${rule} 레이팅: **${rating}**`,
  ratedGames: (count: number): string => `레이팅 대국 ${count}판`,
  charted: (rule: string): string => `그래프는 대국별 ${rule} 레이팅 변화입니다.`,
  chartAlt: (rule: string, from: number, to: number): string =>
    `${from}에서 ${to}까지의 대국별 ${rule} 레이팅 변화 그래프입니다.`,
  leaderboard: (rule: string): string => `${rule} 랭킹`,
  nobodyRated: '이 룰의 레이팅이 있는 사람이 아직 없습니다. `/challenge rated:True` 명령어로 레이팅 대국을 해 보세요.',
};

export const rulings = {
  win: (winner: string): string => `주최자 판정으로 ${winner}의 승리입니다.`,
  draw: '주최자 판정으로 무승부입니다.',
  annulled: '서버 관리자가 이 대국을 무효로 처리했습니다. 승패는 없습니다.',
  voided: (id: string): string => `${id} 대국을 무효로 처리했습니다. 레이팅, 전적, 순위에 더 이상 반영되지 않습니다.`,
};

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

export const privacy = {
  policy: `## 개인정보 보호
**저장하는 정보.** Discord ID와 함께 대국(수순, 시각, 서버·채널·메시지의 ID), 레이팅, 대회 참가 내역, 묘수풀이 결과, 설정, 직접 만든 대회의 이름을 저장하며, 가져온 기보도 잠시 보관합니다. 사용자명이나 아바타는 저장하지 않고, 채팅도 읽을 수 없습니다.
**이용 목적.** 대국, 레이팅, 대회, 묘수풀이 운영에만 씁니다. 판매하거나 제3자에게 제공하지 않습니다.
**볼 수 있는 사람.** 진행 중인 대국은 해당 채널에서, 끝난 대국과 레이팅, 전적은 해당 서버나 DM에서 볼 수 있습니다. 이 봇의 운영자는 데이터베이스를 읽을 수 있습니다.
**보관 기간.** 직접 삭제할 때까지입니다. 서버의 데이터는 봇이 그 서버에서 제거되고 30일 뒤에 삭제됩니다.
**선택권.** \`/privacy export\` 명령어로 사본을 받고, \`/privacy delete\` 명령어로 삭제할 수 있습니다. 삭제해도 상대의 대국은 남으며 내 이름은 ‘익명’으로 표시됩니다. 잘못된 결과는 서버 관리자가 \`/setup void\` 명령어로 무효 처리할 수 있습니다.`,
  exported: '회원님에 대해 저장된 데이터는 이것이 전부입니다.',
  question: `**모든 서버와 DM에서 내 데이터를 전부 삭제할까요?** 삭제하면 되돌릴 수 없습니다.
- 진행 중인 대국과 대회는 기권 처리되고, 대국 신청은 취소됩니다.
- 레이팅, 설정, 묘수풀이 결과, 가져온 기보, 컴퓨터와의 대국이 삭제됩니다.
- 상대의 대국은 남으며 내 이름은 ‘익명’으로 표시됩니다.
- Discord에 이미 올라간 메시지는 그대로 남습니다.
사본을 남기려면 먼저 \`/privacy export\` 명령어를 사용하세요.`,
  confirm: '내 데이터 삭제',
  keep: '유지',
  deleted: '데이터를 삭제했습니다. 다시 대국하면 처음부터 새로 시작합니다.',
  kept: '아무것도 삭제하지 않았습니다.',
};
