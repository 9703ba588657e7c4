import type { App, StoredMatch } from '../../app/app.js';
import { clocksOf } from '../../app/live/watching.js';
import { evenGameOf } from '../../app/matches/even.js';
import { ratingChangeOf } from '../../app/people/ratings.js';
import type { Review } from '../../app/study/reviews.js';
import type { Catalogue } from '../../i18n/index.js';
import { isPerson, type PlayerId } from '../../match/index.js';
import type { Seat } from '../../rules/index.js';
import type { GameChoice, GameView, ReviewView } from '../protocol.js';

type Names = ReadonlyMap<string, string>;

/** No one's Discord id reaches a page. */
export function choiceOf({ id, match: { terms, players } }: StoredMatch, names: Names): GameChoice {
  const playerAt = (seat: Seat): PlayerId | null => (isPerson(players[seat]) ? String(seat) : players[seat]);
  const nameAt = (seat: Seat): string | null => names.get(players[seat] ?? '') ?? null;
  return { id, terms, players: [playerAt(0), playerAt(1)], names: [nameAt(0), nameAt(1)] };
}

export async function gameView(app: App, stored: StoredMatch, names: Names): Promise<GameView> {
  const rated = await ratingChangeOf(app, stored);
  const ratings = rated?.before.map(({ rating }, seat) => ({
    before: Math.round(rating),
    after: Math.round(rated.after[seat].rating),
  }));
  return {
    ...stored.match,
    ...choiceOf(stored, names),
    pauseMs: stored.match.pause && stored.match.pause.until - app.clock.now(),
    even: await evenGameOf(app, stored),
    ratings,
    ...(await clocksOf(app, stored)),
  };
}

export function reviewView({ lessons }: Catalogue, { chances, findings, isFinished, moment }: Review): ReviewView {
  return {
    chances,
    isFinished,
    moment: moment && { ...moment, lesson: lessons.texts[moment.shape.name].title },
    findings: findings.map((finding) =>
      finding.kind === 'lost'
        ? { kind: 'lost', after: finding.after - 1, better: finding.better }
        : { kind: finding.kind, after: finding.after, better: finding.line[0] },
    ),
  };
}
