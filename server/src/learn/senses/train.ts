import { contextVocabularyOf } from '../../core/abbreviations/context';
import type { Tables } from '../../core/model/codec';
import type { Model } from '../../core/model/model';
import { packSenses, type StoredForm, type StoredSense } from '../../core/model/senses';
import { Gap, tokenize } from '../../core/text/tokens';
import type { Corpus } from '../corpus';
import type { Progress } from '../progress';
import { calibrate, startingCalibration } from './calibration';
import { contextHasSay, groupCards, sharesOf, type Card } from './cards';
import { trainClassifiers, type ClassifierSettings } from './classifiers';

import { withLiteralCard } from './literals';
import type { MarkedNote } from './marked-notes';
import { mineSenses, type ListedSense } from './mining';
import { findOccurrences } from './occurrences';
import { createProfiles, type Profiles } from './profiles';
import { createTrainingReader } from './usual-senses';

export interface SenseSources {
  /** For its vectors. */
  readonly model: Model;
  readonly corpus: Corpus;
  readonly cards: readonly Card[];
  readonly lists: readonly ListedSense[];
  readonly markedNotes: readonly MarkedNote[];
}

function storedSenses(cards: readonly Card[], profiles: Profiles): StoredSense[] {
  const shares = sharesOf(cards);
  return cards.map((card, i) => {
    const { expansion, wordings, spellings, kind, rating } = card;
    const profile = contextHasSay(cards) ? profiles.addCard(card) : undefined;
    return { expansion, wordings, spellings, kind, rating, logShare: Number(Math.log(shares[i]).toFixed(2)), profile };
  });
}

function openersOf(cards: readonly Card[]): string[] {
  const spaced = cards
    .flatMap((card) => card.spellings.map(tokenize))
    .filter((tokens) => tokens.some(({ gap }) => gap === Gap.Space));
  return [...new Set(spaced.map((tokens) => `${tokens[0].word.lower} ${tokens[1].word.lower}`))];
}

export function trainSenses(sources: SenseSources, settings: ClassifierSettings, progress: Progress): Tables {
  const { model, corpus, cards, lists, markedNotes } = sources;
  const vocabulary = contextVocabularyOf(model);
  const { vectors } = vocabulary;
  const cardsByKey = new Map([...groupCards(cards)].map(([key, group]) => [key, withLiteralCard(key, group, vectors)]));
  const reader = createTrainingReader(cardsByKey, vectors);
  const occurrences = findOccurrences(corpus, cardsByKey, reader, vocabulary, progress);
  const { tables, classifiers } = trainClassifiers(cardsByKey, { occurrences, reader, vocabulary, settings }, progress);

  progress('mining definitions', 0);
  const mined = mineSenses(corpus, cardsByKey, lists, vectors);

  progress('sense profiles', 0);
  const profiles = createProfiles({ occurrences, reader, vocabulary });
  const forms = new Map<string, StoredForm>();
  for (const key of [...new Set([...cardsByKey.keys(), ...mined.keys()])].sort()) {
    const tail = mined.get(key)?.map((sense) => ({ ...sense, profile: profiles.addPhrase(sense.expansion) })) ?? [];
    const senses = [...storedSenses(cardsByKey.get(key) ?? [], profiles), ...tail];
    const usual = cardsByKey.get(key)?.find((card) => card.kind !== 'word');
    forms.set(key, {
      senses,
      noteCount: usual ? occurrences.countInNotes(usual) : 0,
      classifier: classifiers.get(key),
    });
  }

  const uncalibrated = packSenses(forms, openersOf(cards), tables, profiles.table(), startingCalibration());
  if (markedNotes.length === 0) return uncalibrated;
  progress('calibrating', 0);
  return {
    ...uncalibrated,
    calibration: calibrate((part) => (part === 'senses' ? uncalibrated : model(part)), markedNotes),
  };
}
