import type { App, StoredMatch } from '../../app/app.js';
import { clocksOf } from '../../app/live/watching.js';
import { COMPUTER, isPerson, type PlayerId } from '../../match/index.js';
import type { GameChoice, GameView, PlayerView } from '../protocol.js';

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
  const { acts, turn, offer, outcome } = stored.match;
  return { ...choiceOf(stored, names), acts, turn, offer, outcome, ...(await clocksOf(app, stored)) };
}
