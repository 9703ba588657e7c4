import { userMention } from 'discord.js';
import { joinTournament, leaveTournament } from '../../app/tournaments/entries.js';
import { findTournament, likelyTournaments, listTournaments, sheetOf } from '../../app/tournaments/find.js';
import {
  cancelTournament,
  removePlayer,
  setResult,
  startTournament,
  VERDICTS,
} from '../../app/tournaments/organise.js';
import type { StoredTournament } from '../../app/tournaments/sheet.js';
import { type Catalogue, wordsIn } from '../../i18n/index.js';
import { isRefusal, normalizeTyped } from '../../rules/index.js';
import { type Answer, aside, privately, publicly } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Suggest, Taps } from '../interactions/command.js';
import { mentionOf } from '../play/views/scene.js';
import { button, dotted, lines, rowsOf } from '../posting/message.js';
import { readPage } from '../posting/pager.js';
import { signUpMessage, standingsMessage, titleOf } from './views/tournament.js';

const MOST_CHOICES = 10;

interface Deed {
  /** The phases in which it makes sense, to tell which tournament is meant. */
  readonly phases: readonly StoredTournament['phase'][];
  /** `args` are the player, the result and the round, where it takes them. */
  run(call: Call, tournament: StoredTournament, args: readonly string[]): Promise<Reaction>;
}

/** What an organiser does is said in the open. */
function proclaim({ place }: Call, tournament: StoredTournament, text: (words: Catalogue) => string): Answer {
  const words = wordsIn(place.language);
  return publicly({ content: lines(titleOf(words, tournament), text(words)) });
}

function confirm(call: Call, tournament: StoredTournament, text: string): Answer {
  return aside(call, { content: lines(titleOf(call.words, tournament), text) });
}

/** What a subcommand and its button both do. */
const DEEDS = new Map<string, Deed>(
  Object.entries<Deed>({
    join: {
      phases: ['sign-up', 'running'],
      async run(call, { id }) {
        const joined = await joinTournament(call.app, id, call.userId);
        if (isRefusal(joined)) return joined;
        const say = call.words.tournaments;
        return confirm(call, joined, joined.phase === 'sign-up' ? say.joined : say.joinedLate);
      },
    },
    leave: {
      phases: ['sign-up', 'running'],
      async run(call, { id }) {
        const left = await leaveTournament(call.app, id, call.userId);
        if (isRefusal(left)) return left;
        const say = call.words.tournaments;
        return confirm(call, left, left.phase === 'sign-up' ? say.left : say.withdrew);
      },
    },
    start: {
      phases: ['sign-up'],
      async run(call, { id }) {
        const started = await startTournament(call.app, id, call);
        if (isRefusal(started)) return started;
        return proclaim(call, started, (words) => words.tournaments.started(userMention(call.userId)));
      },
    },
    standings: {
      phases: ['sign-up', 'running'],
      async run({ app, place }, tournament) {
        const [words, sheet] = [wordsIn(place.language), await sheetOf(app, tournament)];
        return publicly(
          tournament.phase === 'sign-up' ? signUpMessage(words, sheet) : standingsMessage(words, sheet, 0),
        );
      },
    },
    remove: {
      phases: ['sign-up', 'running'],
      async run(call, { id }, [player]) {
        if (!player) return { refused: 'which-player' };
        const changed = await removePlayer(call.app, id, call, player);
        if (isRefusal(changed)) return changed;
        return proclaim(call, changed, ({ tournaments }) =>
          tournaments.removed(userMention(call.userId), userMention(player)),
        );
      },
    },
    result: {
      phases: ['running'],
      async run(call, tournament, [player, result, round]) {
        if (!player) return { refused: 'which-player' };
        const verdict = VERDICTS.find((known) => known === result);
        if (!verdict) return { refused: 'which-result' };
        const set = await setResult(call.app, tournament, call, {
          player,
          verdict,
          round: round ? Number(round) : undefined,
        });
        if (isRefusal(set)) return set;
        return proclaim(call, tournament, (words) =>
          words.tournaments.resultSet[verdict](
            userMention(call.userId),
            set.round,
            userMention(player),
            mentionOf(words, set.opponent),
          ),
        );
      },
    },
    cancel: {
      phases: ['sign-up', 'running'],
      async run(call, { id }) {
        const cancelled = await cancelTournament(call.app, id, call);
        if (isRefusal(cancelled)) return cancelled;
        return proclaim(call, cancelled, (words) => words.tournaments.cancelled(userMention(call.userId)));
      },
    },
  }),
);

/** Acts on the tournament that is named or meant, or asks which, with buttons that carry on from there. */
export async function actOnTournament(
  call: Call,
  verb: string,
  named: string | undefined,
  args: readonly string[],
): Promise<Reaction> {
  const deed = DEEDS.get(verb);
  if (!deed) return { refused: 'unknown-button' };
  if (!call.serverId) return { refused: 'needs-server' };
  if (named !== undefined) {
    const tournament = await findTournament(call.app, call, named);
    return tournament ? deed.run(call, tournament, args) : { refused: 'no-such-tournament' };
  }
  const likely = (await likelyTournaments(call.app, call, deed.phases)).slice(0, MOST_CHOICES);
  if (likely.length === 0) return { refused: 'no-tournament' };
  if (likely.length === 1) return deed.run(call, likely[0], args);
  return privately({
    content: lines(call.words.tournaments.which, ...likely.map((tournament) => titleOf(call.words, tournament))),
    rows: rowsOf(likely.map(({ id }) => button(id, ['tournament', verb, id, ...args], 'main'))),
  });
}

export const TOURNAMENT_TAPS: Taps = {
  tournament: (call, [verb = '', id = '', ...args]) => actOnTournament(call, verb, id, args),

  async standings(call, [id = '', argument]) {
    const [tournament, page] = [await findTournament(call.app, call, id), readPage(argument)];
    if (!tournament) return { refused: 'no-such-tournament' };
    if (page === null) return { refused: 'unknown-button' };
    return aside(call, standingsMessage(call.words, await sheetOf(call.app, tournament), page));
  },
};

export const suggestTournaments: Suggest = async (call, typed) => {
  const say = call.words.tournaments;
  return (await listTournaments(call.app, call))
    .map(({ id, name, format, phase }) => ({
      value: id,
      name: dotted(id, name, say.formats[format], say.stages[phase]),
    }))
    .filter(({ name }) => normalizeTyped(name).includes(normalizeTyped(typed).trim()));
};
