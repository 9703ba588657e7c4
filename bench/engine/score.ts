/** A match's score with its 95% interval. `points` holds 1, 0.5 or 0 a game, each opening's two games side by side. */
export function describeScore(points: readonly number[]): string {
  const count = (value: number): number => points.filter((point) => point === value).length;
  // The two games of an opening are not independent, so the pair is the unit.
  const pairs = Array.from({ length: points.length >> 1 }, (_, at) => (points[at * 2] + points[at * 2 + 1]) / 2);
  const mean = pairs.reduce((sum, pair) => sum + pair, 0) / pairs.length;
  const variance = pairs.reduce((sum, pair) => sum + (pair - mean) ** 2, 0) / (pairs.length - 1);
  const margin = 1.96 * Math.sqrt(variance / pairs.length);
  return `+${count(1)} -${count(0)} =${count(0.5)}: ${(mean * 100).toFixed(1)}% ± ${(margin * 100).toFixed(1)}`;
}
