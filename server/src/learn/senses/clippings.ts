import type { StoredSense } from '../../core/model/senses';
import { dot, phraseVector, type Vectors } from '../../core/model/vectors';
import { Shape } from '../../core/text/words';
import type { Corpus } from '../corpus';

const LEAST_SIMILARITY = 0.55;
const LEAST_PROSE_COUNT = 20;
/** Edited prose uses a real word at least this often, and a clipping hardly ever. */
const MOST_CLIPPED_PROSE_COUNT = 1;
const LEAST_CUT = 3;

/** Words that notes cut short, such as `confus`: absent from edited prose, and close in meaning to a word that they begin. */
export function mineClippings({ spellings, sources }: Corpus, vectors: Vectors): Map<string, StoredSense> {
  const inProse = new Uint32Array(vectors.words.size);
  const ids = Int32Array.from(spellings, (word) => (word.shape <= Shape.Capitalized ? vectors.idOf(word) : -1));
  for (const { tokens } of sources.filter(({ genre }) => genre === 'prose').flatMap((source) => source.documents)) {
    for (const spelling of tokens) if (ids[spelling] >= 0) inProse[ids[spelling]]++;
  }
  const { lower, capitalized } = vectors.counts;
  const best = new Map<string, { expansion: string; similarity: number }>();
  inProse.forEach((count, id) => {
    const expansion = vectors.words.at(id);
    if (count < LEAST_PROSE_COUNT || !/^[a-z]+$/.test(expansion)) return;
    for (let length = 4; length <= Math.min(8, expansion.length - LEAST_CUT); length++) {
      const clipped = expansion.slice(0, length);
      const clippedId = vectors.words.indexOf(clipped);
      if (clippedId < 0 || inProse[clippedId] > MOST_CLIPPED_PROSE_COUNT || lower[clippedId] <= capitalized[clippedId])
        continue;
      const similarity = dot(phraseVector(vectors, clipped), phraseVector(vectors, expansion));
      if (similarity > (best.get(clipped)?.similarity ?? LEAST_SIMILARITY))
        best.set(clipped, { expansion, similarity });
    }
  });
  return new Map(
    [...best].map(([clipped, { expansion }]) => [
      clipped,
      { expansion, spellings: [clipped], wordings: [], kind: 'noun', rating: 0, logShare: 0 },
    ]),
  );
}
