import type { Lexicon } from '../../core/model/tagger';
import type { TaggedSentence } from '../../core/tagging/tagged-sentence';
import { PENN_TAGS, TAG } from '../../core/tagging/tags';
import { lexiconKey } from '../../core/tagging/traits';
import { wordOf } from '../../core/text/words';
import { BOUNDARY, CONTEXT_TAGS, growContextTree } from './context-tree';
import { LISTED_TAGS } from './lexicon';

/** A tag, and the log of how much likelier the word makes it. */
type Emission = readonly [tag: number, weight: number];

const LONGEST_SUFFIX = 5;
/** Suffixes are learned from words this rare, since unknown words are like them. */
const RARE_COUNT = 5;
/** How many examples' worth of the shorter suffix's distribution a suffix is smoothed with. */
const SUFFIX_SMOOTHING = 3;
/** The same for a word that was seen, and the guess that it would get if it had not been. */
const WORD_SMOOTHING = 0.3;
/** What is left of a guess that the dictionary does not allow. The dictionary is incomplete. */
const UNLISTED_SHARE = 0.03;
const LEAST_SHARE = 0.005;

/** From the empty suffix to the longest, each marked with the word's shape. */
function suffixesOf(form: string): string[] {
  const { lower, shape } = wordOf(form);
  const lengths = Array.from({ length: Math.min(LONGEST_SUFFIX, lower.length) + 1 }, (_, length) => length);
  return lengths.map((length) => `${shape}${lower.slice(lower.length - length)}`);
}

function tally(table: Map<string, number[]>, key: string, tag: number): void {
  const counts = table.get(key) ?? PENN_TAGS.map(() => 0);
  counts[tag]++;
  table.set(key, counts);
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

function smooth(counts: readonly number[] | undefined, prior: readonly number[], weight: number): readonly number[] {
  if (!counts) return prior;
  const total = sum(counts) + weight;
  return counts.map((count, tag) => (count + weight * prior[tag]) / total);
}

/** The lexicon of the training text, backed by the dictionary and by guessing from suffixes. */
function learnEmissions(sentences: readonly TaggedSentence[], dictionary: Lexicon): (form: string) => Emission[] {
  const tokens = sentences.flatMap((sentence) => sentence.tokens);
  const words = new Map<string, number[]>();
  const suffixes = new Map<string, number[]>();
  const tagCounts = PENN_TAGS.map(() => 1);
  for (const { form, tag } of tokens) {
    tally(words, form, tag);
    tagCounts[tag]++;
  }
  for (const { form, tag } of tokens) {
    if (sum(words.get(form) ?? []) <= RARE_COUNT) for (const suffix of suffixesOf(form)) tally(suffixes, suffix, tag);
  }
  const prior = tagCounts.map((count) => count / (tokens.length + PENN_TAGS.length));

  function guess(form: string): readonly number[] {
    const bySuffix = suffixesOf(form).reduce<readonly number[]>(
      (shorter, suffix) => smooth(suffixes.get(suffix), shorter, SUFFIX_SMOOTHING),
      prior,
    );
    const listed = dictionary.get(lexiconKey(wordOf(form)))?.listed ?? 0;
    const allowed = LISTED_TAGS.filter((_, bit) => listed & (1 << bit));
    if (allowed.length === 0) return bySuffix;
    if (form !== form.toLowerCase()) allowed.push(TAG.NNP, TAG.NNPS);
    const shares = bySuffix.map((share, tag) => (allowed.includes(tag) ? share + LEAST_SHARE : share * UNLISTED_SHARE));
    const total = sum(shares);
    return shares.map((share) => share / total);
  }

  const known = new Map<string, Emission[]>();
  return (form) => {
    let emissions = known.get(form);
    if (!emissions) {
      const shares = smooth(
        words.get(form),
        smooth(words.get(form.toLowerCase()), guess(form), WORD_SMOOTHING),
        WORD_SMOOTHING,
      );
      emissions = shares.flatMap((share, tag): Emission[] =>
        share >= LEAST_SHARE ? [[tag, Math.log(share / prior[tag])]] : [],
      );
      known.set(form, emissions);
    }
    return emissions;
  };
}

interface Path {
  readonly score: number;
  readonly tag: number;
  readonly before?: Path;
}

function viterbi(emissions: readonly Emission[][], transitions: readonly Float64Array[]): number[] {
  let paths = new Map<number, Path>([[BOUNDARY * CONTEXT_TAGS + BOUNDARY, { score: 0, tag: BOUNDARY }]]);
  for (const choices of emissions) {
    const next = new Map<number, Path>();
    for (const [context, before] of paths) {
      for (const [tag, weight] of choices) {
        const score = before.score + transitions[context][tag] + weight;
        const key = before.tag * CONTEXT_TAGS + tag;
        if (score > (next.get(key)?.score ?? -Infinity)) next.set(key, { score, tag, before });
      }
    }
    paths = next;
  }
  const tags: number[] = [];
  let path = [...paths.values()].reduce((best, other) => (other.score > best.score ? other : best));
  for (; path.before; path = path.before) tags.push(path.tag);
  return tags.reverse();
}

/** A tagger in the manner of TreeTagger, which Pestian, Itert and Duch used. It is here to be compared with. */
export function trainTreeTagger(
  sentences: readonly TaggedSentence[],
  dictionary: Lexicon,
): (forms: readonly string[]) => number[] {
  const transitions = growContextTree(sentences.map(({ tokens }) => tokens.map(({ tag }) => tag)));
  const emissionsOf = learnEmissions(sentences, dictionary);
  return (forms) => viterbi(forms.map(emissionsOf), transitions);
}
