export const turns = {
  open: '내 차례',
  next: '다음',
  skip: '건너뛰기',
  waiting: (count: number): string => `내 차례: ${count}판 대기 중`,
  none: '둘 차례인 대국이 더 없습니다.',
  onlySkipped: (count: number): string => `기다리는 다른 대국이 없습니다. 건너뛴 대국: ${count}판.`,
  dm: 'DM',
  untold: (where: string): string =>
    `⚠️ ${where}에는 봇이 메시지를 보낼 수 없어 상대에게 알림이 가지 않습니다. 직접 알려 주세요.`,
};

export const away = {
  about: '자리를 비우는 동안 긴 대국의 내 시계를 멈춥니다',
  days: '지금부터 며칠 동안인지. 0이면 복귀합니다',
  until: (who: string, when: string): string => `🌴 ${who} 님은 ${when}까지 부재중이며 시계가 멈춰 있습니다.`,
  invited: (who: string, when: string): string => `🌴 ${who} 님은 ${when}까지 부재중입니다.`,
  isAway: (when: string): string =>
    `🌴 **${when}까지 부재중입니다.** 한 수에 1시간 이상인 대국에서는 시계가 멈추고 알림도 가지 않습니다. 어느 대국에서든 한 수를 두거나 \`/away days:0\`을 쓰면 끝납니다.`,
  isHere: '부재중이 아닙니다. `/away`에 `days`를 지정하면 한 수에 1시간 이상인 대국에서 시계가 멈춥니다.',
  back: '**돌아오신 것을 환영합니다.** 시계가 다시 가며, 쓰지 않은 부재 기간은 돌려드렸습니다.',
  left: (span: string, most: string): string => `남은 부재 기간: ${span} (연간 ${most}).`,
  tooLong: '남은 부재 기간보다 길어서 아무것도 바뀌지 않았습니다.',
  stopped: (count: number): string => `시계가 멈춘 대국: ${count}판.`,
  tournament: (games: string): string => `⚠️ 대회 대국은 멈추지 않습니다: ${games}`,
  fast: (games: string): string => `⚠️ 제한 시간이 짧은 대국은 멈추지 않습니다: ${games}`,
  late: (games: string): string => `⚠️ 이미 시간이 끝난 대국: ${games}`,
};
