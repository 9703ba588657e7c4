import { FORMATS, startExport } from '../../app/study/exports.js';
import type { Study } from '../../app/study/studies.js';
import { isRefusal } from '../../rules/index.js';
import type { Call } from '../interactions/call.js';
import type { Reaction, Taps } from '../interactions/command.js';
import { callerAlone } from './audience.js';
import { studyTap } from './pick.js';
import { exportMessage } from './views/export.js';

/** Always private: a player may export a game anywhere, and those around them may have no right to see it. */
export function exportAs(call: Call, study: Study, wanted: string | undefined): Reaction {
  const format = FORMATS.find((known) => known === wanted) ?? 'moves';
  const audience = callerAlone(call);
  const started = startExport(call.app, call, study, { format, ...audience });
  if (isRefusal(started)) return started;
  return {
    kind: 'later',
    as: 'private',
    async work() {
      const made = await started.made;
      return isRefusal(made) ? made : exportMessage(audience, study, format, made);
    },
  };
}

export const EXPORT_TAPS: Taps = { export: studyTap((call, study, [format]) => exportAs(call, study, format)) };
