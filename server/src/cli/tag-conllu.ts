import { analyzeAsGiven, type AnalysisOptions } from '../core/analyze';
import { confidenceEntry } from '../core/tagging/conllu';
import type { TaggedToken } from '../core/tagging/tagged-tokens';
import { segmentAsGiven } from '../core/text/segment';
import { Column, type ConlluSentence } from '../host/conllu-files';

/** A long document is tagged in pieces of about this many lines, so that memory stays flat. */
const CHUNK_LINES = 2000;

/** Runs of sentences that are tagged together. None crosses from one document to the next. */
export async function* chunksOf(sentences: AsyncIterable<ConlluSentence>): AsyncGenerator<ConlluSentence[]> {
  let chunk: ConlluSentence[] = [];
  let lines = 0;
  for await (const sentence of sentences) {
    if (chunk.length > 0 && (sentence.opensDocument || lines >= CHUNK_LINES)) {
      yield chunk;
      [chunk, lines] = [[], 0];
    }
    chunk.push(sentence);
    lines += sentence.lines.length;
  }
  if (chunk.length > 0) yield chunk;
}

export const analyzeChunk = (
  chunk: readonly ConlluSentence[],
  options: AnalysisOptions,
): ReturnType<typeof analyzeAsGiven> =>
  analyzeAsGiven(segmentAsGiven(chunk.map(({ words }) => words).filter((words) => words.length > 0)), options);

/** The chunk's own lines, with new tags and confidences in its words' rows. */
export function retagged(chunk: readonly ConlluSentence[], tokens: readonly TaggedToken[]): string {
  chunk
    .flatMap(({ words }) => words)
    .forEach(({ columns }, at) => {
      const kept = columns[Column.Misc].split('|').filter((entry) => entry !== '_' && !entry.startsWith('Confidence='));
      columns[Column.Upos] = tokens[at].upos;
      columns[Column.Xpos] = tokens[at].tag;
      columns[Column.Misc] = [confidenceEntry(tokens[at].confidence), ...kept].join('|');
    });
  return chunk.map(({ lines }) => `${lines.map((columns) => columns.join('\t')).join('\n')}\n\n`).join('');
}
