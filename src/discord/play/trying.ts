import {
  deleteTried,
  dropForecast,
  openTrying,
  saveForecast,
  type Trying,
  type TryingRefusal,
  tryLine,
} from '../../app/matches/trying.js';
import { act } from '../../app/matches/turns.js';
import { describeAct } from '../../i18n/describe-rules.js';
import { triedGame } from '../../match/index.js';
import { isPoint, isRefusal, type Line, readAct } from '../../rules/index.js';
import { type Answer, inPlace, privately } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import { deliberate, type Reaction, type Tap, type Taps } from '../interactions/command.js';
import { lines } from '../posting/message.js';
import { lineOfKey } from '../study/line-key.js';
import { gameTap } from './pick.js';
import { keepPicker } from './settings.js';
import { showMatch } from './show.js';
import { COLUMNS } from './views/board.js';
import { firstPicking, type Picking, readPicking } from './views/picker.js';
import { placeText } from './views/scene.js';
import { tryingMessage } from './views/trying.js';

const FORGED = { refused: 'unknown-button' } as const;

interface Shown {
  readonly line?: Line;
  /** By default the columns, which come with all the controls. */
  readonly picking?: Picking | 'own';
  readonly note?: string;
}

/** A new board unless one was tapped, so that the message from which it was opened stays as it is. */
function show(call: Call, trying: Trying | TryingRefusal, shown: Shown, answer = inPlace): Reaction {
  if (isRefusal(trying)) return trying;
  const { words, userId, profile, source } = call;
  const { line = [], picking = COLUMNS, note } = shown;
  const message = tryingMessage(
    { ...trying, words, theme: profile.settings.theme ?? undefined, player: userId, line, note },
    picking === 'own' ? firstPicking(triedGame(trying.stored.match, line), profile.settings.picker) : picking,
  );
  const reply: Answer = source?.isPrivate ? answer(message) : privately(message);
  return { ...reply, onlyOne: `try ${userId} ${trying.stored.id}` };
}

type OnLine = (call: Call, trying: Trying, line: Line, args: readonly string[]) => Promise<Reaction>;

/** A tap on a board that is out of date does nothing but bring it up to date. */
function lineTap(handle: OnLine): Tap {
  return gameTap(async (call, { id }, [turn, key = '', ...args]) => {
    const trying = await openTrying(call.app, call, id);
    if (isRefusal(trying)) return trying;
    const line = Number(turn) === trying.stored.match.turn && lineOfKey(trying.forecast.tried, key);
    return line ? handle(call, trying, line, args) : show(call, trying, { note: call.words.forecasts.outdated });
  });
}

const playFirst: OnLine = async (call, { stored }, line, [andSave]) => {
  const { app, chat, words } = call;
  const [first] = line;
  if (!isPoint(first)) return FORGED;
  const saved = andSave && (await saveForecast(app, call, stored, line));
  if (saved && isRefusal(saved)) return saved;
  const played = await act(app, call, stored, { type: 'play', acts: [first], turn: stored.match.turn });
  if (isRefusal(played)) return played;
  const trying = await openTrying(app, call, stored.id);
  if (isRefusal(trying)) return showMatch(call, played);
  const untold = !chat.poster.mayPost(stored.place) && words.turns.untold(placeText(words, stored.place));
  return show(call, trying, { note: lines(words.forecasts.youPlayed(describeAct(words, first)), untold) });
};

export const TRYING_TAPS: Taps = {
  try: gameTap(async (call, { id }) => {
    const trying = await openTrying(call.app, call, id);
    if (isRefusal(trying)) return trying;
    // The pad has no room for a forecast.
    const { tried, saved, played } = trying.forecast;
    const isBlank = [tried.children, saved.children, played].every(({ length }) => length === 0);
    return show(call, trying, { picking: isBlank ? 'own' : COLUMNS }, privately);
  }),
  'try-pick': lineTap(async (call, trying, line, [word = '']) => {
    const picking = readPicking(trying.stored.match.terms.variant.size, word);
    if (!picking) return FORGED;
    await keepPicker(call, picking);
    return show(call, trying, { line, picking });
  }),
  'try-put': deliberate(
    lineTap(async (call, { stored }, before, [word = '']) => {
      const move = readAct(word) ?? undefined;
      if (move !== 'pass' && !isPoint(move)) return FORGED;
      const line = [...before, move];
      return show(call, await tryLine(call.app, call, stored, line), { line, picking: 'own' });
    }),
  ),
  'try-go': lineTap(async (call, trying, line) => show(call, trying, { line })),
  'try-delete': deliberate(
    lineTap(async (call, { stored }, line) =>
      show(call, await deleteTried(call.app, call, stored, line), { line: line.slice(0, -1) }),
    ),
  ),
  'try-save': deliberate(
    lineTap(async (call, { stored }, line) =>
      show(call, await saveForecast(call.app, call, stored, line), { note: call.words.forecasts.justSaved }),
    ),
  ),
  'try-drop': deliberate(
    gameTap(async (call, { id }) =>
      show(call, await dropForecast(call.app, call, id), { note: call.words.forecasts.dropped }),
    ),
  ),
  'try-play': deliberate(lineTap(playFirst)),
};
