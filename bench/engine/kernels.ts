// Compiles the AssemblyScript kernels. Their .wasm files are committed, so that building the project needs no compiler.
import { readFileSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

/** Each source, from the project's root, with its memory in pages of 64 KiB. */
export const KERNELS = { 'src/engine/network/kernel': 200, 'bench/engine/fit-kernel': 512 };

export async function compile(name: keyof typeof KERNELS): Promise<Uint8Array> {
  const { error, stderr, binary } = await asc.compileString(readFileSync(`${name}.as`, 'utf8'), {
    optimizeLevel: 3,
    runtime: 'stub',
    noAssert: true,
    enable: ['simd'],
    initialMemory: KERNELS[name],
  });
  if (error || !binary) throw new Error(`${name}.as does not compile:\n${stderr}`);
  return binary;
}

if (process.argv[2] === '--write') {
  for (const name of Object.keys(KERNELS)) writeFileSync(`${name}.wasm`, await compile(name as keyof typeof KERNELS));
}
