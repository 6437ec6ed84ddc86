import { anyContext, wordTest } from './contexts';
import { isEponym } from './eponyms';
import type { Finding } from './identifier';
import { findingOf, follows, type Note } from './note';
import { isProduct } from './products';

const MAX_TOKENS = 7;

const opensRun = wordTest('!Opening+!Generic+!Region');
const continuesRun = anyContext(
  '[Cap+!Function+!Title+!Label+!NewLine+!Credential]',
  '[Hyphen|Possessive|&] Cap',
  '[Hyphen] Word Cap',
  'Hyphen [Word] Cap',
  '[uk|usa]',
);
const isPlaced = anyContext(
  'at|to|from|for|by|attends|attending|joined|near|with|called|of the? [Any ... !Medical+!Relation+!Role]',
  'through|via|toured the? [Any ... !Medical]',
);
const isTelling = wordTest('Distinctive+!Brand+!Ordinary|Distinctive+Name|Distinctive+Town|uk|usa');
const isClinical = wordTest('EponymHead|OpensTerm');

/** Words in Title Case in mid-sentence that nothing else explains, such as `for Wasatch Freight`: in doubt, they go. */
export function findProperNames(note: Note, isTaken: Uint8Array): Finding[] {
  const findings: Finding[] = [];
  for (let first = 0; first < note.tokens.length; first++) {
    if (!note.entry(first).isCapitalized || !opensRun(note, first)) continue;
    const run = [first];
    let last = first;
    while (last < first + MAX_TOKENS && follows(note, last + 1) && continuesRun(note, last + 1)) run.push(++last);
    const isNamed = !isTaken[last] && isPlaced(note, first, last) && run.some((index) => isTelling(note, index));
    if (
      isNamed &&
      !run.some((index) => isClinical(note, index)) &&
      !isEponym(note, last) &&
      !isProduct(note, first, last)
    ) {
      findings.push(findingOf(note, 'ORGANIZATION', first, last));
    }
    first = last;
  }
  return findings;
}
