import { analysis } from './analysis.js';

export const study = {
  tooFast: {
    imports: (most: number, when: string): string => `가져오기는 1분에 ${most}번까지입니다. ${when}에 다시 시도하세요.`,
    exports: (most: number, when: string): string => `내보내기는 1분에 ${most}번까지입니다. ${when}에 다시 시도하세요.`,
    reviews: (most: number, when: string): string => `복기는 1분에 ${most}번까지입니다. ${when}에 다시 시도하세요.`,
    reviewPages: (most: number, when: string): string =>
      `복기 페이지는 1분에 ${most}번까지 볼 수 있습니다. ${when}에 다시 시도하세요.`,
    boards: (most: number, when: string): string =>
      `연구판은 1분에 ${most}번까지 열 수 있습니다. ${when} 다시 시도하세요.`,
    boardMoves: (most: number, when: string): string =>
      `연구판 조작은 1분에 ${most}번까지 가능합니다. ${when} 다시 시도하세요.`,
    engine: (most: number, when: string): string =>
      `엔진에는 1분에 ${most}번까지 물을 수 있습니다. ${when} 다시 시도하세요.`,
    shares: (most: number, when: string): string => `공유는 1분에 ${most}번까지 가능합니다. ${when} 다시 시도하세요.`,
  },

  replay: {
    open: '다시 보기',
    first: '처음',
    back: '이전 수',
    forward: '다음 수',
    last: '끝',
    jump: '이동',
    review: '복기',
    export: '내보내기',
    imported: '가져온 대국',
    start: (total: number): string => `빈 판입니다. 이 대국은 총 ${total}수입니다.`,
    atMove: (number: number, total: number, color: string, move: string): string =>
      `총 ${total}수 중 ${number}수째: ${color} ${move}`,
    jumpTitle: '원하는 수로 이동',
    jumpLabel: (total: number): string => `수순 번호(0~${total}) 또는 좌표`,
    noSuchMove: (total: number): string =>
      `이 대국에 없는 수입니다. 0부터 ${total}까지의 숫자나, H8처럼 실제로 둔 자리를 입력하세요.`,
  },

  imports: {
    choose: (count: number): string => `이 기보에는 대국이 ${count}판 들어 있습니다. 하나를 고르세요.`,
    placeholder: '대국 선택',
    game: (number: number): string => `제${number}국`,
    length: (count: number): string => `${count}수`,
    others: '다른 대국',
    skipped: (count: number): string =>
      count === 1
        ? '대국 1판을 읽지 못했습니다.'
        : `대국 ${count}판을 읽지 못했습니다. 그중 첫 번째는 다음과 같습니다.`,
    cut: (most: number): string => `처음 ${most}판만 읽었습니다. 나머지를 보려면 파일을 나누세요.`,
    kept: (count: number, latest: number): string =>
      `가져온 기보는 본인만 열 수 있습니다. 최근 ${latest}개까지 ${count}일 동안 보관됩니다.`,
  },

  analysis,

  share: {
    button: '공유',
    by: (who: string): string => `${who} 님이 공유`,
  },

  export: {
    formats: { moves: '수순 목록', sgf: 'SGF', psq: 'psq', png: '이미지 (PNG)', gif: '애니메이션 (GIF)' },
    gomocalc: (link: string): string => `Gomocalc에서 룰과 판 크기를 설정한 뒤 분석해 보세요: ${link}`,
    noVariations: '변화도는 SGF에만 저장됩니다.',
    altAnimation: (count: number): string => `총 ${count}수의 대국 애니메이션입니다.`,
  },

  ownGame: (game: string): string => `해당 대국은 본인의 대국 ${game}입니다.`,

  review: {
    title: '복기',
    progress: (done: number, total: number): string =>
      `대국을 복기하고 있습니다. 국면 ${total}개 중 ${done}개를 마쳤습니다.`,
    legend: '엔진 평가에서 흑이 유리할수록 흑의 영역이 위로 커집니다. 빨간색은 가장 큰 실수, 주황색은 놓친 승리입니다.',
    altChart: (count: number): string => `${count}수 동안의 형세 그래프입니다.`,
    mistake: (number: number, color: string, move: string): string =>
      `**${number}수는 큰 실수입니다.** ${color}의 착수는 ${move}입니다.`,
    allowedWin: (length: number): string => `이 때문에 상대에게 공격 ${length}수 만에 이기는 필승 수순이 생겼습니다.`,
    lostByForce: (number: number, color: string, move: string, length: number): string =>
      `**${number}수가 패착입니다.** ${color}의 ${move} 때문에 상대에게 공격 ${length}수 만에 이기는 필승 수순이 생겼습니다.`,
    lostAtOnce: (number: number, color: string, move: string): string =>
      `**${number}수가 패착입니다.** ${color}의 수는 ${move}인데, 상대의 오목을 막지 못했습니다.`,
    lostByBar: (number: number, color: string, move: string): string =>
      `**${number}수가 패착입니다.** ${color}의 ${move} 착수는 금수입니다.`,
    lostByEstimate: (number: number, color: string, move: string): string =>
      `엔진 평가로는 **${number}수가 패착입니다.** ${color}의 ${move} 이후 형세가 회복되지 않았습니다.`,
    better: (move: string): string => `엔진의 추천 수는 ${move}입니다.`,
    missed: (number: number, color: string, move: string, length: number, first: string): string =>
      `**${number}수에서 승리를 놓쳤습니다.** ${color}의 수는 ${move}인데, ${first}부터 공격 ${length}수 만에 이기는 필승 수순이 있었습니다.`,
    unplayed: (color: string, length: number, first: string): string =>
      `**마지막 국면에서** ${color}에게 ${first}부터 공격 ${length}수 만에 이기는 필승 수순이 있습니다.`,
    noLosingMove: '엔진이 패착이라 할 만한 한 수를 찾지 못했습니다.',
    noMissedWin: '놓친 승리는 발견되지 않았습니다.',
    more: (count: number): string => `아래 메뉴에 ${count}개가 더 있습니다.`,
    line: (line: string): string => `번호가 붙은 돌은 가장 오래 버티는 방어에 대한 승리 수순입니다: ${line}`,
    played: (move: string): string => `빨간색은 실전의 수(${move})입니다.`,
    preferred: (move: string): string => `파란색은 엔진의 추천 수(${move})입니다.`,
    placeholder: '판에서 볼 장면 선택',
    mistakeLabel: (number: number): string => `${number}수: 큰 실수`,
    lostLabel: (number: number): string => `${number}수: 패착`,
    missedLabel: (number: number): string => `${number}수: 놓친 승리`,
    unplayedLabel: '마지막 국면: 필승 수순 있음',
    summary: '요약',
  },

  puzzle: {
    difficulties: { starter: '입문', easy: '쉬움', medium: '보통', hard: '어려움' },
    kinds: { attack: '공격', defence: '수비' },
    daily: (date: string): string => `오늘의 묘수풀이 (${date})`,
    numbered: (number: number): string => `묘수풀이 ${number}번`,
    task: (length: number): string => `흑 차례입니다. 흑의 ${length}수 안에 이기세요.`,
    how: '매 수 공격해야 합니다. 사를 만들거나, 막을 수 없는 사가 될 삼을 만드세요. 오목을 완성하는 수도 한 수로 셉니다.',
    right: (move: string, reply: string, left: number): string =>
      `${move}, 정답입니다. 백의 응수는 ${reply}입니다. 이제 ${left}수 안에 이기세요.`,
    goOn: (left: number): string => `흑 차례입니다. 이제 ${left}수 안에 이기세요.`,
    undecided: (move: string): string =>
      `${move} 착수로 이길 수 있는지 판단하지 못해 돌을 놓지 않았으며, 오답으로도 치지 않습니다. 다시 시도하거나 다른 수를 두세요.`,
    howToStart: '가로, 세로, 대각선으로 다섯 개를 이으면 이깁니다. 양끝이 열린 사는 막을 수 없습니다.',
    faster: (move: string): string => `${move}에 두어도 이기지만 더 빠른 승리가 있습니다. 감점은 없습니다.`,
    defence: {
      task: (length: number): string => `백이 ${length}수 만에 이기려 합니다. 흑 차례입니다. 막으세요.`,
      how: '백의 다음 노림수를 찾으세요. 백의 필승 수순을 없애는 수는 모두 정답입니다.',
      delays: (move: string, reply: string): string =>
        `${move}에 두면 시간만 벌 뿐입니다. 백이 ${reply}에 막으면 위협은 그대로입니다. 감점은 없습니다.`,
      solved: (move: string): string => `**정답!** ${move}에 두어 백의 승리를 막았습니다.`,
      solution: (points: string): string => `백의 승리를 막는 수: ${points}`,
    },
    wrong: {
      loses: (move: string, reply: string): string => `${move}에 두면 집니다. 백의 응수 ${reply} 이후 백의 필승입니다.`,
      held: (move: string, reply: string): string =>
        `${move}에 두면 막힙니다. 백의 응수 ${reply} 이후에는 남은 수 안에 이기는 연속 공격이 없습니다.`,
      quiet: (move: string, reply: string): string =>
        `${move}에 두면 백이 꼭 받아야 할 위협이 없어, 백에게 ${reply}의 여유가 생깁니다.`,
    },
    solved: (move: string): string => `**정답!** ${move}에 두어 오목을 완성했습니다.`,
    solution: (line: string): string => `가장 오래 버티는 방어에 대한 정답 수순: ${line}`,
    noSolution: '지금은 정답 수순을 구하지 못했습니다. 잠시 후 다시 시도하세요.',
    streak: (count: number, best: number): string => `연속 기록은 ${count}일, 최고 기록은 ${best}일입니다.`,
    today: {
      solved: (when: string): string => `오늘의 문제를 풀었습니다. 다음 문제는 ${when}에 나옵니다.`,
      revealed: (when: string): string =>
        `오늘의 정답을 보았으므로 연속 기록에 포함되지 않습니다. 다음 문제는 ${when}에 나옵니다.`,
      open: (when: string): string =>
        `정답을 보지 않고 오늘의 문제를 풀면 연속 기록이 늘어납니다. 다음 문제는 ${when}에 나옵니다.`,
    },
    rating: (rating: string): string => `묘수풀이 레이팅은 ${rating}입니다.`,
    uncounted: '앞선 수의 기록이 없어 이번 풀이는 반영되지 않습니다. 처음부터 다시 풀면 반영됩니다.',
    solve: '풀기',
    privately: '풀이는 다른 사람에게 보이지 않습니다.',
    solvers: (count: number): string => `정답자: ${count}명`,
    postedIn: (channel: string): string =>
      `오늘의 문제를 ${channel}에 올립니다. 이후에는 매일 UTC 0시에 올립니다. 채널 없이 \`/setup puzzle\` 명령어를 쓰면 중지됩니다.`,
    cannotPost: (channel: string): string =>
      `하지만 아직 ${channel}에 글을 올릴 수 없습니다. 그 채널에서 ‘채널 보기’와 ‘메시지 보내기’ 권한을 주세요.`,
    notPosted:
      '이 서버에는 오늘의 문제를 올리지 않습니다. 올리려면 `/setup puzzle` 명령어에 `channel` 옵션을 지정하세요.',
    tryAgain: '다시 시도',
    startOver: '처음부터',
    showSolution: '정답 보기',
    todays: '오늘의 문제',
    another: '다른 문제',
  },
};
