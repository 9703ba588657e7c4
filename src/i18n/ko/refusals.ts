export const refusals = {
  'no-such-game': '여기에는 그 ID의 대국이 없습니다. 내 대국은 `/games` 명령어로 확인하세요.',
  'no-game': '이 채널에서 두고 있는 대국이 없습니다. `/challenge` 또는 `/computer` 명령어로 시작하세요.',
  'no-game-here':
    '이 채널에서 두고 있는 대국이 없습니다. 다른 곳의 대국은 `/games` 목록의 링크로 찾아가거나 `game` 옵션으로 여기서 지정할 수 있습니다.',
  'nothing-to-watch': '이 채널에 진행 중인 대국이 없습니다. `/challenge` 또는 `/computer` 명령어로 시작하세요.',
  'player-not-playing': '그 사람은 이 채널에서 두고 있는 대국이 없습니다.',
  'not-a-player': '이 대국의 대국자가 아닙니다. `/challenge` 명령어로 직접 대국을 시작하세요.',
  'not-started': '신청이 수락되지 않아 시작되지 않은 대국입니다.',
  stale: '대국이 더 진행되어 이 판은 최신이 아닙니다. 최신 판을 쓰거나 `/board` 명령어로 여기에 불러오세요.',
  'too-late': '늦었습니다. 시간이 다 되어 대국이 끝났습니다.',
  'unknown-button': '유효하지 않은 버튼입니다. `/board` 명령어로 현재 대국을 확인하세요.',
  'unknown-command': '오래된 명령어입니다. Discord를 새로고침해 최신 명령어를 불러오세요.',
  'self-challenge':
    '자신에게는 신청할 수 없습니다. 다른 사람을 지목하거나, `opponent` 옵션을 비워 공개 신청을 하거나, `/computer` 명령어를 사용하세요.',
  'bot-challenge': '다른 봇에는 신청할 수 없습니다. 사람을 지목하거나 `/computer` 명령어로 이 봇과 두세요.',
  'not-taking-challenges':
    '그 사람은 대국 신청을 꺼 두었습니다. 공개 신청은 수락할 수 있으니 `opponent` 옵션을 비워 두세요.',
  'challenge-taken': '이미 수락된 신청입니다.',
  'challenge-closed': '거절되거나 취소되거나 만료되어 이미 끝난 신청입니다.',
  'own-challenge': '본인이 한 신청입니다. 응답을 기다리거나 ‘취소’를 누르세요.',
  'not-challenged': '다른 사람에게 보낸 신청입니다. `/challenge` 명령어로 직접 대국을 시작하세요.',
  'not-challenger': '신청한 사람만 취소할 수 있습니다.',
  'not-your-challenge': '신청한 사람만 쓸 수 있는 버튼입니다. 컴퓨터와 두려면 `/computer` 명령어를 사용하세요.',
  'rated-color': '레이팅 대국의 선후는 무작위로 정합니다. `color` 옵션을 비워 두세요.',
  'rated-computer': '컴퓨터와의 대국은 레이팅에 반영되지 않습니다. `rated` 옵션을 비워 두세요.',
  'needs-server': '봇을 추가한 서버에서만 쓸 수 있습니다.',
  'needs-manager': '‘서버 관리하기’ 권한이 필요합니다.',
  'no-rematch': '재대국할 수 없는 대국입니다. `/challenge` 명령어로 새 대국을 시작하세요.',
  'rematch-open': '이미 재대국을 신청했습니다. 응답을 기다리는 중입니다.',
  'nothing-to-undo': '무를 착수가 없습니다.',
  'no-takebacks': '레이팅 대국과 대회 대국에서는 무를 수 없습니다.',
  'computer-plays-on': '컴퓨터는 무승부에 동의하지 않습니다. 계속 두거나 `/undo` 또는 `/resign` 명령어를 사용하세요.',
  'offer-open': '응답을 기다리는 제안이 이미 있습니다. 그 제안은 다음 수가 놓이면 만료됩니다.',
  'offer-gone': '이미 응답했거나 다음 수가 놓여 만료된 제안입니다.',
  'own-offer': '본인이 한 제안입니다. 상대만 응답할 수 있습니다.',
  'offer-repeated': '방금 거절된 제안입니다. 다음 수가 놓인 뒤에 다시 제안할 수 있습니다.',
  'no-hints': '힌트는 컴퓨터와의 대국에서만 쓸 수 있습니다.',
  'no-penalty': '이 대국에서는 승복할 일이 없습니다.',
  'conceded-late': '늦었습니다. 60초가 지났습니다. 바보 모자는 하루 뒤에 저절로 벗겨집니다.',
  'empty-concession': '승복하려면 한마디를 적어야 합니다. ‘승복’을 눌러 다시 입력하세요.',
  'bad-clock':
    '제한 시간을 읽을 수 없습니다. `10+5`처럼 각자의 시간(분)과 한 수당 추가 시간(초)을 입력하거나, `30s/move` 또는 `3d/move`처럼 한 수당 시간을 입력하세요.',
  'clock-range': '제한 시간은 `10+5` 또는 `3d/move`처럼 10초에서 14일 사이여야 합니다.',
  'not-in-this-chat': '그 사람은 이 대화에 없어 신청을 볼 수 없습니다. 함께 있는 서버 채널이나 DM에서 신청하세요.',
  'nobody-here':
    '이 대화에는 신청을 볼 사람이 없습니다. 서버 채널이나 친구와의 DM에서 신청하거나 여기서 `/computer` 명령어를 사용하세요.',
  'rematch-running': '재대국이 이미 진행 중입니다. `/board` 명령어로 확인하세요.',
  'computer-clock': '컴퓨터와의 대국에는 제한 시간이 없습니다. `clock` 옵션을 비워 두세요.',
  'computer-games': '컴퓨터와는 한 판씩 두며 ‘재대국’을 누르면 점수가 이어집니다. `games` 옵션을 비워 두세요.',
  'rated-from': '지정한 국면에서 시작하는 대국은 레이팅에 반영되지 않습니다. `rated` 또는 `from` 옵션을 비워 두세요.',
  'from-opening': '지정한 국면이 오프닝을 대신합니다. `opening` 또는 `from` 옵션을 비워 두세요.',
  'from-decided': '그 국면은 이미 대국이 끝난 상태입니다. 마지막 몇 수를 빼거나 대국 ID 뒤에 수 번호를 붙이세요.',
  'from-running': '아직 진행 중인 대국의 국면입니다. 그 대국이 끝난 뒤에 사용하세요.',
  'from-size': '그 국면은 판 크기가 다릅니다. `size` 옵션을 비워 두세요.',
  'no-next-game': '시작을 기다리는 판이 없습니다. 이미 시작했거나 매치가 끝났습니다.',
  'between-games': '그 판은 끝났고 다음 판은 아직 시작하지 않았습니다. 아무것도 하지 않았습니다.',
};

export const limits = {
  'too-many-kept': (most: number): string =>
    `보관한 판이 한도인 ${most}개입니다. 하나를 정리하려면 그 판을 열고 ‘보관’을 눌러 이름을 비우세요.`,
  'text-too-long': (most: number): string => `한도인 ${most}자를 넘습니다.`,
  'too-many-running': (most: number): string =>
    `진행 중인 대국이 한도인 ${most}판입니다. 먼저 하나를 끝내세요. 목록은 \`/games\` 명령어로 볼 수 있습니다.`,
  'too-many-challenges': (most: number): string =>
    `대기 중인 신청이 한도인 ${most}개입니다. 하나를 취소하거나 응답을 기다리세요.`,
  'challenge-repeated': (most: number): string =>
    `그 사람에게 10분 동안 ${most}번 신청하여 한도에 도달했습니다. 나중에 다시 시도하세요.`,
  'offers-spent': (most: number): string => `이 대국에서 그 제안을 ${most}번 했지만 수락되지 않아 한도에 도달했습니다.`,
  'from-too-far': (most: number): string =>
    `그 대국은 ${most}수에서 끝났습니다. 1~${most} 사이의 수 번호를 입력하세요.`,
};

export const trouble = {
  notYourTurn: (who: string): string => `아직 둘 차례가 아닙니다. 지금은 ${who} 차례입니다.`,
  ambiguousClock: (each: string, perMove: string): string =>
    `제한 시간이 두 가지로 해석됩니다. 각자의 시간(분)이라면 \`${each}\`, 한 수당 시간이라면 \`${perMove}\`처럼 입력하세요.`,
  unconfirmed:
    '지금은 처리 결과를 확인할 수 없습니다. 착수였다면 결과가 확인되는 대로 판을 다시 그립니다. 그 밖의 경우에는 잠시 후 다시 시도하세요.',
  hidden:
    '여기서 **외부 앱 사용** 권한이 없어 본인에게만 표시되었습니다. 관리자에게 권한 허용이나 봇 추가를 요청하거나 DM에서 대국하세요.',
  failed: '봇에 문제가 생겼습니다. 대국에는 영향이 없습니다. 잠시 후 다시 시도하세요.',
};
