import { createRequire } from 'node:module';

const manifest: { version: string; engines: { node: string } } = createRequire(import.meta.url)(
  '../../../package.json',
);

export const VERSION = manifest.version;
export const OLDEST_NODE = manifest.engines.node.replace('>=', '');
