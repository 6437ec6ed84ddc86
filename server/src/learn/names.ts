import type { Tables } from '../core/model/codec';
import { Fact, nameKey, packNames } from '../core/model/names';
import type { Vectors } from '../core/model/vectors';
import { hasLetters, Shape, wordList } from '../core/text/words';
import type { Corpus } from './corpus';

/** A lexicon's rows, by the names in its header. */
export type LexiconRow = Readonly<Record<string, string | undefined>>;

export interface NameSettings {
  readonly commonBirths: number;
  readonly commonSurnameRank: number;
  readonly largeTownPopulation: number;
  /** In how many notes a word must be, to count as a brand or eponym and as an everyday word. */
  readonly clinicalNotes: number;
  readonly everydayNotes: number;
}

type Facts = Map<string, number>;

const PLACE_KIND = / (?:city|town|village|borough|CDP|comunidad|zona urbana|municipality|Municipio|County|Parish)\b.*/;
const isTitle = wordList('dr dr. drs. mr mr. mrs mrs. ms miss');
const wordsOf = (phrase: string): string[] => nameKey(phrase.replace(/'s\b/g, '')).match(/[\p{L}\p{N}]+/gu) ?? [];

function add(facts: Facts, key: string, bits: number): void {
  facts.set(key, bits | (facts.get(key) ?? 0));
}

function addPlace(facts: Facts, name: string, bits: number): void {
  const words = wordsOf(name);
  add(facts, words.join(' '), bits);
  for (let length = 1; length < words.length; length++) add(facts, words.slice(0, length).join(' '), Fact.OpensPlace);
}

function addListed(facts: Facts, row: LexiconRow, settings: NameSettings): void {
  const { name = '', births, rank, population, tree_numbers: trees } = row;
  if (births) {
    add(facts, nameKey(name), Fact.GivenName | (Number(births) >= settings.commonBirths ? Fact.CommonGivenName : 0));
  } else if (rank) {
    add(facts, nameKey(name), Fact.Surname | (Number(rank) <= settings.commonSurnameRank ? Fact.CommonSurname : 0));
  } else if (population) {
    const isLarge = Number(population) >= settings.largeTownPopulation && !/ (?:County|Parish)$/.test(name);
    addPlace(facts, name.replace(PLACE_KIND, ''), Fact.Town | (isLarge ? Fact.LargeTown : 0));
  } else if (trees?.startsWith('Z')) {
    // MeSH files cities under Z01.433.
    addPlace(facts, name, trees.includes('Z01.433') ? Fact.Town | Fact.LargeTown : Fact.Region);
  }
}

const NAMED = Fact.GivenName | Fact.Surname | Fact.Town;

function addTerm(facts: Facts, { form, name, tree_numbers: trees, count, sources }: LexiconRow): void {
  const term = form ?? (trees && !/^[NZ]/.test(trees) ? name : undefined);
  // LemmInflect's proper nouns are the names of people and places.
  if (!term || (sources === 'lemminflect' && /^\p{Lu}/u.test(term))) return;
  const words = wordsOf(term);
  const eponym = /^(\p{L}+)(?:'s?)? (?:disease|syndrome|sign|palsy|o?esophagus|reflex|test|lymphoma|fracture)/iu.exec(
    term,
  );
  if (eponym) add(facts, nameKey(eponym[1]), Fact.Eponym);
  words.forEach((word, i) => {
    if (word.length < 2 || /\d/.test(word)) return;
    // MEDLINE's counted words have lost their case.
    const isLowerCase = !count && term.includes(word);
    add(facts, word, isLowerCase ? Fact.Listed : Fact.Technical);
    if (i + 1 < words.length && (facts.get(word) ?? 0) & NAMED) add(facts, `${word} ${words[i + 1]}`, Fact.TermPair);
  });
}

function addVocabulary(facts: Facts, { words, counts }: Vectors): void {
  for (let id = 0; id < words.size; id++) {
    const key = nameKey(words.at(id));
    const [lower, capitalized, upper] = [counts.lower[id], counts.capitalized[id], counts.upper[id]];
    // The corpus counts McKenzie among its capitals.
    const isLongName = key.length > 5 && (facts.get(key) ?? 0) & NAMED;
    if (upper >= 3 && upper > lower + capitalized && !isLongName) add(facts, key, Fact.Acronym);
    else if (lower >= 4 && lower * 3 >= capitalized) add(facts, key, Fact.Ordinary);
    else add(facts, key, Fact.Technical);
  }
}

/** Published notes have had their names taken out, so a capitalised word that several of them share is medicine's. */
function addNoteWords(facts: Facts, { spellings, sources }: Corpus, settings: NameSettings): void {
  const keys = spellings.map((word) => (hasLetters(word) ? nameKey(word.text) : ''));
  const uses = new Map<string, { notes: number; capitalized: number; titled: number; last: unknown }>();
  for (const { tokens } of sources.flatMap(({ genre, documents }) => (genre === 'notes' ? documents : []))) {
    tokens.forEach((number, i) => {
      const key = keys[number];
      if (!key) return;
      const use = uses.get(key) ?? { notes: 0, capitalized: 0, titled: 0, last: undefined };
      if (use.last === tokens) return;
      uses.set(key, use);
      use.last = tokens;
      use.notes++;
      if (spellings[number].shape === Shape.Capitalized) use.capitalized++;
      if (isTitle(spellings[tokens[i - 1]]) || isTitle(spellings[tokens[i - 2]])) use.titled++;
    });
  }
  for (const [key, { notes, capitalized, titled }] of uses) {
    const known = facts.get(key) ?? 0;
    if (known & Fact.Ordinary && notes >= settings.everydayNotes) add(facts, key, Fact.Everyday);
    const needed = known & Fact.CommonSurname ? settings.everydayNotes : settings.clinicalNotes;
    const isName = titled * 10 > notes || known & (Fact.CommonGivenName | Fact.LargeTown);
    if (notes >= needed && !isName && (capitalized > 0 || !(known & NAMED))) add(facts, key, Fact.Clinical);
  }
}

export function trainNames(
  lexicons: readonly LexiconRow[],
  vectors: Vectors,
  corpus: Corpus,
  settings: NameSettings,
): Tables {
  const facts: Facts = new Map();
  for (const row of lexicons) addListed(facts, row, settings);
  for (const row of lexicons) addTerm(facts, row);
  addVocabulary(facts, vectors);
  addNoteWords(facts, corpus, settings);
  return packNames(facts);
}
