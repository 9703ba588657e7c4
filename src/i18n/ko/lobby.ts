export const lobby = {
  about: '여기서 시작: 사람이나 컴퓨터와 두기, 배우기, 문제 풀기',
  menu: '오목 대국 신청',
  buttons: {
    play: '시작',
    someone: '사람과 두기',
    computer: '컴퓨터와 두기',
    learn: '배우기',
    puzzle: '문제',
    pingMe: '알림 받기',
    pingsOn: '알림: 켜짐',
    stopPings: '알림 끄기',
  },
  welcome:
    '**오목을 둘 수 있습니다.** 먼저 다섯 개를 한 줄로 놓으면 이깁니다. 시작을 눌러 사람이나 컴퓨터와 두거나, 어느 채널에서든 `/play` 명령을 쓰세요.',
  heading: '**오목.** 다섯 개를 한 줄로 놓으면 이깁니다.',
  waiting: (where: string): string =>
    `**${where}에서 상대를 기다리는 중입니다.** 누군가 수락하면 멘션으로 알려 드립니다. 그동안 컴퓨터와 두거나 문제를 풀어도 신청은 유지됩니다.`,
  challenges: '상대를 기다리는 사람:',
  yourColor: (color: string): string => `내 돌: ${color}`,
  more: (count: number): string => `외 ${count}건.`,
  gone: '그 신청은 이미 끝났습니다.',
  found: (who: string, where: string): string => `**${who} 님과 대국합니다.** 판은 ${where}에 있습니다.`,
  foundInThread: (who: string, where: string): string =>
    `**${who} 님과 대국합니다.** 대국은 스레드에서 진행되며, 링크는 여기에 있습니다: ${where}`,
  staysOpen: '신청은 그대로 유지되며, 누군가 수락하면 멘션으로 알려 드립니다.',
  pingsOn: (minutes: number, most: number): string =>
    `이 채널에서 누군가 상대를 찾으면 멘션합니다(${minutes}분에 최대 한 번). 한 번 누르면 꺼지고, ${most}번 연속 반응이 없으면 저절로 끝납니다.`,
  pingsOff: '이 채널의 대국 신청은 더 이상 알리지 않습니다. `/play` 명령으로 다시 켤 수 있습니다.',
  pinged: (people: string): string => `알림을 신청한 분: ${people}`,
  taken: (who: string): string => `${who} 님, 대국 신청이 수락되었습니다.`,
};
