export * from './commands.js';
export * from './game.js';
export * from './help.js';
export * from './names.js';
export * from './records.js';
export * from './referee.js';
export * from './refusals.js';
