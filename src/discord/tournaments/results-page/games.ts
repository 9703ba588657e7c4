import { pointsIn, wasScored } from '../../../competition/index.js';
import { describePoints } from '../../../i18n/describe-game.js';
import type { Catalogue } from '../../../i18n/index.js';
import { isPoint, pointName } from '../../../rules/index.js';
import type { ExportedGame } from '../views/exported-game.js';
import { type Html, html } from './html.js';
import { anchorOf, type ResultsScene } from './scene.js';

/** What the tournament gave for it, Black first. An organiser may have ruled otherwise than the board. */
function scoreOf({ pairing, seeds }: ExportedGame): string {
  if (!wasScored(pairing)) return '–';
  return [seeds.black, seeds.white].map((seed) => describePoints(pointsIn(pairing, seed))).join('–');
}

/** The script draws its board from the list of moves, which is all that a reader without scripts gets. */
function gameEntry({ words, nameOf }: ResultsScene, game: ExportedGame): Html {
  const { colors, pass } = words.names;
  const moves = game.moves.map((move) => (isPoint(move) ? pointName(move) : pass));
  return html`
    <details id="${anchorOf(game.pairing)}">
      <summary>
        <bdi dir="ltr" class="black" title="${colors.black}">${nameOf(game.seeds.black)}</bdi>
        <b>${scoreOf(game)}</b>
        <bdi dir="ltr" class="white" title="${colors.white}">${nameOf(game.seeds.white)}</bdi>
      </summary>
      <p>${game.ending}</p>
      <p class="moves">${moves.join(', ')}</p>
    </details>`;
}

export function gameList(scene: ResultsScene): Html | false {
  const { words, games } = scene;
  const rounds = [...new Set(games.map(({ pairing }) => pairing.round))].sort((a, b) => a - b);
  const gamesOf = (round: number): Html[] =>
    games.filter(({ pairing }) => pairing.round === round).map((game) => gameEntry(scene, game));
  return (
    games.length > 0 &&
    html`<h2>${words.resultsPage.games}</h2>${rounds.map((round) => html`<h3>${words.tournaments.round(round)}</h3>${gamesOf(round)}`)}`
  );
}

/** Copied into each game that is opened. */
export function viewerTemplate({ live: { steps, moves } }: Catalogue, size: number): Html {
  return html`
    <template id="viewer">
      <div class="viewer" data-size="${size}">
        <svg role="img"></svg>
        <input type="range" min="0" aria-label="${moves}">
        <div class="steps">
          <button data-step="-Infinity" aria-label="${steps.first}">«</button>
          <button data-step="-1" aria-label="${steps.back}">‹</button>
          <output></output>
          <button data-step="1" aria-label="${steps.forward}">›</button>
          <button data-step="Infinity" aria-label="${steps.last}">»</button>
        </div>
      </div>
    </template>`;
}
