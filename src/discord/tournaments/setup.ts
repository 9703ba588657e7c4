import { roleMention } from 'discord.js';
import { changeClub } from '../../app/tournaments/club.js';
import type { Catalogue } from '../../i18n/index.js';
import { isRefusal } from '../../rules/index.js';
import { privately } from '../interactions/answer.js';
import type { Phrase, SetupSubcommand } from '../interactions/command.js';
import { option } from '../interactions/define.js';
import { lines } from '../posting/message.js';
import { hasPowers, obstacleTo, scheduleCrowning } from './champion.js';

const say =
  (key: keyof Catalogue['commands']['club']): Phrase =>
  (words) =>
    words.commands.club[key];

const organisers: SetupSubcommand = {
  definition: option.subcommand('organisers', say('organisers'), [
    option.role('role', say('organiserRole')),
    option.boolean('only', say('only')),
  ]),

  async run(call, serverId, options) {
    const [role, only] = [options.role('role'), options.boolean('only')];
    if (role?.id === serverId) return { refused: 'role-unfit' };
    const given = { ...(role && { organiserRole: role.id }), ...(only !== undefined && { organisersOnly: only }) };
    const cleared = { organiserRole: undefined, organisersOnly: undefined };
    const club = await changeClub(call.app, call, role || only !== undefined ? given : cleared);
    if (isRefusal(club)) return club;
    const words = call.words.tournaments.club;
    const onlyCreators = club.organiserRole ? words.organisersCreate : words.managersCreate;
    return privately({
      content: lines(
        club.organiserRole ? words.organisers(roleMention(club.organiserRole)) : words.noOrganisers,
        club.organisersOnly ? onlyCreators : words.anyoneCreates,
      ),
    });
  },
};

const champion: SetupSubcommand = {
  definition: option.subcommand('champion', say('champion'), [option.role('role', say('championRole'))]),

  async run(call, serverId, options) {
    const { app, chat, botId } = call;
    const role = options.role('role');
    if (role && (role.id === serverId || role.managed)) return { refused: 'role-unfit' };
    if (role && hasPowers(role)) return { refused: 'role-too-strong' };
    const club = await changeClub(app, call, { championRole: role?.id });
    if (isRefusal(club)) return club;
    const words = call.words.tournaments.club;
    return {
      kind: 'later',
      as: 'private',
      async work() {
        const obstacle = role && (await obstacleTo(chat, serverId, botId, role));
        if (!obstacle) await app.database.write((sql) => scheduleCrowning(sql, serverId, app.clock.now()));
        if (!role) return { content: words.noChampion };
        return { content: lines(words.champion(roleMention(role.id)), obstacle && words[obstacle]) };
      },
    };
  },
};

export const CLUB_SETUP: readonly SetupSubcommand[] = [organisers, champion];
