import type { Migration } from 'kysely';
import * as games from './001-games.js';
import * as study from './002-study.js';
import * as club from './003-club.js';
import * as chat from './004-chat.js';
import * as analysis from './005-analysis.js';
import * as events from './006-events.js';
import * as people from './007-people.js';
import * as web from './008-web.js';
import * as even from './009-even.js';
import * as keptBoards from './010-kept-boards.js';
import * as summaries from './011-summaries.js';
import * as attendance from './012-attendance.js';
import * as liveKeys from './013-live-keys.js';
import * as puzzleDays from './014-puzzle-days.js';
import * as reviewRequests from './015-review-requests.js';
import * as servers from './016-servers.js';
import * as lobby from './017-lobby.js';
import * as timeAway from './018-time-away.js';
import * as forecasts from './019-forecasts.js';
import * as lessons from './020-lessons.js';

/** A released migration never changes: stored data has already been through it. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-games': games,
  '002-study': study,
  '003-club': club,
  '004-chat': chat,
  '005-analysis': analysis,
  '006-events': events,
  '007-people': people,
  '008-web': web,
  '009-even': even,
  '010-kept-boards': keptBoards,
  '011-summaries': summaries,
  '012-attendance': attendance,
  '013-live-keys': liveKeys,
  '014-puzzle-days': puzzleDays,
  '015-review-requests': reviewRequests,
  '016-servers': servers,
  '017-lobby': lobby,
  '018-time-away': timeAway,
  '019-forecasts': forecasts,
  '020-lessons': lessons,
};
