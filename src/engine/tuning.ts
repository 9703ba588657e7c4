/** A ply, in the unit of depths. */
export const PLY = 16;
/** In place of a reduction: the move is searched with the whole window at once. */
export const FIRST_MOVE = -1;

/**
 * The search's constants, tuned by `self-play --tune`, which is the only code that changes them. Depths are in sixteenths
 * of a ply, margins in score, and surprise in 32nds of a factor of e against a move being best.
 */
export const TUNING = {
  /** The depth that a move costs, and that a defence against a three costs. */
  moveCost: 16,
  defenceCost: 7,
  /** More cost for an unlikely move, in 128ths of its surprise. */
  surpriseCost: 25,
  /** How far past the horizon a three is still answered. */
  threatReach: 21,
  /** Later moves are first searched less deeply: by their surprise, by their lateness, and by the kind of node. */
  surpriseReduction: 48,
  lateReduction: 24,
  nullWindowReduction: 7,
  mainLineRelief: 14,
  rootReduction: 43,
  /**
   * Moves more surprising than this are not searched, unless all others lose: looking on then is worth about 20 Elo.
   * Being behind lowers the limit.
   */
  surpriseLimit: 70,
  surprisePerPly: 18,
  surpriseWhenBehind: 41,
  surpriseAtRoot: 11,
  /** The same for the number of moves, in sixteenths. */
  moveLimit: 46,
  movesPerPly: 27,
  /** A side this far ahead of the window is not searched. */
  aheadMargin: 57,
  aheadPerPly: 52,
  aheadUnderThreat: 191,
  /** Nor is one this far behind. */
  behindMargin: 209,
  behindPerPly: 118,
  /** A side this far ahead tries passing. */
  passMargin: 154,
  passReduction: 53,
  /** The surprise forgiven to a move that refuted others: at this ply, or anywhere. */
  killerBonus: 58,
  historyBonus: 50,
};
