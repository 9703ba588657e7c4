// The library. It does not load discord.js.
export * from './engine/index.js';
export * from './records/index.js';
export * from './render/index.js';
export * from './rules/index.js';
