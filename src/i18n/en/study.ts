import { analysis } from './analysis.js';

const moves = (count: number): string => `${count} ${count === 1 ? 'move' : 'moves'}`;
const days = (count: number): string => `${count} ${count === 1 ? 'day' : 'days'}`;

export const study = {
  tooFast: {
    imports: (most: number, when: string): string => `The limit is ${most} imports a minute. Try again ${when}.`,
    exports: (most: number, when: string): string => `The limit is ${most} exports a minute. Try again ${when}.`,
    reviews: (most: number, when: string): string => `The limit is ${most} reviews a minute. Try again ${when}.`,
    reviewPages: (most: number, when: string): string =>
      `The limit is ${most} review pages a minute. Try again ${when}.`,
    boards: (most: number, when: string): string => `The limit is ${most} analysis boards a minute. Try again ${when}.`,
    boardMoves: (most: number, when: string): string =>
      `The limit is ${most} steps a minute on analysis boards. Try again ${when}.`,
    engine: (most: number, when: string): string =>
      `The limit is ${most} questions to the engine a minute. Try again ${when}.`,
    shares: (most: number, when: string): string => `The limit is ${most} shares a minute. Try again ${when}.`,
  },

  replay: {
    open: 'Replay',
    first: 'First',
    back: 'Back',
    forward: 'Forward',
    last: 'Last',
    jump: 'Jump',
    review: 'Review',
    export: 'Export',
    imported: 'Imported game',
    start: (total: number): string => `The empty board. The game has ${moves(total)}.`,
    atMove: (number: number, total: number, color: string, move: string): string =>
      `Move ${number} of ${total}: ${color}, ${move}`,
    jumpTitle: 'Jump to a move',
    jumpLabel: (total: number): string => `Move number (0 to ${total}), or a point`,
    noSuchMove: (total: number): string =>
      `That is not a move of this game. Type a number from 0 to ${total}, or a point that was played, such as H8.`,
  },

  imports: {
    choose: (count: number): string => `This record holds ${count} games. Choose one.`,
    placeholder: 'Choose a game',
    game: (number: number): string => `Game ${number}`,
    length: (count: number): string => moves(count),
    others: 'Other games',
    skipped: (count: number): string =>
      count === 1
        ? 'One game could not be read.'
        : `${count} games could not be read. The first failed for this reason:`,
    cut: (most: number): string => `Only the first ${most} games were read. Split the file to see the rest.`,
    kept: (count: number, latest: number): string =>
      `Only you can open an import. It is kept for ${days(count)}, while it is one of your latest ${latest}.`,
  },

  analysis,

  share: {
    button: 'Share',
    by: (who: string): string => `Shared by ${who}`,
  },

  export: {
    formats: { moves: 'Move list', sgf: 'SGF', psq: 'psq', png: 'Picture (PNG)', gif: 'Animation (GIF)' },
    gomocalc: (link: string): string => `Analyse it on Gomocalc, after setting the rule and size there: ${link}`,
    noVariations: 'Only SGF holds the variations.',
    altAnimation: (count: number): string => `An animation of the game, ${moves(count)} long.`,
  },

  ownGame: (game: string): string => `It is your own game ${game}.`,

  review: {
    title: 'Review',
    progress: (done: number, total: number): string => `Reviewing the game: ${done} of ${total} positions done.`,
    legend:
      "Black's share grows upward as Black stands better, in the engine's estimate. Red marks the worst mistake and amber a missed win.",
    altChart: (count: number): string => `A chart of who stood better, over ${moves(count)}.`,
    mistake: (number: number, color: string, move: string): string =>
      `**Move ${number} was a serious mistake.** ${color} played ${move}.`,
    allowedWin: (length: number): string => `That allowed a forced win in ${moves(length)}.`,
    lostByForce: (number: number, color: string, move: string, length: number): string =>
      `**Move ${number} lost the game.** ${color} played ${move}, which allowed a forced win in ${moves(length)}.`,
    lostAtOnce: (number: number, color: string, move: string): string =>
      `**Move ${number} lost the game.** ${color} played ${move}, which left a four unblocked.`,
    lostByBar: (number: number, color: string, move: string): string =>
      `**Move ${number} lost the game.** ${color} played ${move}, which is forbidden.`,
    lostByEstimate: (number: number, color: string, move: string): string =>
      `**Move ${number} lost the game**, in the engine's estimate. ${color} played ${move} and never recovered.`,
    better: (move: string): string => `The engine prefers ${move}.`,
    missed: (number: number, color: string, move: string, length: number, first: string): string =>
      `**Move ${number} missed a win.** ${color} played ${move}, but had a forced win in ${moves(length)}, starting at ${first}.`,
    unplayed: (color: string, length: number, first: string): string =>
      `**In the final position**, ${color} has a forced win in ${moves(length)}, starting at ${first}.`,
    noLosingMove: 'The engine found no single move that lost the game.',
    noMissedWin: 'No missed win was found.',
    more: (count: number): string => `There are ${count} more in the menu below.`,
    line: (line: string): string => `The numbered stones show the win against the longest defence: ${line}.`,
    played: (move: string): string => `Red marks ${move}, which was played.`,
    preferred: (move: string): string => `Blue marks ${move}, which the engine preferred.`,
    placeholder: 'See a moment on the board',
    mistakeLabel: (number: number): string => `Move ${number}: a serious mistake`,
    lostLabel: (number: number): string => `Move ${number}: the losing move`,
    missedLabel: (number: number): string => `Move ${number}: a missed win`,
    unplayedLabel: 'The final position: a win to play',
    summary: 'Summary',
  },

  puzzle: {
    difficulties: { starter: 'Starter', easy: 'Easy', medium: 'Medium', hard: 'Hard' },
    kinds: { attack: 'Attack', defence: 'Defence' },
    daily: (date: string): string => `Daily puzzle, ${date}`,
    numbered: (number: number): string => `Puzzle ${number}`,
    task: (length: number): string => `Black to play and win in ${moves(length)}.`,
    how: 'Every move must threaten: make a four, or a three that would become an unstoppable four. The move that makes five counts too.',
    right: (move: string, reply: string, left: number): string =>
      `${move} is right. White answers ${reply}. Now win in ${moves(left)}.`,
    goOn: (left: number): string => `Black to play. Now win in ${moves(left)}.`,
    undecided: (move: string): string =>
      `I could not work out whether ${move} wins, so it was not played and is not counted as wrong. Try it again, or another move.`,
    howToStart: 'Five in a row wins: across, down or diagonally. A four with both ends open cannot be stopped.',
    faster: (move: string): string => `${move} still wins, but there is a faster win. Trying it cost you nothing.`,
    defence: {
      task: (length: number): string => `White threatens to win in ${moves(length)}. Black to play and stop it.`,
      how: 'Find what White would play next. Any move that leaves White no forced win is right.',
      delays: (move: string, reply: string): string =>
        `${move} only puts it off: White blocks at ${reply}, and the threat is still there. Trying it cost you nothing.`,
      solved: (move: string): string => `**Solved!** ${move} stops White's win.`,
      solution: (points: string): string => `What stops White's win: ${points}.`,
    },
    wrong: {
      loses: (move: string, reply: string): string => `${move} loses: White answers ${reply} and wins by force.`,
      held: (move: string, reply: string): string =>
        `${move} does not work: White answers ${reply}, and no run of threats wins in the moves you have left.`,
      quiet: (move: string, reply: string): string =>
        `${move} makes no threat that White must answer, so White is free to play ${reply}.`,
    },
    solved: (move: string): string => `**Solved!** ${move} makes five in a row.`,
    solution: (line: string): string => `The solution, against the longest defence: ${line}.`,
    noSolution: 'I could not work out the solution just now. Try again in a moment.',
    streak: (count: number, best: number): string => `Your streak is ${days(count)}, and your best is ${days(best)}.`,
    today: {
      solved: (when: string): string => `You have solved today's puzzle. The next one comes ${when}.`,
      revealed: (when: string): string =>
        `You have seen today's solution, so it does not count for your streak. The next puzzle comes ${when}.`,
      open: (when: string): string =>
        `Solve today's puzzle without seeing the solution to add to your streak. The next one comes ${when}.`,
    },
    rating: (rating: string): string => `Your puzzle rating is ${rating}.`,
    uncounted: 'I have no record of the earlier moves, so this does not count. Start over to have it counted.',
    solve: 'Solve',
    privately: 'Each person solves it privately.',
    solvers: (count: number): string => `Solved by ${count} ${count === 1 ? 'person' : 'people'}.`,
    postedIn: (channel: string): string =>
      `The day's puzzle is posted in ${channel}, now and at each midnight UTC. \`/setup puzzle\` with no channel stops it.`,
    cannotPost: (channel: string): string =>
      `But I cannot post in ${channel} yet. Give me the View Channel and Send Messages permissions there.`,
    notPosted: "The day's puzzle is not posted in this server. Give `/setup puzzle` a `channel` to have it posted.",
    tryAgain: 'Try again',
    startOver: 'Start over',
    showSolution: 'Show solution',
    todays: "Today's puzzle",
    another: 'Another puzzle',
  },
};
