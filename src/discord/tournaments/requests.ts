import { findTournament, listTournaments, tournamentsMeant } from '../../app/tournaments/find.js';
import { eventsOf, periodOf, seasonOf } from '../../app/tournaments/history.js';
import { createTournament } from '../../app/tournaments/open.js';
import type { WantedTournament } from '../../app/tournaments/plan.js';
import type { StoredTournament } from '../../app/tournaments/tournament.js';
import { zonesLike } from '../../competition/index.js';
import { type Catalogue, wordsIn } from '../../i18n/index.js';
import { isRefusal, normalizeTyped } from '../../rules/index.js';
import { type Answer, privately, publicly } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Suggest, Taps } from '../interactions/command.js';
import { button, dotted, type Message } from '../posting/message.js';
import { readPage } from '../posting/pager.js';
import { ACTIONS, answerPublicly, standingsPage } from './actions.js';
import { JUST_POSTED, subjectOf } from './display.js';
import { listMessage, seasonMessage } from './views/history.js';
import { choiceMessage, dateOf, stageOf, titleOf } from './views/parts.js';
import { signUpMessage } from './views/sign-up.js';

const MOST_CHOICES = 10;

export async function create(call: Call, wanted: Omit<WantedTournament, 'hasThreads'>): Promise<Reaction> {
  const tournament = await createTournament(call.app, call, { ...wanted, hasThreads: call.canMakeThread });
  if (isRefusal(tournament)) return tournament;
  const full = { tournament, entrants: [], pairings: [] };
  const message = signUpMessage(wordsIn(call.place.language), full, call.app.clock.now());
  return publicly(message, { subject: subjectOf(tournament), slot: 'sign-up', summary: JUST_POSTED });
}

function askWhich(words: Catalogue, among: readonly StoredTournament[], verb: string, args: readonly string[]): Answer {
  const choices = among.slice(0, MOST_CHOICES).map((one) => ({
    line: dotted(
      titleOf(words, one),
      words.tournaments.formats[one.format],
      stageOf(words, one),
      dateOf(one.startsAt ?? one.createdAt),
    ),
    button: button(one.id, ['tournament', verb, one.id, ...args], 'main'),
  }));
  return privately(choiceMessage(words.tournaments.which, choices));
}

/** Acts on the tournament that is named or meant, or asks which, with buttons that carry on from there. */
export async function actOnTournament(
  call: Call,
  verb: string,
  named: string | undefined,
  args: readonly string[],
): Promise<Reaction> {
  const action = ACTIONS.get(verb);
  if (!action) return { refused: 'unknown-button' };
  if (!call.serverId) return { refused: 'needs-server' };
  const meant = await tournamentsMeant(call.app, call, named, action);
  if (meant.length === 0) return { refused: named === undefined ? 'no-tournament' : 'no-such-tournament' };
  if (meant.length > 1) return askWhich(call.words, meant, action.asksBy ?? verb, args);
  const [only] = meant;
  // What cannot be undone is not done on a guess.
  const isGuess = named === undefined && only.place.channelId !== call.place.channelId && action.fits(only);
  return action.asksBy && isGuess ? actOnTournament(call, action.asksBy, only.id, args) : action.run(call, only, args);
}

export async function showList(call: Call): Promise<Reaction> {
  const events = await eventsOf(call.app, call);
  return events.length > 0
    ? answerPublicly(call, async (words) => listMessage(words, events, 0))
    : { refused: 'no-tournament' };
}

export async function showSeason(call: Call, typed: string | undefined): Promise<Reaction> {
  const period = periodOf(typed, call.app.clock.now());
  if (isRefusal(period)) return period;
  return answerPublicly(call, async (words) => seasonMessage(words, await seasonOf(call.app, call, period), 0));
}

/** Each reader turns the pages of a private copy. */
function turnTo(call: Call, argument: string | undefined, write: (page: number) => Promise<Message>): Reaction {
  const page = readPage(argument);
  if (page === null) return { refused: 'unknown-button' };
  return { kind: 'later', as: call.source?.isPrivate ? 'update' : 'private', work: () => write(page) };
}

export const TOURNAMENT_TAPS: Taps = {
  tournament: (call, [verb = '', id = '', ...args]) => actOnTournament(call, verb, id, args),

  async standings(call, [id = '', argument]) {
    const tournament = await findTournament(call.app, call, id);
    if (!tournament) return { refused: 'no-such-tournament' };
    return turnTo(call, argument, (page) => standingsPage(call, call.words, tournament, page));
  },

  events: async (call, [argument]) =>
    turnTo(call, argument, async (page) => listMessage(call.words, await eventsOf(call.app, call), page)),

  async season(call, [from = '', to = '', argument]) {
    if (![from, to].every((time) => /^\d{1,13}$/.test(time))) return { refused: 'unknown-button' };
    const period = { from: Number(from), to: Number(to) };
    return turnTo(call, argument, async (page) =>
      seasonMessage(call.words, await seasonOf(call.app, call, period), page),
    );
  },
};

export const suggestTournaments: Suggest = async (call, typed) => {
  const { words } = call;
  return (await listTournaments(call.app, call))
    .map((one) => ({
      value: one.id,
      name: dotted(one.id, one.name, words.tournaments.formats[one.format], stageOf(words, one)),
    }))
    .filter(({ name }) => normalizeTyped(name).includes(normalizeTyped(typed).trim()));
};

export const suggestZones: Suggest = async (_, typed) =>
  zonesLike(typed).map((name) => ({ name, value: name, readsAsValue: true }));
