import { Fact } from '../model/names';
import { firstEndingAfter, type Span } from '../text/span';
import type { Shape } from '../text/words';
import { anyContext, wordTest } from './contexts';
import { isEponym } from './eponyms';
import type { Finding, IdentifierType } from './identifier';
import { Cue, Likeness } from './lexicon';
import { isModal } from './name-parts';
import { findingOf, type Note } from './note';
import { phraseFinder, type Phrase } from './phrases';

/** The indices of the tokens that a span touches. */
export function tokensIn({ tokens }: Note, { start, end }: Span): number[] {
  const indices: number[] = [];
  for (let i = firstEndingAfter(tokens, start); i < tokens.length && tokens[i].start < end; i++) indices.push(i);
  return indices;
}

interface Seen {
  readonly type: IdentifierType;
  readonly shapes: Set<Shape>;
}

const isOtherWord = wordTest('Function|OpensTerm');
const mayBeEponym = anyContext('[Technical|Brand] !Possessive');
const isNameInAnyCase = wordTest('Cap|!Ordinary+!Acronym');

/** Whether a word that was a name elsewhere in the note is one here. `rose` is not `Rose`, nor `ANA` `Ana`. */
function isSameName(note: Note, index: number, { shapes }: Seen): boolean {
  if (isOtherWord(note, index) || isModal(note, index)) return false;
  if (mayBeEponym(note, index) && isEponym(note, index)) return false;
  return isNameInAnyCase(note, index) || shapes.has(note.shape(index));
}

/** `JB`, in a note about Jo Barr, unless it reads as shorthand. */
const isMonogram = anyContext('[Upper+!Generic] PersonVerb', '[Upper+!Generic+!Credential+!Caseless+!Abbreviation]');

/** Each word of a person's name, and the telling word of a place's, wherever else it stands. */
function repeatedWords(note: Note, findings: readonly Finding[]): Finding[] {
  const seen = new Map<string, Seen>();
  const monograms = new Set<string>();
  for (const finding of findings) {
    const { type } = finding;
    if (type !== 'NAME' && type !== 'LOCATION' && type !== 'ORGANIZATION') continue;
    const indices = tokensIn(note, finding);
    const initials = indices.map((index) => note.entry(index).key.charAt(0)).join('');
    if (type === 'NAME' && initials.length > 1) monograms.add(initials).add(initials.slice(0, 2));
    for (const index of indices) {
      const { key, cues, likeness, facts } = note.entry(index);
      const isTelling =
        type === 'NAME'
          ? !(cues & Cue.Particle) || likeness >= Likeness.Likely
          : indices.length === 1 || (likeness >= Likeness.Likely && !(facts & (Fact.Everyday | Fact.Region)));
      if (key.length < 2 || !isTelling) continue;
      if (!seen.has(key)) seen.set(key, { type, shapes: new Set() });
      seen.get(key)?.shapes.add(note.shape(index));
    }
  }
  const repeats: Finding[] = [];
  for (let index = 0; seen.size > 0 && index < note.tokens.length; index++) {
    const { key, facts } = note.entry(index);
    // The Okafors
    const isPlural = key.length > 4 && key.endsWith('s') && !(facts & Fact.Ordinary);
    const name = seen.get(key) ?? (isPlural ? seen.get(key.slice(0, -1)) : undefined);
    if (name && isSameName(note, index, name)) repeats.push(findingOf(note, name.type, index, index));
    else if (monograms.has(key) && isMonogram(note, index)) repeats.push(findingOf(note, 'NAME', index, index));
  }
  return repeats;
}

/** An age, a short date or a short number is also a pulse, a score or a dose, so it goes only where it was found. */
function isUnmistakable(value: string, type: IdentifierType): boolean {
  const length = value.replace(/[^\p{L}\p{N}]/gu, '').length;
  if (type === 'NAME' || type === 'AGE') return false;
  if (type === 'LOCATION' || type === 'ORGANIZATION') return /\S[\s-]+\S/.test(value) || /^\d{5}/.test(value);
  if (type === 'DATE') return length >= 6 && /\d/.test(value);
  return length >= 5 || (length === 4 && !/00$|\d\D\d/.test(value));
}

/** What was found once goes everywhere in the note. */
export function findRepeats(note: Note, findings: readonly Finding[]): Finding[] {
  const { text } = note.analysis;
  const phrases: Phrase[] = findings
    .map(({ start, end, type }) => ({ text: text.slice(start, end), type }))
    .filter((phrase) => isUnmistakable(phrase.text, phrase.type));
  return [...repeatedWords(note, findings), ...phraseFinder(phrases)(text)];
}
