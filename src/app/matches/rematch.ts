import { changedLevel, type LevelChange } from '../../engine/levels.js';
import { hasResult, isAgainstComputer, isPerson, seatOf } from '../../match/index.js';
import { isRefusal, otherSeat } from '../../rules/index.js';
import { lockMatch, type StoredMatch } from '../../store/matches.js';
import type { App, Asker } from '../app.js';
import type { FairPlayRefusal } from '../study/fair-play.js';
import { acceptChallenge, type ChallengeRefusal, openChallenge, seating } from './challenges.js';
import type { CommitRefusal } from './commit.js';
import { type Clash, onTermsOf, startComputerGame } from './computer.js';
import { gamesOfSeries, latestResultOf, seatedAfter } from './series.js';

export type RematchRefusal =
  | CommitRefusal
  | ChallengeRefusal
  | FairPlayRefusal
  | { readonly refused: 'no-rematch' | 'rematch-open' }
  /** With `clash`, what is in the way is another game against the computer. */
  | { readonly refused: 'rematch-running'; readonly clash?: Clash };

const parentFor = ({ place }: Asker, last: StoredMatch): string | null =>
  place.channelId === last.place.channelId ? last.parentId : null;

async function rematchComputer(
  app: App,
  asker: Asker,
  stored: StoredMatch,
  change?: LevelChange,
): Promise<StoredMatch | RematchRefusal> {
  const { sql } = app.database;
  if ((await gamesOfSeries(sql, stored)).some(({ match }) => match.phase === 'running'))
    return { refused: 'rematch-running' };
  const last = await latestResultOf(sql, stored);
  const wasFirst = seatOf(last.match, asker.userId) === 0;
  // With a new level the seats stay, so that one thing changes at a time.
  const terms = onTermsOf(last, wasFirst === Boolean(change) ? 'black' : 'white');
  const level = change ? changedLevel(stored.match.terms.level, change) : terms.level;
  if (!level) return { refused: 'no-rematch' };
  const request = { ...terms, level };
  const started = await startComputerGame(app, asker, request, { last, parentId: parentFor(asker, last) });
  return 'existing' in started ? { refused: 'rematch-running', clash: started } : started;
}

/**
 * A new challenge with the seats swapped, which carries the score on from the latest game of the series.
 * The game starts at once against the computer, or if the opponent has already asked for it.
 * `change` takes the computer a level down or up from where it was in `stored`.
 */
export async function rematch(
  app: App,
  asker: Asker,
  stored: StoredMatch,
  change?: LevelChange,
): Promise<StoredMatch | RematchRefusal> {
  const player = asker.userId;
  const { match } = stored;
  const seat = seatOf(match, player);
  if (seat === null) return { refused: 'not-a-player' };
  if (match.phase !== 'over' || match.terms.tournamentId) return { refused: 'no-rematch' };
  if (isAgainstComputer(match.terms)) return rematchComputer(app, asker, stored, change);
  const opponent = match.players[otherSeat(seat)];
  if (!isPerson(opponent)) return { refused: 'no-rematch' };

  const asked = await app.database.write(async (sql): Promise<StoredMatch | RematchRefusal> => {
    // Two players who tap at once must find each other's challenge.
    await lockMatch(sql, stored.id);
    const games = await gamesOfSeries(sql, stored);
    if (games.some((game) => game.match.phase === 'running' || game.match.pause)) return { refused: 'rematch-running' };
    const open = games.find((game) => game.match.phase === 'challenge');
    if (open) return open.match.players[open.match.challenger] === player ? { refused: 'rematch-open' } : open;

    const [last = stored] = games;
    const { terms } = last.match;
    const swapped = seatOf(last.match, player) === 0 ? 'white' : 'black';
    // Aborting a rated game and asking again must not be a way to pick a seat.
    const seats = seatedAfter(
      last,
      seating(player, opponent, terms.rated && !hasResult(last.match) ? 'random' : swapped),
    );
    return openChallenge(app, sql, asker, { opponent, terms, wantsThread: false }, seats, parentFor(asker, last));
  });
  if (isRefusal(asked) || asked.match.players[asked.match.challenger] === player) return asked;
  return acceptChallenge(app, asker, asked);
}
