import { channelMention } from 'discord.js';
import { serverLanguage } from '../../app/people/settings.js';
import { type DailyPuzzle, dailyPuzzleIn, placeDailyPuzzle } from '../../app/puzzles/daily.js';
import { today } from '../../app/puzzles/streak.js';
import { wordsIn } from '../../i18n/index.js';
import { DAY } from '../../match/index.js';
import { dailyAttempt } from '../../puzzles/attempt.js';
import { unnamedDailyIndex } from '../../puzzles/daily.js';
import type { Chat } from '../chat.js';
import { privately } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { SetupSubcommand } from '../interactions/command.js';
import { option } from '../interactions/define.js';
import type { Display, Plan, Shown, Subject, Summary } from '../posting/display.js';
import { lines, type Message } from '../posting/message.js';
import { posterMessage } from './views/puzzle.js';

const DAILY = { name: 'puzzle-post', notes: {} };

export const dailySubject = (guildId: string, day: number): Subject => ({
  kind: DAILY,
  id: `${guildId}.${day}`,
  guildId,
});

export interface DailyFacts extends DailyPuzzle {
  readonly day: number;
  readonly isToday: boolean;
}

/** A post's detail is its count of solvers, and then its puzzle. */
function puzzleIn({ detail = '' }: Summary, day: number): number {
  const [, index = unnamedDailyIndex(day)] = detail.split(' ').map(Number);
  return index;
}

/** One day's post in one server. Its slot is named for its channel, so that the post moves with the setting. */
export function planDaily({ place, day, index, isToday, solvers }: DailyFacts, { slots }: Shown): Plan {
  const slot = place.channelId;
  // A post that somebody has deleted stays deleted.
  const by = isToday && !slots[slot]?.reached ? 'edit' : 'edit-only';
  // A post keeps its puzzle, though the server's rule or the collection changes that day.
  const posted = Object.values(slots).find((each) => each?.summary)?.summary;
  const detail = `${solvers} ${posted ? puzzleIn(posted, day) : index}`;
  return {
    wanted: [{ slot, place, summary: { version: 1, detail }, by, lane: 'reminder' }],
    unwanted: isToday ? Object.keys(slots).filter((other) => other !== slot) : [],
    againAt: (day + 2) * DAY,
  };
}

export const dailyDisplay = ({ app }: Chat): Display<DailyFacts> => ({
  kind: DAILY,
  async read(id) {
    const [guildId, digits] = id.split('.');
    const day = Number(digits);
    const daily = await dailyPuzzleIn(app, guildId, day);
    return daily && { ...daily, day, isToday: day === today(app) };
  },
  plan: planDaily,
  async draw({ place, day, solvers }, { summary }, canAttach) {
    const words = wordsIn((await serverLanguage(app, place.guildId)) ?? place.language);
    const audience = { words, theme: undefined, canAttach };
    return posterMessage(audience, dailyAttempt(day, puzzleIn(summary, day)), words.study.puzzle.solvers(solvers));
  },
});

/** An interaction tells what the bot may do in its own channel. Of any other, only a try does. */
async function canPostIn({ app, chat, place }: Call, serverId: string, channelId: string): Promise<boolean> {
  if (channelId === place.channelId) return place.canPost;
  const subject = dailySubject(serverId, today(app));
  await chat.poster.mend(subject).catch((err: unknown) => {
    app.log.warn({ err }, "could not post the day's puzzle yet");
  });
  return !(await chat.poster.shown(subject)).slots[channelId]?.refused;
}

export const PUZZLE_SETUP: SetupSubcommand = {
  definition: option.subcommand('puzzle', (words) => words.commands.dailyPuzzle.about, [
    option.channel('channel', (words) => words.commands.dailyPuzzle.channel),
  ]),
  async run(call, serverId, options) {
    const { puzzle } = call.words.study;
    const channelId = options.string('channel');
    const refusal = await placeDailyPuzzle(call.app, call, channelId);
    if (refusal || !channelId) return refusal ?? privately({ content: puzzle.notPosted });
    const channel = channelMention(channelId);
    const work = async (): Promise<Message> => ({
      content: lines(
        puzzle.postedIn(channel),
        !(await canPostIn(call, serverId, channelId)) && puzzle.cannotPost(channel),
      ),
    });
    return { kind: 'later', as: 'private', work };
  },
};
