import { Gap, tokenize } from '../core/text/tokens';
import type { Word } from '../core/text/words';

type Genre = 'notes' | 'prose';

interface CorpusDocument {
  readonly text: string;
  /** Each token's number in the corpus's `spellings`. */
  readonly tokens: Int32Array;
}

/** The documents of one file or folder. */
export interface CorpusSource {
  readonly genre: Genre;
  readonly documents: readonly CorpusDocument[];
  readonly tokenCount: number;
}

/** Unlabelled text, tokenized once for every stage of training. */
export interface Corpus {
  readonly spellings: readonly Word[];
  readonly sources: readonly CorpusSource[];
}

export interface TextSource {
  readonly genre: Genre;
  readonly texts: AsyncIterable<{ readonly text: string }> | Iterable<{ readonly text: string }>;
}

/** Stands in a document's tokens where a paragraph ends. */
export const PARAGRAPH_BREAK = -1;

export async function buildCorpus(textSources: Iterable<TextSource>): Promise<Corpus> {
  const spellings: Word[] = [];
  const numbers = new Map<string, number>();

  function numberOf(word: Word): number {
    let number = numbers.get(word.text);
    if (number === undefined) numbers.set(word.text, (number = spellings.push(word) - 1));
    return number;
  }

  const sources: CorpusSource[] = [];
  for (const { genre, texts } of textSources) {
    const documents: CorpusDocument[] = [];
    let tokenCount = 0;
    for await (const { text } of texts) {
      const tokens: number[] = [];
      for (const { word, gap } of tokenize(text)) {
        if (gap === Gap.Paragraph) tokens.push(PARAGRAPH_BREAK);
        tokens.push(numberOf(word));
      }
      documents.push({ text, tokens: Int32Array.from(tokens) });
      tokenCount += tokens.length;
    }
    sources.push({ genre, documents, tokenCount });
  }
  return { spellings, sources };
}

const NOTE_WEIGHT = 4;
const NOTE_SOURCE_BUDGET = 8_000_000;

/** Notes count four times, as they are what we read; but a source that is already large would drown the others. */
export function weightOf({ genre, tokenCount }: CorpusSource): number {
  return genre === 'notes' ? Math.max(1, Math.min(NOTE_WEIGHT, Math.floor(NOTE_SOURCE_BUDGET / tokenCount))) : 1;
}
