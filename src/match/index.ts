export { allowsTimeAway, awayUntilAt, clockRunsFrom } from './away.js';
export { deadlineOf, nextTickAt } from './clock.js';
export * from './match.js';
export * from './series.js';
export * from './status.js';
export * from './step.js';
export * from './threats.js';
export * from './time-control.js';
export * from './types.js';
