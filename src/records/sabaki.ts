import { createRequire } from 'node:module';

type Vertex = [x: number, y: number];

/** The package ships no types. These are the parts in use. */
interface Sabaki {
  escapeString(text: string | number): string;
  unescapeString(text: string): string;
  parseVertex(text: string): Vertex;
  parseCompressedVertices(text: string): Vertex[];
  stringifyVertex(vertex: Vertex): string;
}

let loaded: Sabaki | undefined;

/** Loaded when it is first needed, since it brings tables of encodings that a bot would otherwise hold from its start. */
export function sabaki(): Sabaki {
  loaded ??= createRequire(import.meta.url)('@sabaki/sgf') as Sabaki;
  return loaded;
}
