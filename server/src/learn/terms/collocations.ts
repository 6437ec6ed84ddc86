import type { Corpus } from '../corpus';
import type { Lexicons } from './lexicons';
import { isPerson } from './phrases';

export interface CollocationSettings {
  /** With `minSources`, this keeps out names and one site's boilerplate. */
  readonly minDocuments: number;
  readonly minSources: number;
  /** Normalised pointwise mutual information, from -1 to 1. */
  readonly minAssociation: number;
}

const enum Role {
  Other,
  Adjective,
  Noun,
}

interface Tally {
  readonly words: readonly number[];
  count: number;
  documents: number;
  lastDocument: unknown;
  readonly sources: Set<unknown>;
}

const LEAST_TAG_SHARE = 0.85;
const LONGEST = 3;
const NOT_DESCRIPTIVE =
  /^(?:other|same|such|several|many|much|more|most|few|next|last|further|due|prior|own|less|old)$/;

function roleOf(spelling: string, lexicons: Lexicons): Role {
  if (!/^[a-z]{3,}$/.test(spelling) || NOT_DESCRIPTIVE.test(spelling)) return Role.Other;
  if ((lexicons.tagShare(spelling, /^NN/) ?? 0) >= LEAST_TAG_SHARE) return Role.Noun;
  return (lexicons.tagShare(spelling, /^(?:NN|JJ$)/) ?? 0) >= LEAST_TAG_SHARE ? Role.Adjective : Role.Other;
}

/** The notes' whole noun phrases of two or three lower-case words that keep company far more than by chance. */
export function findCollocations(corpus: Corpus, lexicons: Lexicons, settings: CollocationSettings): string[] {
  const roles = Uint8Array.from(corpus.spellings, ({ text }) => roleOf(text, lexicons));
  const counts = new Uint32Array(roles.length);
  const tallies = new Map<string, Tally>();
  let total = 0;
  for (const source of corpus.sources.filter(({ genre }) => genre === 'notes')) {
    total += source.tokenCount;
    for (const { tokens } of source.documents) {
      let run = 0;
      tokens.forEach((spelling, at) => {
        counts[spelling]++;
        run = roles[spelling] ? run + 1 : 0;
        if (run < 2 || run > LONGEST || roles[spelling] !== Role.Noun || roles[tokens[at + 1]]) return;
        const words = [...tokens.subarray(at + 1 - run, at + 1)];
        const key = words.join();
        const tally = tallies.get(key) ?? { words, count: 0, documents: 0, lastDocument: null, sources: new Set() };
        tallies.set(key, tally);
        tally.count++;
        if (tally.lastDocument !== tokens) tally.documents++;
        tally.lastDocument = tokens;
        tally.sources.add(source);
      });
    }
  }
  const association = ({ words, count }: Tally): number => {
    const chance = words.reduce((sum, word) => sum + Math.log(counts[word] / total), 0);
    const seen = Math.log(count / total);
    return (seen - chance) / (-seen * (words.length - 1));
  };
  return [...tallies.values()]
    .filter(({ documents, sources }) => documents >= settings.minDocuments && sources.size >= settings.minSources)
    .filter((tally) => association(tally) >= settings.minAssociation)
    .filter(({ words }) => !isPerson(corpus.spellings[words[0]]))
    .map(({ words }) => words.map((word) => corpus.spellings[word].text).join(' '));
}
