import { PENN_TAGS } from '../../core/tagging/tags';

/** Stands for the tags before a sentence. */
export const BOUNDARY = PENN_TAGS.length;
export const CONTEXT_TAGS = BOUNDARY + 1;

/** The two previous tags, with how often each tag followed them. */
interface Context {
  readonly previous: readonly [number, number];
  readonly counts: Float64Array;
}

/** A split must gain this many bits over all of its examples. */
const LEAST_GAIN = 20;
/** How many examples' worth of its parent's distribution a node is smoothed with. */
const SMOOTHING = 8;
/** No tag is impossible anywhere. */
const LEAST_SHARE = 1e-4;

function addTo(sum: Float64Array, counts: Float64Array): Float64Array {
  for (let tag = 0; tag < sum.length; tag++) sum[tag] += counts[tag];
  return sum;
}

const totalOf = (counts: Float64Array): number => counts.reduce((sum, count) => sum + count, 0);

function bitsOf(counts: Float64Array): number {
  const total = totalOf(counts);
  return counts.reduce((bits, count) => (count > 0 ? bits - count * Math.log2(count / total) : bits), 0);
}

/** The question "is that previous tag this one?" that tells most about the next tag, if any tells enough. */
function bestQuestion(contexts: readonly Context[], all: Float64Array): ((context: Context) => boolean) | undefined {
  let best: ((context: Context) => boolean) | undefined;
  let leastBits = bitsOf(all) - LEAST_GAIN;
  for (const place of [0, 1]) {
    const byTag = new Map<number, Float64Array>();
    for (const { previous, counts } of contexts) {
      byTag.set(previous[place], addTo(byTag.get(previous[place]) ?? new Float64Array(all.length), counts));
    }
    for (const [tag, yes] of byTag) {
      const bits = bitsOf(yes) + bitsOf(all.map((count, i) => count - yes[i]));
      if (bits < leastBits) [leastBits, best] = [bits, ({ previous }) => previous[place] === tag];
    }
  }
  return best;
}

/**
 * Grows a binary decision tree over the two previous tags, by information gain. For each pair, at
 * `twoBack * CONTEXT_TAGS + oneBack`, it gives the log probabilities of the next tag at that pair's leaf.
 */
export function growContextTree(sequences: Iterable<readonly number[]>): Float64Array[] {
  const contexts = Array.from({ length: CONTEXT_TAGS ** 2 }, (_, pair): Context => ({
    previous: [Math.floor(pair / CONTEXT_TAGS), pair % CONTEXT_TAGS],
    counts: new Float64Array(PENN_TAGS.length),
  }));
  for (const tags of sequences) {
    tags.forEach(
      (tag, at) => contexts[(tags[at - 2] ?? BOUNDARY) * CONTEXT_TAGS + (tags[at - 1] ?? BOUNDARY)].counts[tag]++,
    );
  }
  const leaves = new Array<Float64Array>(contexts.length);
  const seen = new Set(contexts.filter(({ counts }) => totalOf(counts) > 0));

  function grow(here: readonly Context[], parent: Float64Array): void {
    const examples = here.filter((context) => seen.has(context));
    const all = examples.reduce<Float64Array>(
      (sum, { counts }) => addTo(sum, counts),
      new Float64Array(PENN_TAGS.length),
    );
    const total = totalOf(all);
    const smoothed = all.map((count, tag) => (count + SMOOTHING * parent[tag]) / (total + SMOOTHING));
    const question = bestQuestion(examples, all);
    if (question) {
      grow(here.filter(question), smoothed);
      grow(
        here.filter((context) => !question(context)),
        smoothed,
      );
    } else {
      const logs = smoothed.map((share) => Math.log(share + LEAST_SHARE));
      for (const { previous } of here) leaves[previous[0] * CONTEXT_TAGS + previous[1]] = logs;
    }
  }

  grow(contexts, new Float64Array(PENN_TAGS.length).fill(1 / PENN_TAGS.length));
  return leaves;
}
