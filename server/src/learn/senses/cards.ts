import { InputError } from '../../core/errors';
import { SENSE_KINDS, shortFormKey, type SenseKind } from '../../core/model/senses';

/** One meaning of one short form. docs/sense-cards.md gives the format. */
export interface Card {
  readonly spellings: readonly string[];
  readonly expansion: string;
  readonly wordings: readonly string[];
  readonly rating: number;
  readonly kind: SenseKind;
  readonly cues: readonly string[];
  /** Fragments with `_` for the short form. */
  readonly usages: readonly string[];
  /** The file and line. */
  readonly place: string;
}

/** The expansion of the card on which the letters are an ordinary word. */
export const LITERAL = '=';

/** A sense's number is stored in a byte. */
const MAX_CARDS = 200;

const listOf = (field: string, separator: string | RegExp): string[] =>
  field
    .split(separator)
    .map((item) => item.trim())
    .filter((item) => item !== '');

function parseCard(line: string, place: string): Card {
  const fail = (cause: string): never => {
    throw new InputError(`${place}: ${cause}`);
  };
  const fields = line.split('|').map((field) => field.trim());
  if (fields.length < 4 || fields.length > 6)
    fail('a card is "spellings | expansion | rating | kind", then cues and usages');
  const [spellingField, wordingField, rating, kindField, cues = '', usageField = ''] = fields;
  const spellings = listOf(spellingField, ',');
  const [expansion, ...wordings] = listOf(wordingField, ';');
  const usages = listOf(usageField, ';');
  const kind =
    SENSE_KINDS.find((name) => name === kindField.toLowerCase()) ??
    fail(`the kind must be one of ${SENSE_KINDS.join(', ')}`);
  if (spellings.length === 0 || shortFormKey(spellings[0]) === '' || expansion === undefined)
    fail('a card needs a spelling and an expansion');
  if (new Set(spellings.map(shortFormKey)).size > 1)
    fail("a card's spellings may differ only in case, dots, hyphens and spaces");
  if (!/^[1-5]$/.test(rating)) fail('the rating must be from 1 to 5');
  if ((expansion === LITERAL) !== (kind === 'word')) fail(`the expansion "${LITERAL}" and the kind "word" go together`);
  if (usages.some((usage) => usage.split('_').length !== 2)) fail('each usage needs one _ for the short form');
  return { spellings, expansion, wordings, rating: Number(rating), kind, cues: listOf(cues, /[\s,]+/), usages, place };
}

export function parseCards(text: string, file: string): Card[] {
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, index) => (/^\s*(?:#|$)/.test(line) ? [] : parseCard(line, `${file}:${index + 1}`)));
}

/** Each short form's cards, the commonest sense first. */
export function groupCards(cards: readonly Card[]): Map<string, Card[]> {
  const groups = new Map<string, Card[]>();
  for (const card of cards.toSorted((a, b) => b.rating - a.rating)) {
    const key = shortFormKey(card.spellings[0]);
    const group = groups.get(key) ?? [];
    if (group.push(card) > MAX_CARDS)
      throw new InputError(`${card.place}: a short form may have at most ${MAX_CARDS} cards`);
    groups.set(key, group);
  }
  return groups;
}

/** The share of a short form's uses that each rating stands for. */
const SHARE_OF_RATING = [0, 0.006, 0.025, 0.08, 0.25, 0.6];

export function sharesOf(cards: readonly Card[]): number[] {
  const total = cards.reduce((sum, card) => sum + SHARE_OF_RATING[card.rating], 0);
  return cards.map((card) => SHARE_OF_RATING[card.rating] / total);
}

/** Whether the context is read: to choose among cards, or to doubt the only card of a few initials. */
export function contextHasSay(cards: readonly Card[]): boolean {
  return cards.length > 1 || (/^[A-Z][A-Z&]{1,3}$/.test(cards[0].spellings[0]) && cards[0].kind !== 'unit');
}
