import { tableOf, type Tables } from './codec';
import { perModel } from './model';
import { hashString } from './strings';

/** What the name lists, the lexicons and the corpus say of a word or phrase. */
export const enum Fact {
  GivenName = 1,
  CommonGivenName = 2,
  Surname = 4,
  CommonSurname = 8,
  Town = 16,
  LargeTown = 32,
  /** A state, country or larger area */
  Region = 64,
  /** A lexicon lists it in lower case. */
  Listed = 128,
  /** Medicine knows it, though perhaps as a proper noun. */
  Technical = 256,
  /** The corpus writes it in lower case. */
  Ordinary = 512,
  /** Many clinical notes use it. */
  Everyday = 1024,
  Acronym = 2048,
  /** Notes use it with a capital, and not for a person: a brand or an eponym. */
  Clinical = 4096,
  /** Two words in a row within a medical term, such as `graves disease` */
  TermPair = 8192,
  /** The first words of a longer place name */
  OpensPlace = 16384,
  /** A disease or sign is named after it. */
  Eponym = 32768,
}

/** A phrase's `Fact`s, by its `nameKey`. */
export type Names = (key: string) => number;

/** Drops case, accents, dots and apostrophes, as the census lists do. */
export function nameKey(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\p{M}'’.]/gu, '');
}

/** Only hashes are kept, at a third of the words' size. About one unlisted word in 10,000 takes another's facts. */
export function packNames(facts: ReadonlyMap<string, number>): Tables {
  const byHash = new Map<number, number>();
  for (const [key, bits] of facts) byHash.set(hashString(key), bits | (byHash.get(hashString(key)) ?? 0));
  const hashes = Uint32Array.from(byHash.keys()).sort();
  return { hashes, facts: Uint16Array.from(hashes, (hash) => byHash.get(hash) ?? 0) };
}

export const namesOf = perModel((model): Names => {
  const tables = model('names');
  const hashes = tableOf(tables, 'hashes', Uint32Array);
  const facts = tableOf(tables, 'facts', Uint16Array);
  return (key) => {
    const hash = hashString(key);
    let low = 0;
    let high = hashes.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (hashes[middle] < hash) low = middle + 1;
      else high = middle;
    }
    return hashes[low] === hash ? facts[low] : 0;
  };
});
