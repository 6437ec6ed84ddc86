import { DIMENSIONS, normalize } from '../../core/model/vectors';
import { weightOf, type Corpus } from '../corpus';
import { seededRandom, shuffle } from '../random';
import type { Vocabulary } from './vocabulary';

export interface SkipGramSettings {
  readonly window: number;
  readonly subsampling: number;
  readonly epochs: number;
  readonly learningRate: number;
}

/** All that the threads share. Addresses are in bytes of `memory`. */
export interface SkipGramJob {
  readonly settings: SkipGramSettings;
  readonly memory: WebAssembly.Memory;
  readonly addresses: Readonly<Record<'inputs' | 'outputs' | 'noise' | 'scratch', number>>;
  readonly wordCount: number;
  /** One epoch's word numbers. */
  readonly stream: Int32Array;
  readonly keepChances: Float32Array;
  /** The number of the next batch, which the threads take in turn. */
  readonly nextBatch: Int32Array;
}

/** Fixed by the kernel, which is unrolled for it. */
export const NEGATIVES = 5;

const BATCH_WORDS = 4096;
const NOISE_SIZE = 1 << 20;
const ROW_BYTES = DIMENSIONS * 4;
const SCRATCH_BYTES = BATCH_WORDS * 4;
const PAGE_BYTES = 65536;
const MAX_PAGES = 32768;

const batchesPerEpoch = ({ stream }: SkipGramJob): number => Math.ceil(stream.length / BATCH_WORDS);

/** The corpus's documents in random order, each as often as its weight says. */
function wordStream(corpus: Corpus, { idOfSpelling }: Vocabulary): Int32Array {
  const documents = corpus.sources.flatMap((source) =>
    Array.from({ length: weightOf(source) }, () => source.documents).flat(),
  );
  const capacity = documents.reduce((sum, { tokens }) => sum + tokens.length, 0);
  const stream = new Int32Array(new SharedArrayBuffer(capacity * 4));
  let length = 0;
  for (const { tokens } of shuffle(documents, seededRandom(1))) {
    for (const spelling of tokens) {
      if (spelling >= 0 && idOfSpelling[spelling] >= 0) stream[length++] = idOfSpelling[spelling];
    }
  }
  return stream.subarray(0, length);
}

function fillNoise(noise: Int32Array, counts: Float64Array): void {
  const weights = counts.map((count) => count ** 0.75);
  const slotsPerWeight = noise.length / weights.reduce((sum, weight) => sum + weight, 0);
  let filled = 0;
  weights.forEach((weight, id) => noise.fill(id, Math.round(filled), Math.round((filled += weight * slotsPerWeight))));
}

export function prepareSkipGram(
  corpus: Corpus,
  vocabulary: Vocabulary,
  settings: SkipGramSettings,
  threads: number,
): SkipGramJob {
  const wordCount = vocabulary.words.length;
  const stream = wordStream(corpus, vocabulary);
  const counts = new Float64Array(wordCount);
  for (const id of stream) counts[id]++;
  const keepChances = Float32Array.from(counts, (count) => {
    const rarity = (settings.subsampling * stream.length) / count;
    return Math.sqrt(rarity) + rarity;
  });

  const noise = PAGE_BYTES;
  const inputs = noise + NOISE_SIZE * 4;
  const outputs = inputs + wordCount * ROW_BYTES;
  const scratch = outputs + wordCount * ROW_BYTES;
  const initial = Math.ceil((scratch + threads * SCRATCH_BYTES) / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial, maximum: MAX_PAGES, shared: true });
  fillNoise(new Int32Array(memory.buffer, noise, NOISE_SIZE), counts);
  const random = seededRandom(2);
  const vectors = new Float32Array(memory.buffer, inputs, wordCount * DIMENSIONS);
  for (let i = 0; i < vectors.length; i++) vectors[i] = (random() - 0.5) / DIMENSIONS;

  const nextBatch = new Int32Array(new SharedArrayBuffer(4));
  return {
    settings,
    memory,
    addresses: { inputs, outputs, noise, scratch },
    wordCount,
    stream,
    keepChances,
    nextBatch,
  };
}

export function fractionDone(job: SkipGramJob): number {
  return Math.min(1, Atomics.load(job.nextBatch, 0) / (batchesPerEpoch(job) * job.settings.epochs));
}

/** One thread's work: it takes batches until none is left. */
export function runSkipGram(job: SkipGramJob, kernel: WebAssembly.Module, thread: number): void {
  const { settings, memory, addresses, stream, keepChances } = job;
  const { exports } = new WebAssembly.Instance(kernel, { env: { memory } });
  const trainBatch = exports.trainBatch as (...parameters: number[]) => void;
  const words = addresses.scratch + thread * SCRATCH_BYTES;
  const kept = new Int32Array(memory.buffer, words, BATCH_WORDS);
  const random = seededRandom(thread + 3);
  const batches = batchesPerEpoch(job) * settings.epochs;
  for (let batch; (batch = Atomics.add(job.nextBatch, 0, 1)) < batches;) {
    const start = (batch % batchesPerEpoch(job)) * BATCH_WORDS;
    let count = 0;
    for (const id of stream.subarray(start, start + BATCH_WORDS)) {
      if (keepChances[id] >= 1 || random() < keepChances[id]) kept[count++] = id;
    }
    const rate = settings.learningRate * Math.max(1e-4, 1 - batch / batches);
    const { inputs, outputs, noise } = addresses;
    const seed = random() * 2 ** 31;
    trainBatch(words, count, inputs, outputs, noise, NOISE_SIZE - 1, settings.window, rate, seed);
  }
}

/** The trained vectors, centred and of unit length. */
export function unitVectors({ memory, addresses, wordCount }: SkipGramJob): Float32Array {
  const vectors = Float32Array.from(new Float32Array(memory.buffer, addresses.inputs, wordCount * DIMENSIONS));
  const rows = Array.from({ length: wordCount }, (_, id) => vectors.subarray(id * DIMENSIONS, (id + 1) * DIMENSIONS));
  const mean = new Float32Array(DIMENSIONS);
  for (const row of rows) normalize(row).forEach((x, d) => (mean[d] += x / wordCount));
  for (const row of rows) {
    mean.forEach((x, d) => (row[d] -= x));
    normalize(row);
  }
  return vectors;
}
