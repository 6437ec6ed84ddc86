import { tableOf, type Tables } from './codec';
import { perModel } from './model';
import {
  packStringIndex,
  packStringList,
  readStringIndex,
  readStringList,
  type StringIndex,
  type StringList,
} from './strings';

/** What an expansion is in a sentence. `word` marks the reading in which the letters are no abbreviation at all. */
export const SENSE_KINDS = ['noun', 'plural', 'name', 'adj', 'adv', 'verb', 'prep', 'unit', 'phrase', 'word'] as const;
export type SenseKind = (typeof SENSE_KINDS)[number];

export interface StoredSense {
  readonly expansion: string;
  readonly wordings: readonly string[];
  readonly spellings: readonly string[];
  readonly kind: SenseKind;
  /** 1 to 5 from a card; 0 for a sense mined from the corpus. */
  readonly rating: number;
  /** The log of the sense's expected share of the short form's uses. */
  readonly logShare: number;
  /** Its row among the profiles, if the context has a say in it. */
  readonly profile?: number;
}

/** A short form's senses. Those with cards come first. */
export interface StoredForm {
  readonly senses: readonly StoredSense[];
  /** How often the corpus's notes speak of its commonest sense. Counted only where the context has a say. */
  readonly noteCount: number;
  /** With two cards or more: the first card's row in the classifiers' dense weights, and their sparse entries. */
  readonly classifier?: { readonly row: number; readonly from: number; readonly to: number };
}

/** Every short form's logistic regression, laid end to end. */
export interface ClassifierTables {
  /** A row of weights for each sense, over the context's dense features. */
  readonly dense: Int8Array;
  readonly denseScales: Float32Array;
  readonly biases: Float32Array;

  /** Sparse entries, in order of feature within a short form: a feature, a sense and a weight. */
  readonly features: Int32Array;
  readonly featureSenses: Uint8Array;
  readonly featureWeights: Int8Array;
}

export interface Senses {
  /** Holds each short form's `shortFormKey`. */
  readonly keys: StringIndex;
  /** The first two tokens, in lower case, of each spelling that holds a space: `a fib`. */
  readonly openers: StringList;
  readonly classifiers: ClassifierTables;
  /** Rows of the direction of the words that go with a sense, times `VECTOR_SCALE`. */
  readonly profiles: Int8Array;
  /** The weight of each kind of evidence for a sense. */
  readonly calibration: Float32Array;
  formAt(index: number): StoredForm;
}

/** Spellings that differ only in case, dots, hyphens and spaces are one short form. */
export function shortFormKey(spelling: string): string {
  return spelling.toLowerCase().replace(/[.\s-]/g, '');
}

export function packSenses(
  forms: ReadonlyMap<string, StoredForm>,
  openers: readonly string[],
  classifiers: ClassifierTables,
  profiles: Int8Array,
  calibration: Float32Array,
): Tables {
  const records = [...forms.values()].map((form) => JSON.stringify(form));
  return {
    ...packStringIndex('keys', [...forms.keys()]),
    ...packStringList('openers', openers),
    ...packStringList('forms', records),
    ...classifiers,
    profiles,
    calibration,
  };
}

export const sensesOf = perModel((model): Senses => {
  const tables = model('senses');
  const forms = readStringList(tables, 'forms');
  return {
    keys: readStringIndex(tables, 'keys'),
    openers: readStringList(tables, 'openers'),
    classifiers: {
      dense: tableOf(tables, 'dense', Int8Array),
      denseScales: tableOf(tables, 'denseScales', Float32Array),
      biases: tableOf(tables, 'biases', Float32Array),

      features: tableOf(tables, 'features', Int32Array),
      featureSenses: tableOf(tables, 'featureSenses', Uint8Array),
      featureWeights: tableOf(tables, 'featureWeights', Int8Array),
    },
    profiles: tableOf(tables, 'profiles', Int8Array),
    calibration: tableOf(tables, 'calibration', Float32Array),
    formAt: (index) => JSON.parse(forms.at(index)) as StoredForm,
  };
});
