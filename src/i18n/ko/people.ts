export const ratings = {
  changes: (both: string): string => `레이팅: ${both}`,
  earlyDraw: '돌 10개 전에 합의한 무승부는 레이팅에 반영되지 않습니다.',
  repeated: '두 사람이 최근 30일 동안 자주 대국했으므로 이번 대국은 적게 반영됩니다.',
  provisional: '? 표시는 최근 대국 수가 적은 임시 레이팅입니다.',
  startsAt: (who: string, rule: string, rating: number): string =>
    `${who} 님의 ${rule} 시작 레이팅은 **${rating}**입니다. 대회 시드에 쓰이고, 레이팅 대국에 따라 바뀝니다.`,
  startsAsNew: (who: string, rule: string): string =>
    `${who} 님은 ${rule} 시작 레이팅이 없으며, 다른 새 플레이어와 똑같이 시작합니다.`,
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
  mostWins: '다승 순위',
  byRating: '레이팅',
  countedAll: '사람끼리 둔 친선 대국과 레이팅 대국을 모두 셉니다.',
  countedLatest: (count: number): string => `사람끼리 둔 최근 ${count}판의 친선 대국과 레이팅 대국을 모두 셉니다.`,
  nobodyRated: '이 룰의 레이팅이 있는 사람이 아직 없습니다. `/challenge rated:True` 명령어로 레이팅 대국을 해 보세요.',
};

export const rulings = {
  win: (winner: string): string => `주최자 판정으로 ${winner}의 승리입니다.`,
  draw: '주최자 판정으로 무승부입니다.',
  annulled: '서버 관리자가 이 대국을 무효로 처리했습니다. 승패는 없습니다.',
  mending: (id: string): string =>
    `${id} 대국을 무효로 처리했습니다. 이후 대국의 레이팅은 다시 계산 중이며 자동으로 완료됩니다.`,
  voided: (id: string): string => `${id} 대국을 무효로 처리했습니다. 레이팅, 전적, 순위에 더 이상 반영되지 않습니다.`,
};

export const serverLanguage = {
  set: (language: string): string =>
    `이 서버의 새 대국과 대회 등 모두에게 보이는 메시지의 언어: ${language}. 본인에게만 보이는 답장은 각자의 언어로 표시됩니다.`,
  automatic:
    '모두에게 보이는 메시지는 커뮤니티 서버에서는 서버의 언어로, 그 밖에는 대국이나 대회를 시작한 사람의 언어로 표시됩니다.',
};

export const privacy = {
  policy: `## 개인정보 보호
**저장하는 정보.** Discord ID와 함께 대국(수순, 시각, 서버·채널·메시지의 ID), 레이팅, 대회 참가 내역, 묘수풀이 결과, 레슨 진도, 부재 기간, 설정, 직접 만든 대회의 이름을 저장하며, 가져온 기보도 잠시 보관합니다. 사용자명이나 아바타는 저장하지 않고, 채팅도 읽을 수 없습니다. 그 밖에 ‘맞수’ 컴퓨터 상대 단계, 직접 연 분석판, 분석판에 쓴 코멘트, 라이브 판 링크, 봇이 부여한 우승자 역할도 저장합니다. 알림 받기를 켜면 해당 채널, 마지막 알림, 반응하지 않은 횟수도 저장합니다. 진행 중인 대국에서 놓아 본 수와 예약도 저장하며, 다른 사람에게는 보여 주지 않습니다.
**이용 목적.** 대국, 레이팅, 대회, 묘수풀이 운영에만 씁니다. 판매하거나 제3자에게 제공하지 않습니다.
**볼 수 있는 사람.** 진행 중인 대국은 해당 채널에서, 끝난 대국과 레이팅, 전적은 해당 서버나 DM에서 볼 수 있습니다. 이 봇의 운영자는 데이터베이스를 읽을 수 있습니다.
**보관 기간.** 직접 삭제할 때까지입니다. 서버의 데이터는 봇이 그 서버에서 제거되고 30일 뒤에 삭제됩니다. 보관하지 않은 분석판은 마지막 변경 30일 뒤에, 링크는 하루 뒤에 삭제됩니다. 삭제된 데이터는 운영자의 백업에 보통 일주일 동안 남습니다. 대회에서 제외된 경우, 데이터를 삭제해 다시 참가할 수 없도록 ID의 단방향 해시가 그 대회가 끝날 때까지 남습니다.
**선택권.** \`/privacy export\` 명령어로 사본을 받고, \`/privacy delete\` 명령어로 삭제할 수 있습니다. 삭제해도 상대의 대국은 남으며 내 이름은 ‘익명’으로 표시됩니다. 잘못된 결과는 서버 관리자가 \`/setup void\` 명령어로 무효 처리할 수 있습니다.`,
  exported: '회원님에 대해 저장된 데이터는 이것이 전부입니다.',
  question: `**모든 서버와 DM에서 내 데이터를 전부 삭제할까요?** 삭제하면 되돌릴 수 없습니다.
- 진행 중인 대국과 대회는 기권 처리되고, 대국 신청은 취소됩니다.
- 레이팅, 설정, 묘수풀이 결과, 레슨 진도, 가져온 기보, 컴퓨터와의 대국이 삭제됩니다.
- 분석판(보관한 판 포함), 코멘트, 라이브 판 링크도 삭제됩니다. 대국의 공유 분석판은 상대에게 남습니다.
- 상대의 대국은 남으며 내 이름은 ‘익명’으로 표시됩니다.
- Discord에 이미 올라간 메시지는 그대로 남습니다.
사본을 남기려면 먼저 \`/privacy export\` 명령어를 사용하세요.`,
  confirm: '내 데이터 삭제',
  keep: '유지',
  deleting: '데이터를 삭제하는 중입니다. 자동으로 완료되므로 더 하실 일은 없습니다.',
  deleted: '데이터를 삭제했습니다. 다시 대국하면 처음부터 새로 시작합니다.',
  kept: '아무것도 삭제하지 않았습니다.',
};
