// The private board on which a player tries moves, and sees their forecast.
import { describeAct } from '../../../i18n/describe-rules.js';
import type { Catalogue } from '../../../i18n/index.js';
import {
  FORECAST_LIMITS,
  type Forecast,
  gameIn,
  isPastOpening,
  linesOf,
  seatOf,
  statusOf,
  toSave,
  triedGame,
  withTried,
} from '../../../match/index.js';
import {
  checkAct,
  colorOfSeat,
  type Game,
  isPoint,
  type Line,
  type MoveTree,
  nextMoves,
  RULE_SETS,
  stepForward,
  writeAct,
  writeActs,
} from '../../../rules/index.js';
import {
  type Button,
  button,
  code,
  dotted,
  lines,
  type Message,
  type Row,
  rowsOf,
  small,
  type TapId,
} from '../../posting/message.js';
import { viewOfGame, withPicture } from '../../posting/picture.js';
import { keyOfLine } from '../../study/line-key.js';
import { COLUMNS } from './board.js';
import { markOf, type Picking, pickerRows, withFrame, writePicking } from './picker.js';
import type { MatchScene } from './scene.js';

export interface TryingScene extends Pick<MatchScene, 'stored' | 'words' | 'theme'> {
  readonly player: string;
  readonly forecast: Forecast;
  /** The tried moves that are on the board. */
  readonly line: Line;
  readonly note?: string | undefined;
}

const isOwnTurn = ({ stored: { match }, player }: TryingScene): boolean =>
  statusOf(match, seatOf(match, player)).waitsFor === 'you';

/** Every button names the turn and the line that were on the screen. */
const idOf = ({ stored: { id, match } }: TryingScene, verb: string, line: Line, ...args: string[]): TapId => [
  verb,
  id,
  match.turn,
  keyOfLine(line),
  ...args,
];

const sortedLines = (tree: MoveTree): string => linesOf(tree).map(writeActs).sort().join();

/** What a save would keep, or null where that is nothing new. */
function unsaved(scene: TryingScene): MoveTree | null {
  const { stored, forecast, line } = scene;
  const isOwn = isOwnTurn(scene);
  if (!isPastOpening(stored.match) || (isOwn && !isPoint(line[0]))) return null;
  const tree = toSave(withTried(forecast.tried, line), isOwn);
  return tree.children.length > 0 && (isOwn || sortedLines(tree) !== sortedLines(forecast.saved)) ? tree : null;
}

/** Their move, then the answer in bold. A line ends with the player's own move, so an odd one starts with it too. */
function lineText(words: Catalogue, line: Line): string {
  const names = line.slice(0, 2 * FORECAST_LIMITS.answersInLine + 1).map((move) => describeAct(words, move));
  const isOwn = (index: number): boolean => (line.length - index) % 2 === 1;
  const text = names.map((name, index) => (isOwn(index) ? `**${name}**,` : `${name} →`)).join(' ');
  return `- ${text.replace(/,$/, '')}${names.length < line.length ? ' …' : ''}`;
}

function treeText(words: Catalogue, heading: string, tree: MoveTree): string {
  const all = linesOf(tree);
  const shown = all.slice(0, FORECAST_LIMITS.lines).map((line) => lineText(words, line));
  return lines(all.length > 0 && heading, ...shown, shown.length < all.length && '- …');
}

function advice(scene: TryingScene): string {
  const say = scene.words.forecasts;
  if (!isPastOpening(scene.stored.match)) return say.inOpening;
  return isOwnTurn(scene) ? say.howToPlay : say.howToSave(FORECAST_LIMITS.lines, FORECAST_LIMITS.answersInLine);
}

function forecastText(scene: TryingScene): string {
  const { words, forecast } = scene;
  const say = words.forecasts;
  const draft = unsaved(scene);
  const played = words.names.list(forecast.played.map((move) => describeAct(words, move)));
  return lines(
    forecast.played.length > 0 && say.played(played),
    treeText(words, say.saved, forecast.saved),
    draft && treeText(words, say.unsaved, draft),
  );
}

function promptText(scene: TryingScene, { stage, position }: Game): string {
  const { stored, words, theme, player, note } = scene;
  const say = words.forecasts;
  const { toMove } = position;
  const isOwn = colorOfSeat(gameIn(stored.match), seatOf(stored.match, player) ?? 0) === toMove;
  const side = isPastOpening(stored.match) ? (isOwn ? say.tryOwn : say.tryTheirs) : words.names.colors[toMove];
  return lines(note, stage ? `${markOf(toMove, theme)} ${side}` : say.ends);
}

/** A pass is asked about first, as on the current board. */
function playButton({ stored: { id, match }, words, line }: TryingScene, tapId: TapId): Button | false {
  const [first] = line;
  if (!first || checkAct(gameIn(match), first)) return false;
  const label = words.buttons.play(describeAct(words, first));
  return button(label, first === 'pass' ? ['act', id, match.turn, first] : tapId, 'yes');
}

function controlRows(scene: TryingScene, game: Game, toPad: Button): Row[] {
  const { stored, words, forecast, line } = scene;
  const say = words.forecasts;
  const { back, forward } = words.study.replay;
  const onward = stepForward(forecast.tried, line);
  const canSave = unsaved(scene) !== null;
  const stepping = [
    button(back, idOf(scene, 'try-go', line.slice(0, -1), 'back'), 'plain', line.length > 0),
    button(forward, idOf(scene, 'try-go', onward, 'forward'), 'plain', onward.length > line.length),
    button(say.delete, idOf(scene, 'try-delete', line), 'plain', line.length > 0),
    RULE_SETS[game.variant.rule].passing &&
      button(words.names.pass, idOf(scene, 'try-put', line, 'pass'), 'plain', !checkAct(game, 'pass')),
  ];
  const keeping = isOwnTurn(scene)
    ? [
        playButton(scene, idOf(scene, 'try-play', line)),
        canSave && button(say.playAndSave, idOf(scene, 'try-play', line, 'save'), 'main'),
      ]
    : [isPastOpening(stored.match) && button(say.save, idOf(scene, 'try-save', line), 'main', canSave)];
  const drop = forecast.saved.children.length > 0 && button(say.drop, ['try-drop', stored.id], 'danger');
  return [stepping, [toPad, ...keeping, drop]].flatMap(rowsOf);
}

export function tryingMessage(scene: TryingScene, wanted: Picking): Message {
  const { stored, words, theme, forecast, line } = scene;
  const game = triedGame(stored.match, line);
  const picking = game.stage ? wanted : COLUMNS;
  const pickingId = (next: Picking): TapId => idOf(scene, 'try-pick', line, writePicking(next));
  const rows = pickerRows(
    {
      game,
      words,
      theme,
      isIdle: game.stage === null,
      pointId: (point) => idOf(scene, 'try-put', line, writeAct(point)),
      pickingId,
      controls: (toPad) => controlRows(scene, game, toPad),
    },
    picking,
  );
  // On a phone only what is under the picture is in sight. That is the forecast at first, and then the board must be.
  const isAtStart = line.length === 0;
  const forecastLines = picking.kind === 'pad' ? '' : forecastText(scene);
  const message: Message = {
    isV2: true,
    content: lines(
      dotted(`**${words.forecasts.open}**`, words.board.game(code(stored.id))),
      !isAtStart && forecastLines,
    ),
    caption: lines(isAtStart && (forecastLines || small(advice(scene))), promptText(scene, game)),
    rows,
    ...(picking.kind === 'pad' && {
      sideButton: button(words.buttons.more, pickingId(COLUMNS)),
      fallback: () => tryingMessage(scene, COLUMNS),
    }),
  };
  const view = viewOfGame(game, { theme, numbersFrom: game.position.moves.length - line.length });
  const tried = nextMoves(forecast.tried, line).filter(isPoint);
  return withPicture(message, withFrame({ ...view, tried, isWide: isAtStart }, picking), { words, canAttach: true });
}
