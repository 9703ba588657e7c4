import { isCall } from './sign-up.js';
import { type News, type Progress, rulesOf, type TournamentState } from './state.js';

/** The oldest news, less what is no longer so. Null where nothing of it is left to tell. */
export function freshNews({ tournament, entrants, pairings }: TournamentState): News | null {
  const { phase, final } = tournament;
  const [news, ...later] = tournament.news;
  switch (news?.kind) {
    case 'pairings': {
      const current = pairings.filter(({ matchId, outcome, round }) =>
        matchId === null ? round >= tournament.round : outcome === null,
      );
      const keys = new Set(current.map(({ round, board }) => `${round} ${board}`));
      const boards = news.boards.filter((key) => keys.has(key.join(' ')));
      return phase === 'running' && boards.length > 0 ? { ...news, boards } : null;
    }
    case 'roll-call':
      if (isCall(news)) return phase === 'sign-up' && !later.some(isCall) ? news : null;
      return news.occasion === 'league-begun' && phase !== 'running' ? null : news;
    case 'absent':
      return entrants.some(({ seed, status }) => seed === news.seed && status === 'playing') ? null : news;
    case 'standings':
      // Before the end, the one standings message shows them.
      return final && !later.some(({ kind }) => kind === 'standings') ? news : null;
    default:
      return news ?? null;
  }
}

/** What is left once the oldest has been told, all but its `rest`. An arena's games that have piled up become one list. */
export function newsAfterTelling(tournament: Progress, rest: News | null): News[] {
  const left = [...(rest ? [rest] : []), ...tournament.news.slice(1)];
  const lists = left.filter((news) => news.kind === 'pairings');
  if (rulesOf(tournament).pace !== 'rolling' || lists.length < 2) return left;
  const merged: News = { kind: 'pairings', of: 'next-games', boards: lists.flatMap(({ boards }) => boards) };
  return left.flatMap((news) => (news === lists[0] ? merged : news.kind === 'pairings' ? [] : news));
}
