import { deleteChampions, deleteClub } from '../../store/clubs.js';
import type { Part } from '../app.js';
import { ringAlarm, tellOfLostTime } from './alarm.js';
import { stopGames } from './carry-out.js';
import { exportTournaments } from './privacy.js';

export const TOURNAMENTS: Part = {
  jobs: {
    round: { run: ringAlarm, slots: 2, needsOwnShard: true },
    'stop-games': { run: stopGames, slots: 2 },
  },
  timeLost: tellOfLostTime,
  exportPerson: exportTournaments,
  erasePerson: (_, sql, player) => deleteChampions(sql, { player_id: player }),
  eraseServer: (_, sql, guildId) => deleteClub(sql, guildId),
};
