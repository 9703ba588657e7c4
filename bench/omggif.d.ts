declare module 'omggif' {
  export class GifReader {
    constructor(file: Uint8Array);
    readonly width: number;
    readonly height: number;
    numFrames(): number;
    frameInfo(index: number): { x: number; y: number; width: number; height: number };
    decodeAndBlitFrameRGBA(index: number, screen: Uint8Array): void;
  }

  export class GifWriter {
    constructor(file: Uint8Array, width: number, height: number, options: { palette: number[] });
    addFrame(x: number, y: number, width: number, height: number, pixels: Uint8Array): number;
  }
}
