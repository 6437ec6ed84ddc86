import { hashString } from '../../core/model/strings';
import { preparedSentences } from '../../core/prepare/formats';
import type { PreparedDocument, PreparedToken } from '../../core/prepare/prepare';
import { formatSentence, type ConlluToken } from '../../core/tagging/conllu';
import { mix } from '../../core/tagging/traits';

export interface Candidate {
  /** Follows from the de-identified words before expansion, so a sentence is known again after any correction. */
  readonly id: string;
  /** The same for the words as they are shown, which is all that a corpus from elsewhere has. */
  readonly shownId: string;
  /** The lowest are taken. */
  readonly rank: number;
  readonly conllu: string;
}

export interface SampledSentence extends Candidate {
  /** The note's place among the inputs. Its name is left out, as that may be the patient's. */
  readonly note: number;
}

export interface SampleOptions {
  readonly count: number;
  readonly seed: number;
  readonly minWords: number;
  readonly leastConfident?: boolean;
}

/** The same for sentences that differ only in case, spacing, tokens, `a` and `an`, or their placeholders' numbers. */
export function sentenceId(forms: readonly string[]): string {
  const text = forms
    .map((form) =>
      form
        .toLowerCase()
        .replace(/^an$/, 'a')
        .replace(/^(\[[a-z_]+)-\d+\]$/, '$1]'),
    )
    .join('')
    .replace(/\s/g, '');
  return [text, `${text.length}${text}`].map((salted) => hashString(salted).toString(16).padStart(8, '0')).join('');
}

function unexpanded(tokens: readonly PreparedToken[]): string[] {
  return tokens.flatMap(({ text, shortForm, start }, at) =>
    !shortForm ? [text] : tokens[at - 1]?.start === start ? [] : [shortForm],
  );
}

const meanConfidence = (tokens: readonly ConlluToken[]): number =>
  tokens.reduce((sum, { confidence = 0 }) => sum + confidence, 0) / tokens.length;

export function candidatesOf(
  prepared: PreparedDocument,
  { seed, minWords, leastConfident }: SampleOptions,
): Candidate[] {
  return [...preparedSentences(prepared)].flatMap((tokens, index) => {
    const forms = tokens.map(({ text }) => text);
    if (forms.filter((form) => /[\p{L}\p{N}]/u.test(form)).length < minWords) return [];
    const { first, last } = prepared.sentences[index];
    const id = sentenceId(unexpanded(prepared.tokens.slice(first, last + 1)));
    const rank = leastConfident ? meanConfidence(tokens) : mix(mix(hashString(id) | 0, seed), seed);
    // Offsets would give away the length of what was removed, and mean nothing once tokens are corrected.
    const bare = tokens.map((token) => ({
      ...token,
      misc: token.misc?.filter((entry) => !entry.startsWith('TokenRange=')),
    }));
    return [{ id, shownId: sentenceId(forms), rank, conllu: formatSentence(id, bare) }];
  });
}

/** Keeps the first `count` distinct sentences by rank, in flat memory. `known` holds the ids of those to skip. */
export async function sampleSentences(
  notes: AsyncIterable<readonly Candidate[]>,
  known: ReadonlySet<string>,
  count: number,
): Promise<SampledSentence[]> {
  let kept = new Map<string, SampledSentence>();
  const best = (): SampledSentence[] => [...kept.values()].sort((a, b) => a.rank - b.rank).slice(0, count);
  let note = 0;
  for await (const candidates of notes) {
    note++;
    for (const candidate of candidates) {
      const { id, shownId } = candidate;
      if (!kept.has(id) && !known.has(id) && !known.has(shownId)) kept.set(id, { ...candidate, note });
    }
    if (kept.size > 2 * count) kept = new Map(best().map((sentence) => [sentence.id, sentence]));
  }
  return best();
}
