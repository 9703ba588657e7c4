export { deadlineOf, nextTickAt } from './clock.js';
export * from './match.js';
export * from './step.js';
export * from './time-control.js';
export * from './types.js';
