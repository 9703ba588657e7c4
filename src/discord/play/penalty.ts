import { ComponentType, TextInputStyle } from 'discord.js';
import { checkPenalty, concede, startPenaltyTime } from '../../app/people/penalties.js';
import { wordsIn } from '../../i18n/index.js';
import { publicly } from '../interactions/answer.js';
import type { Taps } from '../interactions/command.js';
import { lines, small, verbatim, writeTapId } from '../posting/message.js';
import { mentionOf } from './views/scene.js';

const LONGEST_CONCESSION = 120;

export const PENALTY_TAPS: Taps = {
  async concede({ app, profile, words }, [matchId = '']) {
    const refusal = checkPenalty(profile, matchId, app.clock.now());
    if (refusal) return refusal;
    await startPenaltyTime(app, profile.id, matchId);
    const input = {
      type: ComponentType.TextInput,
      custom_id: 'words',
      style: TextInputStyle.Short,
      placeholder: words.penalty.example,
      max_length: LONGEST_CONCESSION,
    } as const;
    return {
      kind: 'modal',
      modal: {
        custom_id: writeTapId(['concession', matchId]),
        title: words.penalty.title,
        components: [{ type: ComponentType.Label, label: words.penalty.label, component: input }],
      },
    };
  },

  async concession({ app, userId, place, nameOf, values: [typed = ''] }, [matchId = '']) {
    if (!/\p{L}/u.test(typed)) return { refused: 'empty-concession' };
    const refusal = await concede(app, userId, matchId);
    const words = wordsIn(place.language);
    const content = lines(
      words.penalty.conceded(mentionOf(words, userId), verbatim(typed)),
      small(verbatim(nameOf(userId) ?? '')),
    );
    return refusal ?? publicly({ content });
  },
};
