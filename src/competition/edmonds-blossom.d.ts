/** The package ships no types. */
declare module 'edmonds-blossom-fixed' {
  /** The heaviest matching, among the largest if asked: each vertex's mate, or -1. */
  export default function blossom(edges: [from: number, to: number, weight: number][], largest: boolean): number[];
}
