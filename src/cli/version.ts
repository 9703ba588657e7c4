import { createRequire } from 'node:module';

const manifest: { version: string; engines: { node: string } } = createRequire(import.meta.url)(
  '../../../package.json',
);

export const VERSION = manifest.version;

/** `engines` is a list of carets. */
export function isSupportedNode(version: string): boolean {
  const [major, minor] = version.split('.').map(Number);
  const lines = [...manifest.engines.node.matchAll(/\^(\d+)\.(\d+)/g)];
  return lines.some((line) => major === Number(line[1]) && minor >= Number(line[2]));
}
