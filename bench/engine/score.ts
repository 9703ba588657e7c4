/* `points` holds 1, 0.5 or 0 a game, each opening's two games side by side. */

/** The two games of an opening are not independent, so the pair is the unit. */
function meanOf(points: readonly number[]): { mean: number; variance: number } {
  const pairs = Array.from({ length: points.length >> 1 }, (_, at) => (points[at * 2] + points[at * 2 + 1]) / 2);
  const mean = pairs.reduce((sum, pair) => sum + pair, 0) / pairs.length;
  return {
    mean,
    variance: pairs.reduce((sum, pair) => sum + (pair - mean) ** 2, 0) / (pairs.length - 1) / pairs.length,
  };
}

/** A match's score with its 95% interval. */
export function describeScore(points: readonly number[]): string {
  const count = (value: number): number => points.filter((point) => point === value).length;
  const { mean, variance } = meanOf(points);
  const margin = 1.96 * Math.sqrt(variance);
  return `+${count(1)} -${count(0)} =${count(0.5)}: ${(mean * 100).toFixed(1)}% ± ${(margin * 100).toFixed(1)}`;
}

/** The log of the odds that the score comes from a gain of `elo` rather than from none. */
export function evidenceOfGain(points: readonly number[], elo: number): number {
  const { mean, variance } = meanOf(points);
  const gained = 1 / (1 + 10 ** (-elo / 400));
  return ((gained - 0.5) * (2 * mean - 0.5 - gained)) / (2 * variance);
}
