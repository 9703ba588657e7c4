import type { Migration } from 'kysely';
import * as games from './001-games.js';
import * as study from './002-study.js';
import * as club from './003-club.js';
import * as chat from './004-chat.js';
import * as play from './005-play.js';
import * as analysis from './006-analysis.js';
import * as events from './007-events.js';
import * as people from './008-people.js';
import * as web from './009-web.js';
import * as even from './010-even.js';

/** A released migration never changes: stored data has already been through it. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-games': games,
  '002-study': study,
  '003-club': club,
  '004-chat': chat,
  '005-play': play,
  '006-analysis': analysis,
  '007-events': events,
  '008-people': people,
  '009-web': web,
  '010-even': even,
};
