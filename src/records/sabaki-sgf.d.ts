/** The package ships no types. These are the parts in use. */
declare module '@sabaki/sgf' {
  type Vertex = [x: number, y: number];
  const sgf: {
    escapeString(text: string | number): string;
    unescapeString(text: string): string;
    parseVertex(text: string): Vertex;
    parseCompressedVertices(text: string): Vertex[];
    stringifyVertex(vertex: Vertex): string;
  };
  export default sgf;
}
