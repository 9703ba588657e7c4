// Compiles the AssemblyScript kernels. Their .wasm files are committed, so that building the project needs no compiler.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import asc from 'assemblyscript/asc';
import { Score, SURE } from '../../src/engine/scores.js';
import { Shape, Threat, TWO_THREES } from '../../src/engine/shapes.js';
import { FIRST_MOVE, PLY, TUNING } from '../../src/engine/tuning.js';

/** Each entry point, from the project's root, with its memory in pages of 64 KiB. */
export const KERNELS = { 'src/engine/kernel/index': 896, 'bench/engine/fit-kernel': 512 };

/** The module `./constants`. `Tuning` gives each constant's place, since `self-play --tune` changes their values. */
function constants(): string {
  const Tuning = Object.fromEntries(Object.keys(TUNING).map((name, at) => [name, at]));
  const members = (values: object): string[] => Object.entries(values).map(([name, value]) => `${name} = ${value}`);
  return [
    ...Object.entries({ Score, Shape, Threat, Tuning }).map(
      ([name, values]) => `export const enum ${name} { ${members(values).join(', ')} }`,
    ),
    `export const ${members({ SURE, TWO_THREES, PLY, FIRST_MOVE }).join(', ')};`,
  ].join('\n');
}

export async function compile(name: keyof typeof KERNELS): Promise<Uint8Array> {
  let binary: Uint8Array | undefined;
  const options = ['-O3', '--runtime', 'stub', '--noAssert', '--enable', 'simd', '--initialMemory', `${KERNELS[name]}`];
  const { error, stderr } = await asc.main([`${basename(name)}.ts`, '--outFile', 'binary', ...options], {
    // The compiler asks for `.ts` files, a name that the sources avoid so that tsc and Biome leave them alone.
    readFile: (file) => {
      if (file === 'constants.ts') return constants();
      const source = file.replace(/\.ts$/, '.as');
      return readdirSync(dirname(name)).includes(source) ? readFileSync(join(dirname(name), source), 'utf8') : null;
    },
    writeFile: (_, contents) => {
      if (typeof contents !== 'string') binary = contents;
    },
  });
  if (error || !binary) throw new Error(`${name}.as does not compile:\n${stderr}`);
  return binary;
}

if (process.argv[2] === '--write') {
  for (const name of Object.keys(KERNELS)) writeFileSync(`${name}.wasm`, await compile(name as keyof typeof KERNELS));
}
