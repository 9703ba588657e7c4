import { userMention } from 'discord.js';
import type { App, Asker } from '../../app/app.js';
import { mayOrganise } from '../../app/tournaments/club.js';
import {
  checkIn,
  type Entry,
  type EntryRefusal,
  joinTournament,
  leaveTournament,
} from '../../app/tournaments/entries.js';
import { isNextOfSeries, type Purpose } from '../../app/tournaments/find.js';
import { finishedGamesIn } from '../../app/tournaments/history.js';
import {
  cancelTournament,
  type OrganiserRefusal,
  pauseTournament,
  removePlayer,
  resumeTournament,
  startTournament,
} from '../../app/tournaments/organise.js';
import { type RuledGame, setResult, VERDICTS } from '../../app/tournaments/rulings.js';
import { loadFull, type StoredTournament } from '../../app/tournaments/tournament.js';
import { checkInOpensAt, forfeitsUnbegun, isCheckingIn, isOpen, rulesOf } from '../../competition/index.js';
import { type Catalogue, wordsIn } from '../../i18n/index.js';
import { isRefusal } from '../../rules/index.js';
import { type Answer, aside } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Reaction } from '../interactions/command.js';
import { mentionOf } from '../play/views/scene.js';
import { type Button, button, code, dotted, lines, type Message, rowsOf } from '../posting/message.js';
import { namesIn } from './scene.js';
import { type ExportedGame, exportedGame } from './views/exported-game.js';
import { exportMessage } from './views/files.js';
import { choiceMessage, momentOf, titleOf } from './views/parts.js';
import { checkInButton, signUpMessage } from './views/sign-up.js';
import { standingsMessage } from './views/standings.js';

const MOST_BUTTONS = 25;

/** What a subcommand and its button both do. */
export interface TournamentAction extends Purpose {
  /** What the buttons do that ask which tournament is meant, where that is not the action itself. */
  readonly asksBy?: string;
  /** `args` are the player, the result, the round and the game, where it takes them. */
  run(call: Call, tournament: StoredTournament, args: readonly string[]): Promise<Reaction>;
}

/** A public answer that is deferred and then edited in, since only an edit can name people without pinging them. */
export function answerPublicly({ place }: Call, write: (words: Catalogue) => Promise<Message>): Answer {
  return { kind: 'later', as: 'public', work: () => write(wordsIn(place.language)) };
}

/** What an organiser does is said in the open. */
function announce(call: Call, tournament: StoredTournament, text: (words: Catalogue, who: string) => string): Answer {
  return answerPublicly(call, async (words) => ({
    content: lines(titleOf(words, tournament), text(words, userMention(call.userId))),
  }));
}

function tell(call: Call, tournament: StoredTournament, text: string, buttons: readonly Button[] = []): Answer {
  return aside(call, { content: lines(titleOf(call.words, tournament), text), rows: rowsOf(buttons) });
}

function welcome(call: Call, entry: Entry | EntryRefusal): Reaction {
  if (isRefusal(entry)) return entry;
  const say = call.words.tournaments;
  const { tournament, isCheckedIn, isConfirmation } = entry;
  if (isConfirmation) return tell(call, tournament, say.checkedIn);
  if (tournament.phase === 'running')
    return tell(call, tournament, rulesOf(tournament).pace === 'rounds' ? say.joinedLate : say.joined);
  if (!tournament.needsCheckIn || isCheckedIn) return tell(call, tournament, say.joined);
  return isCheckingIn(tournament, call.app.clock.now())
    ? tell(call, tournament, lines(say.joined, say.checkInOpen), [checkInButton(call.words, tournament.id)])
    : tell(call, tournament, lines(say.joined, say.checkInFrom(momentOf(checkInOpensAt(tournament)))));
}

/** An action that takes nothing but the tournament, and is announced. */
function order(
  fits: Purpose['fits'],
  act: (app: App, asker: Asker, id: string) => Promise<StoredTournament | OrganiserRefusal>,
  said: 'started' | 'paused' | 'resumed' | 'cancelled',
): TournamentAction {
  return {
    fits,
    async run(call, { id }) {
      const changed = await act(call.app, call, id);
      return isRefusal(changed) ? changed : announce(call, changed, (words, who) => words.tournaments[said](who));
    },
  };
}

function askWhichGame(
  call: Call,
  tournament: StoredTournament,
  among: readonly RuledGame[],
  args: readonly string[],
): Answer {
  const { words } = call;
  const choices = among.slice(0, MOST_BUTTONS).map(({ id, round, opponent }) => ({
    line: dotted(code(id), words.tournaments.round(round), mentionOf(words, opponent)),
    button: button(id, ['tournament', 'result', tournament.id, ...args, '', id], 'main'),
  }));
  return aside(call, choiceMessage(lines(titleOf(words, tournament), words.games.which), choices));
}

async function rule(
  call: Call,
  tournament: StoredTournament,
  [player, result, round, game]: readonly string[],
): Promise<Reaction> {
  if (!player) return { refused: 'which-player' };
  const verdict = VERDICTS.find((known) => known === result);
  if (!verdict) return { refused: 'which-result' };
  const ruled = await setResult(call.app, call, tournament.id, {
    player,
    verdict,
    round: round ? Number(round) : undefined,
    game: game || undefined,
  });
  if (isRefusal(ruled)) return ruled;
  if ('among' in ruled) return askWhichGame(call, tournament, ruled.among, [player, verdict]);
  const { set } = ruled;
  return announce(call, tournament, (words, who) =>
    words.tournaments.resultSet[verdict](who, set.round, userMention(player), mentionOf(words, set.opponent)),
  );
}

async function exportFiles(call: Call, tournament: StoredTournament): Promise<Reaction> {
  if (tournament.round === 0) return { refused: 'nothing-to-export' };
  const { app, chat, words } = call;
  const full = await loadFull(app.database.sql, tournament);
  const finished = finishedGamesIn(app, call, full);
  if (isRefusal(finished)) return finished;
  const work = async (): Promise<Message> => {
    const names = await namesIn(chat, full);
    const games: ExportedGame[] = [];
    for await (const stored of finished) games.push(exportedGame(words, full, names, stored));
    return exportMessage(words, full, names, games);
  };
  return { kind: 'later', as: 'private', work };
}

/** One page, with its picture, or the sign-up before the start. */
export async function standingsPage(
  call: Call,
  words: Catalogue,
  tournament: StoredTournament,
  page: number,
): Promise<Message> {
  const full = await loadFull(call.app.database.sql, tournament);
  if (tournament.phase === 'sign-up') return signUpMessage(words, full, call.app.clock.now());
  return standingsMessage(words, full, { page, pictureNames: await namesIn(call.chat, full) });
}

const isRunning = ({ phase }: StoredTournament): boolean => phase === 'running';
const isSigningUp = ({ phase }: StoredTournament): boolean => phase === 'sign-up';

/** By verb. Old buttons keep their verbs. */
export const ACTIONS = new Map<string, TournamentAction>(
  Object.entries<TournamentAction>({
    join: {
      fits: isOpen,
      reachesOut: true,
      run: async (call, { id }) => welcome(call, await joinTournament(call.app, call, id)),
    },
    'check-in': { fits: isSigningUp, run: async (call, { id }) => welcome(call, await checkIn(call.app, call, id)) },
    leave: {
      fits: isOpen,
      prefersOwn: true,
      reachesOut: true,
      async run(call, { id, phase }) {
        const left = await leaveTournament(call.app, call, id);
        if (isRefusal(left)) return left;
        const say = call.words.tournaments;
        if (phase === 'sign-up') return tell(call, left, say.left);
        return tell(call, left, forfeitsUnbegun(left) ? say.withdrewAndForfeited : say.withdrew);
      },
    },
    standings: {
      fits: (tournament) => isOpen(tournament) && !isNextOfSeries(tournament),
      run: async (call, tournament) => answerPublicly(call, (words) => standingsPage(call, words, tournament, 0)),
    },
    export: { fits: isRunning, needsGames: true, run: exportFiles },
    start: order(isSigningUp, startTournament, 'started'),
    pause: order((tournament) => isOpen(tournament) && tournament.pausedAt === null, pauseTournament, 'paused'),
    resume: { ...order(({ pausedAt }) => pausedAt !== null, resumeTournament, 'resumed'), reachesOut: true },
    cancel: { ...order(isOpen, cancelTournament, 'cancelled'), asksBy: 'ask-cancel' },
    'ask-cancel': {
      fits: isOpen,
      async run(call, tournament) {
        if (!(await mayOrganise(call.app.database.sql, call, tournament))) return { refused: 'not-organiser' };
        const say = call.words.tournaments;
        return tell(call, tournament, say.confirmCancel, [
          button(say.buttons.cancel, ['tournament', 'cancel', tournament.id], 'danger'),
          button(say.buttons.keep, ['tournament', 'keep', tournament.id]),
        ]);
      },
    },
    keep: { fits: isOpen, run: async (call, tournament) => tell(call, tournament, call.words.tournaments.kept) },
    remove: {
      fits: isOpen,
      async run(call, { id }, [player]) {
        if (!player) return { refused: 'which-player' };
        const changed = await removePlayer(call.app, call, id, player);
        if (isRefusal(changed)) return changed;
        return announce(call, changed, (words, who) => words.tournaments.removed(who, userMention(player)));
      },
    },
    result: { fits: isRunning, needsGames: true, run: rule },
  }),
);
