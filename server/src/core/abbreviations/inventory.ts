import { perModel } from '../model/model';
import { sensesOf, shortFormKey, type StoredForm, type StoredSense } from '../model/senses';
import { vectorsOf } from '../model/vectors';
import { tokenize } from '../text/tokens';
import { hasLetters, perWord, Shape, wordOf, type Word } from '../text/words';
import type { SenseSource } from './abbreviation';
import { inflect, type Inflection } from './inflection';
import type { CaseMode } from './letter-case';

export interface Sense extends StoredSense {
  readonly source: SenseSource;
}

/** A short form's built-in senses. The first `cardCount` are the classifier's classes. */
export interface Form extends StoredForm {
  readonly key: string;
  readonly senses: readonly Sense[];
  readonly cardCount: number;
  readonly needsContext: boolean;
  /** Ranking's memory of what each way of writing the form says about its senses. */
  readonly spellingScores: { shortForm: string; mode: CaseMode; inflection: Inflection; scores: readonly number[] }[];
}

/** How one word is read as a short form. */
export interface WordMatch {
  readonly form: Form;
  readonly shortForm: string;
  readonly inflection: Inflection;
  /** Whether, where case means something, this spelling can only be the ordinary word. */
  readonly isPlainWord: boolean;
}

/** An expansion as it stands in a sentence, with its words' vocabulary ids. */
export interface Wording {
  readonly text: string;
  readonly ids: readonly number[];
}

export interface Inventory {
  formOf(spelling: string): Form | undefined;
  matchWord(word: Word): WordMatch | null;
  /** The words that follow this one in a spelling with a space, in lower case. */
  sequelsOf(word: Word): readonly string[] | undefined;
  /** Whether the corpus writes the word in lower case, or as a name, far too often for it to be only shorthand. */
  isOrdinary(word: Word): boolean;
  wordingOf(sense: Sense, inflection: Inflection): Wording;
  idsOf(phrase: string): number[];
}

/** The commonest words of English are read as themselves in lower case, whatever a card may list. */
const FUNCTION_WORD_RANK = 60;

export const isLiteral = (sense: StoredSense): boolean => sense.kind === 'word';
export const withoutMarks = (spelling: string): string => spelling.replace(/[.\s-]/g, '');

function listsSpelling({ senses }: Form, spelling: string): boolean {
  return senses.some(
    (sense) => !isLiteral(sense) && sense.spellings.some((listed) => withoutMarks(listed) === spelling),
  );
}

export const inventoryOf = perModel((model): Inventory => {
  const { keys, openers, formAt } = sensesOf(model);
  const vectors = vectorsOf(model);
  const forms = new Map<number, Form>();
  const sequels = new Map<string, string[]>();
  for (let i = 0; i < openers.size; i++) {
    const [first, second] = openers.at(i).split(' ');
    sequels.set(first, [...(sequels.get(first) ?? []), second]);
  }
  const wordings = new WeakMap<Sense, Partial<Record<Inflection, Wording>>>();

  function formOf(spelling: string): Form | undefined {
    const key = shortFormKey(spelling);
    const index = keys.indexOf(key);
    if (index >= 0 && !forms.has(index)) {
      const { senses, classifier, noteCount } = formAt(index);
      forms.set(index, {
        key: keys.at(index),
        classifier,
        noteCount,
        senses: senses.map((sense) => ({ ...sense, source: sense.rating > 0 ? 'card' : 'mined' })),
        cardCount: senses.filter((sense) => sense.rating > 0).length,
        needsContext: senses.some((sense) => sense.profile !== undefined),
        spellingScores: [],
      });
    }
    return forms.get(index);
  }

  const lowerCount = (word: Word): number => vectors.counts.lower[vectors.idOf(word)] ?? 0;

  function isOrdinary(word: Word): boolean {
    const id = vectors.idOf(word);
    const { lower, capitalized, upper } = vectors.counts;
    return id >= 0 && /[aeiouy]/.test(word.lower) && lower[id] + capitalized[id] >= Math.max(3, upper[id] / 3);
  }

  function matchInflected(word: Word): WordMatch | null {
    const [, shortForm, ending] =
      /^(.{2,}?)(s|(?<=[A-Z]{2})e?d|(?<=[A-Z]{2})ing)$/.exec(word.text) ?? /^(.{2,})(S)$/.exec(word.text) ?? [];
    const form = shortForm && formOf(shortForm);
    if (!form || (form.cardCount === 0 && !listsSpelling(form, shortForm))) return null;
    // `pts` is a plural of `pt`, but `was` is far too common to be one of `wa`.
    const isInflected =
      word.shape === Shape.Mixed ||
      (lowerCount(word) < 5 && shortForm.length > 2 && !isOrdinary(word) && form.cardCount > 0) ||
      (listsSpelling(form, shortForm.toLowerCase()) &&
        lowerCount(word) <= lowerCount(wordOf(shortForm)) &&
        !form.senses.some(isLiteral));
    const inflection = /s/i.test(ending) ? 'plural' : ending === 'ing' ? 'progressive' : 'past';
    return isInflected ? { form, shortForm, inflection, isPlainWord: false } : null;
  }

  function isPlainWord(word: Word, form: Form): boolean {
    if (word.shape > Shape.Capitalized || word.text.includes('.')) return false;

    if (!form.senses.some(isLiteral)) return false;
    const id = vectors.idOf(word);
    return (id >= 0 && id < FUNCTION_WORD_RANK) || !(listsSpelling(form, word.text) || listsSpelling(form, word.lower));
  }

  /** Trials name themselves with everyday words, so a mined form counts only where it can be nothing else. */
  const isMinedSpelling = (word: Word, form: Form): boolean => listsSpelling(form, word.text) && !isOrdinary(word);

  function matchWord(word: Word): WordMatch | null {
    if (!/^\p{L}/u.test(word.text) || !hasLetters(word) || word.text.length > 24) return null;
    const form = formOf(word.text);
    if (!form) return matchInflected(word);
    const mayBeInflected = word.shape === Shape.Mixed && !listsSpelling(form, word.text);
    const inflected = mayBeInflected || form.cardCount === 0 ? matchInflected(word) : null;
    if (inflected || (form.cardCount === 0 && !isMinedSpelling(word, form))) return inflected;
    return { form, shortForm: word.text, inflection: 'none', isPlainWord: isPlainWord(word, form) };
  }

  const idsOf = (phrase: string): number[] => tokenize(phrase).map(({ word }) => vectors.idOf(word));

  function wordingOf(sense: Sense, inflection: Inflection): Wording {
    let known = wordings.get(sense);
    if (!known) wordings.set(sense, (known = {}));
    if (known[inflection]) return known[inflection];
    const text = inflect(sense, inflection);
    return (known[inflection] = { text, ids: idsOf(text) });
  }

  return {
    ...{ formOf, wordingOf, idsOf, isOrdinary },
    matchWord: perWord(matchWord),
    sequelsOf: (word) => sequels.get(word.lower),
  };
});
