import type { App, StoredMatch } from '../../app/app.js';
import { clocksOf } from '../../app/live/watching.js';
import { ratingChangeOf } from '../../app/people/ratings.js';
import type { Analysis } from '../../app/study/analyses.js';
import type { Review } from '../../app/study/reviews.js';
import { COMPUTER, gameNumber, isPerson, type PlayerId, scoreOf } from '../../match/index.js';
import { writeTree } from '../../rules/index.js';
import type { AnalysisView, GameChoice, GameView, PlayerView, ReviewView } from '../protocol.js';

type Names = ReadonlyMap<string, string>;

/** No one's Discord id reaches a page. */
function playerView(player: PlayerId | null, names: Names): PlayerView {
  if (isPerson(player)) return { kind: 'person', name: names.get(player) ?? null };
  return { kind: player === COMPUTER ? 'computer' : 'anonymous' };
}

export function choiceOf({ id, match: { terms, players } }: StoredMatch, names: Names): GameChoice {
  return { id, terms, players: [playerView(players[0], names), playerView(players[1], names)] };
}

export async function gameView(app: App, stored: StoredMatch, names: Names): Promise<GameView> {
  const { match } = stored;
  const { acts, turn, offer, outcome, leaver } = match;
  const series = match.terms.games || match.series?.played ? { game: gameNumber(match), score: scoreOf(match) } : null;
  const rated = await ratingChangeOf(app, stored);
  const ratings = rated?.before.map(({ rating }, seat) => ({
    before: Math.round(rating),
    after: Math.round(rated.after[seat].rating),
  }));
  return {
    ...choiceOf(stored, names),
    acts,
    turn,
    offer,
    outcome,
    leaver,
    series,
    ratings,
    ...(await clocksOf(app, stored)),
  };
}

export function analysisView({ rule, size, tree, line, gameLength }: Analysis): AnalysisView {
  return { rule, size, tree: writeTree(tree), line, gameLength };
}

export function reviewView({ chances, findings }: Review): ReviewView {
  return {
    chances,
    findings: findings.map((finding) =>
      finding.kind === 'lost'
        ? { kind: 'lost', after: finding.after - 1, better: finding.better }
        : { kind: finding.kind, after: finding.after, better: finding.line[0] },
    ),
  };
}
