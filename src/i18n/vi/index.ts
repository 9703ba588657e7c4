import * as playCommands from './commands.js';
import * as forecasts from './forecasts.js';
import * as people from './people.js';
import * as playRefusals from './refusals.js';
import * as study from './study.js';
import * as tournaments from './tournaments.js';

export * from './even.js';
export * from './forecasts.js';
export * from './game.js';
export * from './help.js';
export * from './lessons.js';
export * from './live.js';
export * from './lobby.js';
export * from './names.js';
export * from './people.js';
export * from './records.js';
export * from './referee.js';
export * from './refusals.js';
export * from './results-page.js';
export * from './shapes.js';
export * from './study.js';
export * from './terminal.js';
export * from './tournaments.js';
export * from './turns.js';

export const commands = { ...playCommands.commands, ...study.commands, ...people.commands, ...tournaments.commands };
export const refusals = {
  ...playRefusals.refusals,
  ...forecasts.refusals,
  ...study.refusals,
  ...people.refusals,
  ...tournaments.refusals,
};
export const limits = { ...playRefusals.limits, ...forecasts.limits };
