import { startExport } from '../../app/study/exports.js';
import { keptReview } from '../../app/study/reviews.js';
import { claimShare, isKnownHere } from '../../app/study/sharing.js';
import type { Study } from '../../app/study/studies.js';
import { isRefusal } from '../../rules/index.js';
import { publicly } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Tap, Taps } from '../interactions/command.js';
import { lines, type Message, rowsOf } from '../posting/message.js';
import { callersChannel } from './audience.js';
import { moveNumber, studyTap } from './pick.js';
import { exportMessage } from './views/export.js';
import { positionMessage } from './views/replay.js';
import { reviewCopy } from './views/review.js';
import { type Audience, analyseButton, sharedBy } from './views/study.js';

interface Sharing {
  readonly call: Call;
  readonly study: Study;
  readonly audience: Audience;
}

function shareTap(handle: (sharing: Sharing, argument: string) => Reaction | Promise<Reaction>): Tap {
  return studyTap(async (call, study, [argument]) => {
    const refusal = claimShare(call.app, call, study.stored);
    return refusal ?? handle({ call, study, audience: await callersChannel(call, study.stored) }, argument);
  });
}

/** It offers to go on from the move on show only where everyone here may open the game. */
function signed({ call, study, audience }: Sharing, message: Message, shown: number): Message {
  const isOpenToAll = study.key === study.stored?.id && isKnownHere(study.stored, call);
  return {
    ...message,
    content: lines(message.content, sharedBy(audience, call.userId)),
    rows: rowsOf([isOpenToAll && analyseButton(audience.words, study, shown)]),
  };
}

export const SHARE_TAPS: Taps = {
  'share-position': shareTap((sharing, number) => {
    const shown = moveNumber(sharing.study, number);
    return publicly(signed(sharing, positionMessage(sharing.audience, sharing.study, shown), shown));
  }),

  'share-review': shareTap(async (sharing, page) => {
    const { call, study, audience } = sharing;
    const review = await keptReview(call.app, call, study);
    return isRefusal(review) ? review : publicly(signed(sharing, ...reviewCopy(audience, study, review, Number(page))));
  }),

  'share-gif': shareTap((sharing) => {
    const { call, study, audience } = sharing;
    const started = startExport(call.app, call, study, { format: 'gif', ...audience });
    if (isRefusal(started)) return started;
    return {
      kind: 'later',
      as: 'public',
      async work() {
        const made = await started.made;
        return isRefusal(made)
          ? made
          : signed(sharing, exportMessage(audience, study, 'gif', made), study.moves.length);
      },
    };
  }),
};
