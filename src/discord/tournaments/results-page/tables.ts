import { type Placing, winnersOf } from '../../../app/tournaments/tournament.js';
import { competitionOf, crosstableOf, isPairedIn, rulesOf } from '../../../competition/index.js';
import { describePoints } from '../../../i18n/describe-game.js';
import type { BracketTie } from '../../../render/bracket.js';
import { type CrosstableRow, scoreIn } from '../../../render/crosstable.js';
import { dotted } from '../../posting/message.js';
import type { ExportedGame } from '../views/exported-game.js';
import { notesOn } from '../views/parts.js';
import { shownBracket } from '../views/pictures.js';
import { type Html, html } from './html.js';
import { anchorOf, type ResultsScene } from './scene.js';

/** A wide table scrolls by itself, by touch or by keyboard. */
const scrolling = (title: string, content: Html): Html =>
  html`<h2>${title}</h2><div class="scrolls" tabindex="0" role="region" aria-label="${title}">${content}</div>`;

const linkedTo = (game: ExportedGame | undefined, content: Html): Html =>
  game ? html`<a href="#${anchorOf(game.pairing)}">${content}</a>` : content;

export function standingsTable({ words, full, placings, nameOf }: ResultsScene): Html {
  const say = words.resultsPage;
  const { tiebreak } = rulesOf(full.tournament);
  const winners = winnersOf(full).map(({ id }) => id);
  const row = (placing: Placing): Html => html`
    <tr class="${winners.includes(placing.id) && 'winner'}">
      <td>${placing.rank ?? '–'}</td>
      <th scope="row"><bdi>${nameOf(placing.seed)}</bdi><small>${dotted(...notesOn(words, placing))}</small></th>
      <td><b>${describePoints(placing.points)}</b>${tiebreak && ` (${placing.tiebreak})`}</td>
    </tr>`;
  return html`
    <h2>${say.standings}</h2>
    <table class="standings">
      <thead><tr><th>#</th><th>${say.player}</th><th>${say.points}</th></tr></thead>
      <tbody>${placings.map(row)}</tbody>
    </table>
    <p><small>${words.tournaments.legends[tiebreak ?? 'none']}</small></p>`;
}

export function crosstable({ words, full, placings, games, nameOf }: ResultsScene): Html {
  const say = words.resultsPage;
  const { columns, byOpponent, cellsOf } = crosstableOf(competitionOf(full), placings);
  function cellIn(cell: CrosstableRow['cells'][number], game: ExportedGame | undefined): Html {
    if (cell === null || cell === 'own') return html`<td>${cell && '·'}</td>`;
    const { text, verdict } = scoreIn(cell);
    const against = cell.against !== undefined && html`<small>#${cell.against}</small>`;
    return html`<td class="${verdict}">${linkedTo(game, html`${text}${against}`)}</td>`;
  }
  function row({ id, seed, points }: Placing, index: number): Html {
    const own = games.filter(({ pairing }) => isPairedIn(pairing, seed));
    const firstIn = (column: number): ExportedGame | undefined =>
      own.find(({ pairing }) =>
        byOpponent ? isPairedIn(pairing, placings[column - 1].seed) : pairing.round === column,
      );
    return html`
      <tr>
        <th scope="row"><div><small>${index + 1}</small><bdi>${nameOf(seed)}</bdi></div></th>
        <td><b>${describePoints(points)}</b></td>
        ${cellsOf(id).map((cell, place) => cellIn(cell, firstIn(columns[place])))}
      </tr>`;
  }
  const table = html`
    <table class="crosstable">
      <thead><tr><th>${say.player}</th><th>${say.points}</th>${columns.map((column) => html`<th>${column}</th>`)}</tr></thead>
      <tbody>${placings.map(row)}</tbody>
    </table>`;
  return html`${scrolling(say.crosstable, table)}<p><small>${byOpponent ? say.byOpponent : say.byRound}</small></p>`;
}

export function bracket({ words, full, games, nameOf }: ResultsScene): Html {
  const side = (player: BracketTie[number]): Html =>
    typeof player === 'string'
      ? html`<div class="side out">${player === 'nobody' ? '–' : '…'}</div>`
      : html`
        <div class="side ${player.state}">
          <small>${player.seed}</small><bdi>${player.name}</bdi>
          <b>${player.points !== null && describePoints(player.points)}</b>
        </div>`;
  function tie(sides: BracketTie, round: number): Html {
    const [top] = sides;
    const first = games.find(
      ({ pairing }) => pairing.round === round && typeof top === 'object' && isPairedIn(pairing, top.seed),
    );
    return html`<div class="tie">${linkedTo(first, html`${sides.map(side)}`)}</div>`;
  }
  const rounds = shownBracket(full, nameOf).map(
    (ties, index) => html`
      <div class="round">
        <h3>${words.tournaments.round(index + 1)}</h3>${ties.map((sides) => tie(sides, index + 1))}
      </div>`,
  );
  return scrolling(words.resultsPage.bracket, html`<div class="bracket">${rounds}</div>`);
}
