// A tournament's results as one file, for people outside Discord.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type FullTournament, placingsOf, winnersOf } from '../../../app/tournaments/tournament.js';
import { rulesOf } from '../../../competition/index.js';
import { type Catalogue, LANGUAGES, wordsIn } from '../../../i18n/index.js';
import { describeTerms } from '../../play/views/terms.js';
import { dotted } from '../../posting/message.js';
import type { ExportedGame } from '../views/exported-game.js';
import { datedAt, dayOf, isolated, type KnownNames, nameAt, plainTitleOf } from '../views/parts.js';
import { gameList, viewerTemplate } from './games.js';
import { Html, html } from './html.js';
import type { ResultsScene } from './scene.js';
import { bracket, crosstable, standingsTable } from './tables.js';

/** A browser hashes inline text with its line ends made plain. */
const readBeside = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8').replaceAll('\r', '');
const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** From the first game to the end. */
function datesOf({ full: { tournament }, games }: ResultsScene, language: string): string {
  const days = games.map(({ day }) => day).sort();
  if (tournament.final || days.length === 0) days.push(dayOf(tournament, datedAt(tournament)));
  const format = new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' });
  return format.formatRange(new Date(days[0]), new Date(days[days.length - 1]));
}

function verdictOf({ words, full, nameOf }: ResultsScene): string {
  const say = words.tournaments;
  const { phase } = full.tournament;
  if (phase !== 'finished') return say.phases[phase === 'cancelled' ? phase : 'running'];
  const winners = winnersOf(full).map(({ seed }) => isolated(nameOf(seed)));
  if (winners.length === 0) return say.noWinner;
  return (winners.length === 1 ? say.winner : say.winners)(words.names.list(winners));
}

export function resultsPage(
  words: Catalogue,
  full: FullTournament,
  names: KnownNames,
  games: readonly ExportedGame[],
): string {
  const { tournament } = full;
  const { format, terms } = tournament;
  const say = words.tournaments;
  const nameOf = (seed: number): string => nameAt(words, full, names, seed);
  const scene = { words, full, games, nameOf, placings: placingsOf(full) };
  const language = LANGUAGES.find((known) => wordsIn(known) === words) ?? 'en';
  const title = plainTitleOf(words, tournament);
  const [style, script] = ['page.css', 'viewer.js'].map(readBeside);
  return html`
    <!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${hashOf(style)}; script-src ${hashOf(script)}">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>${title}</title>
        <style>${new Html(style)}</style>
      </head>
      <body>
        <header>
          <h1><bdi>${title}</bdi></h1>
          <p>${datesOf(scene, language)}</p>
          <p>${dotted(say.formats[format], say.playerCount(full.entrants.length), describeTerms(words, terms))}</p>
          <p class="verdict">${verdictOf(scene)}</p>
        </header>
        <main>
          ${standingsTable(scene)}
          ${rulesOf(tournament).picture === 'bracket' ? bracket(scene) : crosstable(scene)}
          ${gameList(scene)}
        </main>
        ${viewerTemplate(words, terms.variant.size)}
        <script type="module">${new Html(script)}</script>
      </body>
    </html>`.markup;
}
