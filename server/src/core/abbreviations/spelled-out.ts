import { shortFormKey } from '../model/senses';
import type { Segmented } from '../text/segment';
import { ownSense } from './candidate';
import type { Definition } from './definitions';
import { inflect } from './inflection';
import { isLiteral, type Sense } from './inventory';
import type { NoteKnowledge } from './knowledge';
import type { Mention } from './mention';
import { siteOf } from './site-senses';

const LOOKBEHIND = 200;

const plain = (words: string): string =>
  ` ${words
    .toLowerCase()
    .replace(/['’]s\b/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()}`;

function sensesFor(
  { dictionary, choices, defined }: NoteKnowledge,
  { shortForm, form, readings = [] }: Mention,
): Sense[] {
  const own = [
    ...(siteOf(dictionary)
      .senses.get(shortFormKey(shortForm))
      ?.map(({ expansion }) => expansion) ?? []),
    ...(defined.get(shortForm) ?? []),
    ...readings.map(({ text }) => text),
    choices.get(shortForm),
  ];
  return [...(form?.senses ?? []), ...own.flatMap((expansion) => (expansion ? ownSense(expansion, 'note') : []))];
}

/** The definition in `twice a day (BID)`: the letters do not fit, but the words before the brackets are a known sense. */
export function spelledOutBefore(
  { text }: Segmented,
  knowledge: NoteKnowledge,
  mention: Mention,
): Definition | undefined {
  const { start, end, shortForm, inflection } = mention;
  const closing = text[start - 1] === '(' ? /^(?:['’]s)?\)/i.exec(text.slice(end, end + 3))?.[0] : undefined;
  if (!closing) return undefined;
  const before = plain(text.slice(Math.max(0, start - LOOKBEHIND), start));
  const wordingsOf = (sense: Sense): string[] => [
    inflect(sense, inflection),
    inflect(sense, 'plural'),
    ...sense.wordings,
  ];
  const sense = sensesFor(knowledge, mention).find(
    (other) => !isLiteral(other) && wordingsOf(other).some((wording) => before.endsWith(plain(wording))),
  );
  return (
    sense && {
      start,
      end,
      shortForm,
      longForm: sense.expansion,
      aside: { start: start - 1, end: end + closing.length },
    }
  );
}
