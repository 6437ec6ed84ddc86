import { anyContext, wordTest } from './contexts';
import { follows, isHyphen, type Note } from './note';

const MAX_PARTS = 7;

const mayBeModal = wordTest('will|may');
const isModalAName = anyContext(
  '[Cap+!Opening]',
  'Relation [Caseless] and|,|.',
  '[Cap] Cap|!Word',
  '[Any] Alone|is|was|has|had|Possessive|PersonVerb+!who',
  // A modal is never followed by a verb with a tense. The usual next words are spared the tagger.
  '[Opening] did|does|!Function+!continue+!follow+!need+!return+!call+!start+!give+!use+!take+!send+TensedVerb',
);

/** `will` and `may`, unless a capital in mid-sentence or what follows makes a name of them. */
export const isModal = (note: Note, index: number): boolean => mayBeModal(note, index) && !isModalAName(note, index);

const SURNAME = 'Likely+Surname+!OnlyGiven+!Medical|Unknown';
const GIVEN = 'Likely+Given+!Medical|Unknown';

/** Whether a word is the surname of `OKAFOR, Ada`. */
export const isSurnameFirst = anyContext(
  '[Upper+CommonSurname+Opening|Upper+Likely+Surname+!OnlyGiven] , Likely+Given+!Lower|Unknown+!Lower',
  '[Upper+Surname+Opening+!Everyday] , Cap+Given+Alone',
  '[Opening+Surname+Possible+!Everyday+!OnlyGiven+!Eponym] , CommonGiven+Alone',
  '[Upper+Unknown] , Likely+Given+!Lower|CommonGiven+Possible+!Lower',
  '[Upper+Unknown+Opening] , Unknown+!Lower !,',
  '[Alone+Opening+!OnlyGiven] , CommonGiven+Possible+!will+!may',
  `[Opening+Cap+CommonSurname] , Cap+Likely+Given+!Medical`,
  ...SURNAME.split('|').map((surname) => `[Opening+${surname}+!Cap] , Likely+Given+!Cap`),
  ...SURNAME.split('|').map((surname) => `[Opening+${surname}+Cap] , ${GIVEN}`),
);

/** A name that has not had its surname yet */
const UNFINISHED = 'Given|Unknown|Initial|Particle|,';
const FITS = '!Label+!Credential+!PersonVerb+!NewLine';

/** Whether a word carries on the name before it. */
const continuesName = anyContext(
  'Hyphen [Cap+Remote|Likely|Possible+!Everyday|Medical]',
  // Initials, other than the words and shorthand of one letter
  '!Hyphen [Initial+!Label+!NewLine] .|Likely|!Word',
  '!Hyphen [Initial+!Label+!NewLine+!i+!Caseless]',
  '!Hyphen [Initial+!Label+!NewLine+!a+!i+!w+!x+!c+!s+!p+!l+!r]',
  `[Cap+Likely+${FITS}|Cap+Alone+!OpensTerm+!Medical|Cap+CommonSurname+!NewLine]`,
  `${UNFINISHED} [Cap+Possible+${FITS}|Cap+Remote+!Everyday+!Generic+${FITS}]`,
  // Ada OKAFOR
  `Cap [Upper+Likely+!Acronym+${FITS}|Upper+Possible+Name+!Acronym+${FITS}|Alone+!OpensTerm]`,
  `!Cap [Likely+!Lower+${FITS}|Alone+!OpensTerm]`,
  `Lower|Caseless [Likely+${FITS}]`,
  `${UNFINISHED} [Caseless+Possible+CommonSurname+${FITS}|Caseless+Possible+!Everyday+!Acronym+${FITS}|Caseless+Possible+Surname+!Everyday+${FITS}+!Abbreviation]`,
  `Upper+Given|Upper+Unknown|, [Upper+Possible+Common+${FITS}]`,
  // Margaret "Peg" Lind
  '["] Possible " Possible',
  'Word " [Possible] "',
  '" Word ["] Possible',
  '" Word " [Possible+!Everyday|Cap+Possible]',
  // van der Berg
  '[Particle] Particle? Hyphen? Cap+Remote|Likely|Caseless+Possible',
  '[ii|iii] !Lower',
);

/** In a form's field, any word that can be a name is part of it. */
const continuesField = anyContext(`!Cap [Possible+${FITS}+!Acronym]`, `[Cap+Possible+${FITS}]`);
const hasFieldComma = anyContext('!CommonGiven [Any] , Possible+!Credential');
const isDottedInitial = anyContext('[Initial] .');
const mayFollowInitial = wordTest('Initial+!Label|Cap+Possible+!Generic|Caseless+Possible+!Everyday+!Acronym');
const isLikely = wordTest('Likely|Initial|CommonSurname+Cap');

/** The last token of a name that starts at `first`. */
export function nameEnd(note: Note, first: number, isField = false): number {
  let last = first;
  let hasComma = false;
  for (let parts = 1; parts < MAX_PARTS; parts++) {
    const word = last;
    if (isDottedInitial(note, word)) last++;
    const takesComma: boolean = !hasComma && (isSurnameFirst(note, word) || (isField && hasFieldComma(note, word)));
    const next = last + (takesComma || isHyphen(note, last + 1) ? 2 : 1);
    hasComma ||= takesComma;
    if ((!follows(note, next) && !isHyphen(note, next - 1)) || isModal(note, next)) break;
    // After an initial's dot, a new sentence may be starting.
    if (last > word && word > first && !isLikely(note, next)) break;
    const isAfterFirstInitial = last > word && mayFollowInitial(note, next);
    if (!takesComma && !isAfterFirstInitial && !continuesName(note, next) && !(isField && continuesField(note, next)))
      break;
    last = next;
  }
  return last;
}
