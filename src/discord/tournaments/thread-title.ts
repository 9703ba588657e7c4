import type { StoredMatch } from '../../app/app.js';
import type { Catalogue } from '../../i18n/index.js';
import { peopleIn } from '../../match/index.js';
import { pairingOfMatch } from '../../store/tournaments.js';
import type { Chat } from '../chat.js';
import { dotted } from '../posting/message.js';

/** What a tournament game's thread is called, after its id. Null for any other game. */
export async function tournamentThreadTitle(
  { app, names }: Chat,
  words: Catalogue,
  { id, match }: StoredMatch,
): Promise<string | null> {
  const pairing = match.terms.tournamentId && (await pairingOfMatch(app.database.sql, id));
  if (!pairing) return null;
  const known = await names.learn(peopleIn(match));
  const [first, second] = [pairing.first, pairing.second ?? 0].map(
    (seed, seat) => known.get(match.players[seat] ?? '') ?? words.tournaments.seedNumber(seed),
  );
  return dotted(words.tournaments.round(pairing.round), words.games.versus(first, second));
}
