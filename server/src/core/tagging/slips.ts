import { hashString } from '../model/strings';
import { rowOf, type CommonWords } from '../model/tagger';

const MAY_BE_MISTYPED = /^[a-z]{2,20}$/;

/** The hashes of a word and of what is left of it without each letter. Words one slip apart share one of them. */
export function variantsOf(form: string): number[] {
  if (!MAY_BE_MISTYPED.test(form)) return [];
  const variants = [hashString(form)];
  for (let at = 0; at < form.length; at++) variants.push(hashString(form.slice(0, at) + form.slice(at + 1)));
  return variants;
}

/**
 * The lexicon key of the commonest word that is about one slip away. This is far bolder than the search for
 * misspellings that users are shown, since it is only a feature: training decides how far to trust it.
 */
export function nearestCommonKey(form: string, { keys, variants, ranks }: CommonWords): number | undefined {
  let best = Infinity;
  for (const variant of variantsOf(form)) {
    const row = rowOf(variants, variant);
    if (row >= 0) best = Math.min(best, ranks[row]);
  }
  return best < keys.length ? keys[best] : undefined;
}
