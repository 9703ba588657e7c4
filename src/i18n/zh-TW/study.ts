import { analysis } from './analysis.js';

export const study = {
  tooFast: {
    imports: (most: number, when: string): string => `每分鐘最多匯入 ${most} 次。${when}可以再試。`,
    exports: (most: number, when: string): string => `每分鐘最多匯出 ${most} 次。${when}可以再試。`,
    reviews: (most: number, when: string): string => `每分鐘最多覆盤 ${most} 次。${when}可以再試。`,
    reviewPages: (most: number, when: string): string => `每分鐘最多查看 ${most} 頁覆盤。${when}可以再試。`,
    boards: (most: number, when: string): string => `每分鐘最多開啟 ${most} 個研究棋盤，請${when}再試。`,
    boardMoves: (most: number, when: string): string => `每分鐘最多在研究棋盤上操作 ${most} 次，請${when}再試。`,
    engine: (most: number, when: string): string => `每分鐘最多詢問引擎 ${most} 次，請${when}再試。`,
    shares: (most: number, when: string): string => `每分鐘最多分享 ${most} 次，請${when}再試。`,
  },

  replay: {
    open: '重播',
    first: '開頭',
    back: '上一手',
    forward: '下一手',
    last: '結尾',
    jump: '跳至',
    review: '覆盤',
    export: '匯出',
    imported: '匯入的對局',
    start: (total: number): string => `空棋盤。這盤棋共 ${total} 手。`,
    atMove: (number: number, total: number, color: string, move: string): string =>
      `第 ${number} 手（共 ${total} 手）：${color} ${move}`,
    jumpTitle: '跳至某一手',
    jumpLabel: (total: number): string => `手數（0 到 ${total}）或座標`,
    noSuchMove: (total: number): string => `這盤棋沒有這一手。請輸入 0 到 ${total} 的數字，或下過的點，例如 H8。`,
  },

  imports: {
    choose: (count: number): string => `這份棋譜裡有 ${count} 盤棋，請選一盤。`,
    placeholder: '選擇對局',
    game: (number: number): string => `第 ${number} 盤`,
    length: (count: number): string => `${count} 手`,
    others: '其他對局',
    skipped: (count: number): string =>
      count === 1 ? '有 1 盤無法讀取。' : `有 ${count} 盤無法讀取，以下是其中的第一盤。`,
    cut: (most: number): string => `只讀取了前 ${most} 盤。要看其餘的對局，請分割檔案。`,
    kept: (count: number, latest: number): string =>
      `匯入的棋譜只有你能開啟，會保存 ${count} 天，而且只保留最近的 ${latest} 份。`,
  },

  analysis,

  share: {
    button: '分享',
    by: (who: string): string => `由 ${who} 分享`,
  },

  export: {
    formats: { moves: '手順', sgf: 'SGF', psq: 'psq', png: '圖片（PNG）', gif: '動畫（GIF）' },
    gomocalc: (link: string): string => `可以到 Gomocalc 分析（請先在那裡設定規則和棋盤大小）： ${link}`,
    noVariations: '只有 SGF 能保存變化。',
    altAnimation: (count: number): string => `對局動畫，共 ${count} 手。`,
  },

  ownGame: (game: string): string => `那是你自己的對局 ${game}。`,

  review: {
    title: '覆盤',
    progress: (done: number, total: number): string => `覆盤中：已分析 ${done}/${total} 個盤面。`,
    legend: '黑色區域越高，代表引擎判斷黑方的形勢越好。紅色標示最大的失誤，橘黃色標示錯過的勝機。',
    altChart: (count: number): string => `全局 ${count} 手的形勢圖。`,
    mistake: (number: number, color: string, move: string): string =>
      `**第 ${number} 手是嚴重失誤。** ${color}下了 ${move}。`,
    allowedWin: (length: number): string => `這讓對方有了 ${length} 步必勝。`,
    lostByForce: (number: number, color: string, move: string, length: number): string =>
      `**第 ${number} 手是敗著。** ${color}下了 ${move}，讓對方有了 ${length} 步必勝。`,
    lostAtOnce: (number: number, color: string, move: string): string =>
      `**第 ${number} 手是敗著。** ${color}下了 ${move}，沒有擋住對方連五。`,
    lostByBar: (number: number, color: string, move: string): string =>
      `**第 ${number} 手是敗著。** ${color}下了 ${move}，這是禁手。`,
    lostByEstimate: (number: number, color: string, move: string): string =>
      `依引擎判斷，**第 ${number} 手是敗著。** ${color}下了 ${move}，之後就沒能挽回局勢。`,
    better: (move: string): string => `引擎建議下 ${move}。`,
    missed: (number: number, color: string, move: string, length: number, first: string): string =>
      `**第 ${number} 手錯過了勝機。** ${color}下了 ${move}，但從 ${first} 開始原本有 ${length} 步必勝。`,
    unplayed: (color: string, length: number, first: string): string =>
      `**在最後的盤面**，${color}從 ${first} 開始有 ${length} 步必勝。`,
    noLosingMove: '引擎沒有找到哪一手是決定性的敗著。',
    noMissedWin: '沒有發現錯過的勝機。',
    more: (count: number): string => `下方選單裡還有 ${count} 處。`,
    line: (line: string): string => `標上數字的棋子，是對方最頑強防守下的勝法：${line}。`,
    played: (move: string): string => `紅色是實戰著手 ${move}。`,
    preferred: (move: string): string => `藍色是引擎建議的 ${move}。`,
    placeholder: '在棋盤上查看關鍵盤面',
    mistakeLabel: (number: number): string => `第 ${number} 手：嚴重失誤`,
    lostLabel: (number: number): string => `第 ${number} 手：敗著`,
    missedLabel: (number: number): string => `第 ${number} 手：錯過勝機`,
    unplayedLabel: '最後盤面：有必勝',
    summary: '總覽',
  },

  puzzle: {
    difficulties: { starter: '入門', easy: '簡單', medium: '中等', hard: '困難' },
    kinds: { attack: '進攻', defence: '防守' },
    daily: (date: string): string => `每日一題（${date}）`,
    numbered: (number: number): string => `第 ${number} 題`,
    task: (length: number): string => `黑先，${length} 步勝。`,
    how: '每一步都必須是先手：衝四，或下出能變成擋不住的四的活三。最後連五的那一步也算在步數內。',
    right: (move: string, reply: string, left: number): string =>
      `${move} 正確。白方應 ${reply}。請在 ${left} 步內獲勝。`,
    goOn: (left: number): string => `輪到黑方。請在 ${left} 步內獲勝。`,
    undecided: (move: string): string =>
      `我算不清 ${move} 能不能贏，所以沒有落子，也不算答錯。可以再試一次，或換一手。`,
    howToStart: '橫、直或斜向連成五子就獲勝。兩端都空著的活四是擋不住的。',
    faster: (move: string): string => `${move} 也能贏，但還有更快的勝法。這一手不扣分。`,
    defence: {
      task: (length: number): string => `白方有 ${length} 步勝的威脅。黑先，請守住。`,
      how: '先找出白方下一步想下哪裡。只要讓白方無法追勝，都算正確。',
      delays: (move: string, reply: string): string =>
        `${move} 只是拖延：白方擋在 ${reply} 之後，威脅還在。這一手不扣分。`,
      solved: (move: string): string => `**解開了！** ${move} 守住了白方的攻勢。`,
      solution: (points: string): string => `能守住白方的點：${points}。`,
    },
    wrong: {
      loses: (move: string, reply: string): string => `${move} 會輸：白方應 ${reply} 之後必勝。`,
      held: (move: string, reply: string): string => `${move} 不成立：白方應 ${reply} 之後，剩下的步數內無法追勝。`,
      quiet: (move: string, reply: string): string => `${move} 不是先手，白方不必應，可以脫先下 ${reply}。`,
    },
    solved: (move: string): string => `**解開了！** ${move} 連成五子。`,
    solution: (line: string): string => `正解（白方採最頑強的防守）：${line}。`,
    noSolution: '我暫時算不出正解，請稍後再試。',
    streak: (count: number, best: number): string => `你已連續解題 ${count} 天，最佳紀錄是 ${best} 天。`,
    today: {
      solved: (when: string): string => `你已經解開今天的題目。下一題將在 ${when}推出。`,
      revealed: (when: string): string => `你已經看過今天的正解，這題不列入連續天數。下一題將在 ${when}推出。`,
      open: (when: string): string => `不看正解就解開今天的題目，可以累積連續天數。下一題將在 ${when}推出。`,
    },
    rating: (rating: string): string => `你的解題等級分是 ${rating}。`,
    uncounted: '我沒有之前幾步的紀錄，所以這次不計成績。從頭再解一遍即可計入。',
    solve: '解題',
    privately: '各自私下解題，別人看不到。',
    solvers: (count: number): string => `已有 ${count} 人解出。`,
    postedIn: (channel: string): string =>
      `每日一題將發到 ${channel}：現在一次，之後每天 UTC 0 點一次。不帶頻道使用 \`/setup puzzle\` 即可停止。`,
    cannotPost: (channel: string): string =>
      `但我還不能在 ${channel} 發言。請在那裡給我「檢視頻道」和「傳送訊息」權限。`,
    notPosted: '這個伺服器不會發布每日一題。在 `/setup puzzle` 指定 `channel` 即可開啟。',
    tryAgain: '再試一次',
    startOver: '從頭開始',
    showSolution: '看正解',
    todays: '每日一題',
    another: '再來一題',
  },
};
