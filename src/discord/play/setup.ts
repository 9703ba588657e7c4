import { finishedGamesOf } from '../../app/matches/lookup.js';
import type { StartRefusal } from '../../app/matches/start-position.js';
import { resolveSetup, type Setup, type SetupRefusal, type WantedSetup } from '../../app/people/settings.js';
import { wordsIn } from '../../i18n/index.js';
import { parseTimeControl, writeTimeControl } from '../../match/index.js';
import { isRefusal, type Move, OPENINGS, RULES } from '../../rules/index.js';
import type { Call } from '../interactions/call.js';
import type { Suggest } from '../interactions/command.js';
import { option } from '../interactions/define.js';
import type { CommandOptions } from '../interactions/options.js';
import { MENU_LENGTH } from '../posting/menu.js';
import { suggestionsFrom } from './pick.js';
import { explainTime } from './views/terms.js';

const COMMON_CLOCKS = [
  '3+2',
  '5+3',
  '10+5',
  '20+10',
  '30s/move',
  '2m/move',
  '12h/move',
  '1d/move',
  '3d/move',
  '7d/move',
];

export function wantedSetup(options: CommandOptions): WantedSetup {
  return {
    rule: options.choice('rule', RULES),
    opening: options.choice('opening', OPENINGS),
    size: options.integer('size'),
    clock: options.string('clock'),
  };
}

/** What `/challenge` and `/computer` have in common. */
export interface GameOptions extends Pick<Setup, 'variant' | 'time'> {
  readonly from: readonly Move[] | undefined;
  readonly dunce: boolean;
  readonly wantsThread: boolean;
  /** Says why a thread that was asked for will not come. */
  readonly note: string | undefined;
}

export const GAME_OPTIONS = {
  from: option.text('from', (words) => words.commands.options.from, { autocomplete: true }),
  thread: option.boolean('thread', (words) => words.commands.options.thread),
};

/** Loaded on first use, since the record readers hold about 20 MiB. */
const loadStartReader = (): Promise<typeof import('../../app/matches/start-position.js')> =>
  import('../../app/matches/start-position.js');

export async function readGameOptions(
  call: Call,
  options: CommandOptions,
): Promise<GameOptions | SetupRefusal | StartRefusal> {
  const wanted = wantedSetup(options);
  const setup = await resolveSetup(call.app, call.serverId, wanted);
  if (isRefusal(setup)) return setup;
  const typed = options.string('from');
  const start =
    typed === undefined
      ? undefined
      : await (await loadStartReader()).readStart(call.app, call, typed, wanted, setup.variant);
  if (isRefusal(start)) return start;
  const thread = options.boolean('thread');
  return {
    variant: start?.variant ?? setup.variant,
    time: setup.time,
    from: start?.moves,
    dunce: options.boolean('dunce') ?? false,
    wantsThread: (thread ?? setup.wantsThread) && call.canMakeThread,
    note: thread && !call.canMakeThread ? wordsIn(call.place.language).challenge.noThread : undefined,
  };
}

/** Enter submits the first suggestion, so once anything is typed, that comes first. */
export const suggestStarts: Suggest = async (call, typed) => {
  const games = await finishedGamesOf(call.app, call, call.userId, MENU_LENGTH);
  const asTyped = { name: typed.trim(), value: typed.trim() };
  return [
    asTyped,
    ...suggestionsFrom(
      call,
      games.filter(({ match }) => match.acts !== ''),
      typed,
    ).filter(({ value }) => value !== asTyped.value),
  ];
};

/** What was typed, or each of its readings, and then the common clocks that start so. */
export const suggestClocks: Suggest = async ({ words }, typed) => {
  const parsed = parseTimeControl(typed);
  const readings = 'each' in parsed ? [parsed.each, parsed.perMove] : [typed];
  const common = COMMON_CLOCKS.filter((clock) => clock.startsWith(typed.trim()));
  const times = [...readings, ...common].map(parseTimeControl).flatMap((time) => (isRefusal(time) ? [] : time));
  const byValue = new Map(times.map((time) => [writeTimeControl(time), time]));
  return [...byValue].map(([value, time]) => ({ name: explainTime(words, time), value, readsAsValue: true }));
};
