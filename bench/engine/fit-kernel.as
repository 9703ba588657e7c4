// The fitter's arithmetic, on floats at the given byte addresses. A vector is 32 floats, and a point has two.

const VECTOR: usize = 128;
const POINT: usize = 256;

@inline function total(values: v128): f32 {
  return f32x4.extract_lane(values, 0) + f32x4.extract_lane(values, 1) + f32x4.extract_lane(values, 2) + f32x4.extract_lane(values, 3);
}

@inline function addTo(address: usize, values: v128): void {
  v128.store(address, f32x4.add(v128.load(address), values));
}

// The count is a multiple of 16.
export function dot(first: usize, second: usize, count: usize): f32 {
  let a = f32x4.splat(0), b = a, c = a, d = a;
  for (const end = first + count * 4; first < end; first += 64, second += 64) {
    a = f32x4.add(a, f32x4.mul(v128.load(first), v128.load(second)));
    b = f32x4.add(b, f32x4.mul(v128.load(first, 16), v128.load(second, 16)));
    c = f32x4.add(c, f32x4.mul(v128.load(first, 32), v128.load(second, 32)));
    d = f32x4.add(d, f32x4.mul(v128.load(first, 48), v128.load(second, 48)));
  }
  return total(f32x4.add(f32x4.add(a, b), f32x4.add(c, d)));
}

export function addScaled(into: usize, from: usize, scale: f32, count: usize): void {
  const scales = f32x4.splat(scale);
  for (let at: usize = 0; at < count * 4; at += 16) addTo(into + at, f32x4.mul(scales, v128.load(from + at)));
}

// Adds the product of `inputs` and a matrix to `outputs`. The columns are a multiple of 16.
export function forward(outputs: usize, inputs: usize, weights: usize, rows: usize, columns: usize): void {
  for (let at: usize = 0; at < columns * 4; at += 64) {
    let a = f32x4.splat(0), b = a, c = a, d = a;
    for (let row: usize = 0; row < rows; row++) {
      const input = v128.load32_splat(inputs + row * 4);
      const from = weights + row * columns * 4 + at;
      a = f32x4.add(a, f32x4.mul(input, v128.load(from)));
      b = f32x4.add(b, f32x4.mul(input, v128.load(from, 16)));
      c = f32x4.add(c, f32x4.mul(input, v128.load(from, 32)));
      d = f32x4.add(d, f32x4.mul(input, v128.load(from, 48)));
    }
    addTo(outputs + at, a);
    addTo(outputs + at + 16, b);
    addTo(outputs + at + 32, c);
    addTo(outputs + at + 48, d);
  }
}

// Given the slopes of a layer's outputs, adds those of its weights and inputs.
export function backward(outputSlopes: usize, inputs: usize, weights: usize, rows: usize, columns: usize, inputSlopes: usize, weightSlopes: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    const input = load<f32>(inputs + row * 4);
    addScaled(weightSlopes + row * columns * 4, outputSlopes, input, columns);
    store<f32>(inputSlopes + row * 4, load<f32>(inputSlopes + row * 4) + dot(outputSlopes, weights + row * columns * 4, columns));
  }
}

// Makes each of `count` vectors the sum of `terms` vectors of `table`, or `least` if that is more.
export function gather(into: usize, table: usize, indices: usize, count: usize, terms: usize, least: f32): void {
  const floor = f32x4.splat(least);
  for (const end = into + count * VECTOR; into < end; into += VECTOR) {
    let a = f32x4.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
    for (const last = indices + terms * 4; indices < last; indices += 4) {
      const from = table + load<usize>(indices) * VECTOR;
      a = f32x4.add(a, v128.load(from));
      b = f32x4.add(b, v128.load(from, 16));
      c = f32x4.add(c, v128.load(from, 32));
      d = f32x4.add(d, v128.load(from, 48));
      e = f32x4.add(e, v128.load(from, 64));
      f = f32x4.add(f, v128.load(from, 80));
      g = f32x4.add(g, v128.load(from, 96));
      h = f32x4.add(h, v128.load(from, 112));
    }
    v128.store(into, f32x4.pmax(a, floor));
    v128.store(into, f32x4.pmax(b, floor), 16);
    v128.store(into, f32x4.pmax(c, floor), 32);
    v128.store(into, f32x4.pmax(d, floor), 48);
    v128.store(into, f32x4.pmax(e, floor), 64);
    v128.store(into, f32x4.pmax(f, floor), 80);
    v128.store(into, f32x4.pmax(g, floor), 96);
    v128.store(into, f32x4.pmax(h, floor), 112);
  }
}

// The reverse of `gather`: adds each vector to those of `table` that it was made from.
export function scatter(from: usize, table: usize, indices: usize, count: usize, terms: usize): void {
  for (const end = from + count * VECTOR; from < end; from += VECTOR) {
    const a = v128.load(from), b = v128.load(from, 16), c = v128.load(from, 32), d = v128.load(from, 48);
    const e = v128.load(from, 64), f = v128.load(from, 80), g = v128.load(from, 96), h = v128.load(from, 112);
    for (const last = indices + terms * 4; indices < last; indices += 4) {
      const into = table + load<usize>(indices) * VECTOR;
      addTo(into, a);
      addTo(into + 16, b);
      addTo(into + 32, c);
      addTo(into + 48, d);
      addTo(into + 64, e);
      addTo(into + 80, f);
      addTo(into + 96, g);
      addTo(into + 112, h);
    }
  }
}

// Replaces each point's activations with their slopes, which come through the pool and through its logit.
export function pointSlopes(points: usize, count: usize, poolSlopes: usize, logitSlopes: usize, policy: usize): void {
  for (let point: usize = 0; point < count; point++) {
    const slope = v128.load32_splat(logitSlopes + point * 4);
    for (let at: usize = 0; at < POINT; at += 16) {
      const address = points + point * POINT + at;
      const sum = f32x4.add(v128.load(poolSlopes + at), f32x4.mul(slope, v128.load(policy + at)));
      v128.store(address, v128.and(sum, f32x4.gt(v128.load(address), f32x4.splat(0))));
    }
  }
}

// One step of AdamW, which also clears the slopes. The offset keeps the moments clear of slow denormal numbers.
export function adam(weights: usize, slopes: usize, means: usize, squares: usize, count: usize, rate: f32, decay: f32, limit: f32): void {
  for (let at: usize = 0; at < count * 4; at += 16) {
    const slope = f32x4.add(v128.load(slopes + at), f32x4.splat(1e-12));
    const mean = f32x4.add(f32x4.mul(v128.load(means + at), f32x4.splat(0.9)), f32x4.mul(slope, f32x4.splat(0.1)));
    const square = f32x4.add(f32x4.mul(v128.load(squares + at), f32x4.splat(0.998)), f32x4.mul(f32x4.mul(slope, slope), f32x4.splat(0.002)));
    const step = f32x4.div(f32x4.mul(mean, f32x4.splat(rate)), f32x4.add(f32x4.sqrt(square), f32x4.splat(1e-2)));
    const weight = f32x4.sub(f32x4.mul(v128.load(weights + at), f32x4.splat(1 - rate * decay)), step);
    v128.store(weights + at, f32x4.pmin(f32x4.pmax(weight, f32x4.splat(-limit)), f32x4.splat(limit)));
    v128.store(means + at, mean);
    v128.store(squares + at, square);
    v128.store(slopes + at, f32x4.splat(0));
  }
}
