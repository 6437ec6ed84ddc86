// The inner loop of skip-gram with negative sampling, in AssemblyScript, for WebAssembly's SIMD.
// Threads share the vectors without locks, as word2vec's do: their rare collisions do no harm.

const ROW_BYTES: usize = 400;

function dot(a: usize, b: usize): f32 {
  // Five sums, so that an addition need not wait for the one before it.
  let s0 = f32x4.splat(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  let s4 = s0;
  for (let at: usize = 0; at < ROW_BYTES; at += 80) {
    s0 = f32x4.add(s0, f32x4.mul(v128.load(a + at), v128.load(b + at)));
    s1 = f32x4.add(s1, f32x4.mul(v128.load(a + at, 16), v128.load(b + at, 16)));
    s2 = f32x4.add(s2, f32x4.mul(v128.load(a + at, 32), v128.load(b + at, 32)));
    s3 = f32x4.add(s3, f32x4.mul(v128.load(a + at, 48), v128.load(b + at, 48)));
    s4 = f32x4.add(s4, f32x4.mul(v128.load(a + at, 64), v128.load(b + at, 64)));
  }
  const sum = f32x4.add(f32x4.add(f32x4.add(s0, s1), f32x4.add(s2, s3)), s4);
  return (
    f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1) + f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3)
  );
}

/** By a rational approximation of tanh, which is exact at its limits of ±3. */
function sigmoid(x: f32): f32 {
  const half = f32x4.extract_lane(f32x4.pmax(f32x4.splat(-3), f32x4.pmin(f32x4.splat(3), f32x4.splat(x * 0.5))), 0);
  return 0.5 + (0.5 * half * (27 + half * half)) / (27 + 9 * half * half);
}

/** Moves an input row and three output rows towards or away from each other. */
function update(input: usize, a: usize, b: usize, c: usize, stepA: f32, stepB: f32, stepC: f32): void {
  const sa = f32x4.splat(stepA);
  const sb = f32x4.splat(stepB);
  const sc = f32x4.splat(stepC);
  for (let at: usize = 0; at < ROW_BYTES; at += 16) {
    const x = v128.load(input + at);
    const va = v128.load(a + at);
    const vb = v128.load(b + at);
    const vc = v128.load(c + at);
    v128.store(a + at, f32x4.add(va, f32x4.mul(sa, x)));
    v128.store(b + at, f32x4.add(vb, f32x4.mul(sb, x)));
    v128.store(c + at, f32x4.add(vc, f32x4.mul(sc, x)));
    v128.store(input + at, f32x4.add(f32x4.add(x, f32x4.mul(sa, va)), f32x4.add(f32x4.mul(sb, vb), f32x4.mul(sc, vc))));
  }
}

function noiseRow(outputs: usize, noise: usize, noiseMask: u32, random: u32): usize {
  return outputs + load<usize>(noise + (((random >> 8) & noiseMask) << 2)) * ROW_BYTES;
}

function nextRandom(random: u32): u32 {
  return random * 1664525 + 1013904223;
}

/**
 * Trains on `count` word numbers at `words`; addresses are in bytes. Each centre word draws its five negatives once,
 * for its whole window, so that their rows stay in the processor's cache.
 */
export function trainBatch(
  words: usize,
  count: i32,
  inputs: usize,
  outputs: usize,
  noise: usize,
  noiseMask: u32,
  window: u32,
  rate: f32,
  seed: u32,
): void {
  let random = seed;
  for (let centre = 0; centre < count; centre++) {
    const target = outputs + load<usize>(words + (centre << 2)) * ROW_BYTES;
    const n1 = noiseRow(outputs, noise, noiseMask, (random = nextRandom(random)));
    const n2 = noiseRow(outputs, noise, noiseMask, (random = nextRandom(random)));
    const n3 = noiseRow(outputs, noise, noiseMask, (random = nextRandom(random)));
    const n4 = noiseRow(outputs, noise, noiseMask, (random = nextRandom(random)));
    const n5 = noiseRow(outputs, noise, noiseMask, (random = nextRandom(random)));
    const reach = <i32>(((random = nextRandom(random)) >> 16) % window) + 1;
    for (let other = max(0, centre - reach); other < min(count, centre + reach + 1); other++) {
      if (other == centre) continue;
      const input = inputs + load<usize>(words + (other << 2)) * ROW_BYTES;
      const toTarget = rate * (1 - sigmoid(dot(input, target)));
      const s1 = -rate * sigmoid(dot(input, n1));
      const s2 = -rate * sigmoid(dot(input, n2));
      const s3 = -rate * sigmoid(dot(input, n3));
      const s4 = -rate * sigmoid(dot(input, n4));
      const s5 = -rate * sigmoid(dot(input, n5));
      update(input, target, n1, n2, toTarget, s1, s2);
      update(input, n3, n4, n5, s3, s4, s5);
    }
  }
}
