export const lessons = {
  command: { about: '在棋盤上透過小課程學下五子棋', lesson: '哪一課（預設：從上次停下的地方繼續）' },
  texts: {
    five: {
      title: '五連',
      text: '雙方輪流在交叉點上下一子。橫、直、斜任一方向先連成五子的一方獲勝。',
    },
    four: {
      title: '擋衝四',
      text: '衝四（死四）再下一子就連五。除非你自己能連五，否則必須馬上擋住。',
    },
    'open-four': {
      title: '活四',
      text: '活四的兩端都能連五。對方只能擋一端，所以活四必勝。',
    },
    'open-three': {
      title: '活三',
      text: '活三是再下一子就能成活四的三連。用活三進攻，對方的活三則要馬上擋住。',
    },
    'broken-three': {
      title: '跳三',
      text: '跳三中間空一格，補上就是活四。可以擋在中間，也可以擋在任何一端。',
    },
    'four-three': {
      title: '四三',
      text: '一子可以同時形成衝四和活三。對方必須擋衝四，活三接著變成活四。',
    },
    'double-three': {
      title: '三三',
      text: '一子可以同時形成兩個活三。對方只能擋一個，另一個就變成活四。',
    },
    'double-four': {
      title: '四四',
      text: '一子可以同時形成兩個四。對方只能擋一個，另一個就能連五。',
    },
    'run-of-fours': {
      title: '連續衝四',
      text: '每次衝四對方都必須擋，先手一直在你。連續衝四，直到一子形成兩個威脅。',
    },
    'counter-four': {
      title: '用衝四防守',
      text: '擋一手不夠時，就找既能擋、又能衝四的點。對方必須應，你就多出一手。',
    },
    renju: {
      title: '連珠的禁手',
      text: '連珠規則下，黑方不能下三三、四四和長連。黑方靠四三獲勝，白方則可以衝四抓禁手。',
    },
    swap2: {
      title: '為什麼要 Swap2',
      text: '不加限制時，黑方先手必勝。Swap2 由一方擺開局、另一方可以選顏色，所以擺得不公平只會害到自己。',
    },
  },
  youAre: { black: '你持黑。', white: '你持白。' },
  tasks: {
    five: '連成五子。',
    'open-four': '做一個活四。',
    'double-four': '做一個四四。',
    block: '別讓對方連五。',
    'open-three': '做一個活三。',
    'broken-three': '做一個跳三。',
    defend: '擋住進攻。',
    win: '連續進攻獲勝。',
    take: '對方擺了最後兩子，下一手輪到白方。請選擇顏色。',
  },
  next: '下一題',
  again: '再試一次',
  play: '跟電腦下一局',
  pick: '選一課',
  right: (move: string): string => `${move} 正確。`,
  reply: (move: string): string => `對方應在 ${move}。`,
  wins: '數字是獲勝的次序。',
  barredBlock: (move: string): string => `唯一能擋的 ${move} 是黑方的禁手。`,
  loses: '數字是對方獲勝的次序。',
  tooSlow: (move: string): string => `${move} 擋不住進攻。`,
  held: (move: string): string => `對方應在 ${move} 後，你的進攻就斷了。`,
  quiet: (move: string): string => `${move} 沒有威脅，對方有時間防守。`,
  otherShape: '這不是本題要做的棋形。',
  noShape: (move: string): string => `${move} 沒有形成這個棋形。`,
  undecided: (move: string): string => `我算不清 ${move} 是否成立，請找更簡明的下法。`,
  tookWinner: '對：黑方必勝，次序見數字。所以開局要擺得平衡。',
  tookLoser: '白方必敗，次序見數字。選擇權在你，應該選佔優勢的一方。',
  finished: '這一課結束了。',
  end: (count: number, total: number): string => `你已完成 ${total} 課中的 ${count} 課。下一局試試看吧！`,
};
