import pluralize from 'pluralize';
import type { StoredSense } from '../model/senses';

export type Inflection = 'none' | 'noun' | 'verb' | 'plural' | 'past' | 'progressive';

/** What follows the noun that takes the plural, as in "ranges of motion" and "degrees Celsius". */
const AFTER_HEAD = / (?:of|per|in|on|for|with|without|to|by|at|Celsius|Fahrenheit|squared|type)\b/;

/** Where medical English parts from the library's general rules. */
const PLURAL_ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<=[a-z]{3})sis$/, 'ses'],
  [/(?<=cell) count$/, 's'],
  [/(?<=embol|thromb|bronch|calcul|cocc|bacill)us$/, 'i'],
  [/(?<=oma|emia|pnea|ardia|hernia|enema|urea)$/, 's'],
  [/(?<=itis|mellitus|mercury|French|Celsius|Fahrenheit|hertz|[A-Z\d])$/, ''],
];

function pluralOf(phrase: string): string {
  const cut = AFTER_HEAD.exec(phrase)?.index ?? phrase.length;
  const head = phrase.slice(0, cut);
  const ending = PLURAL_ENDINGS.find(([pattern]) => pattern.test(head));
  return (ending ? head.replace(...ending) : pluralize.plural(head)) + phrase.slice(cut);
}

const ADJECTIVE = /(?:al|ic|ar|ary|ory|ous|ive|ed|ent|ant|ly)$|[ -]/;
const NOUN_OF_VERB = /^\w+(?:aint|tion|ment)s?\b/;

const VERB_OF_NOUN: readonly (readonly [RegExp, string])[] = [
  [/osis$/, 'ose'],
  [/scription$/, 'scribe'],
  [/ment$/, ''],
  [/(?<=continu|iz|examin)ation$/, 'e'],
  [/ation$/, 'ate'],
  [/(?<=fus|vis)ion$/, 'e'],
  [/(?<=ct)ion$/, ''],
];

function conjugate(verb: string, ending: 'ed' | 'ing'): string {
  if (verb.endsWith(ending)) return verb;
  const stem = verb
    .replace(/(?<=..)(?:ed|e|(?<![su])s)$/, '')
    .replace(/(?<=admit|refer|transfer)$/, (_, at: number) => verb[at - 1]);
  return (ending === 'ed' ? stem.replace(/(?<![aeiou])y$/, 'i') : stem) + ending;
}

function verbForm({ expansion, wordings, kind }: Inflectable, ending: 'ed' | 'ing'): string {
  const ready = [expansion, ...wordings].find((wording) => wording.split(' ')[0].endsWith(ending));
  if (ready) return ready;
  // The verb comes first in "follow up" and "rule out", but last in "chest x-ray".
  if (kind === 'verb' || /^\w+[ -](?:up|out|of|to)$/.test(expansion)) {
    return expansion.replace(
      /^(\w+)-?/,
      (whole, verb: string) => conjugate(verb, ending) + (whole === verb ? '' : ' '),
    );
  }
  const change = VERB_OF_NOUN.find(([pattern]) => pattern.test(expansion));
  return conjugate(change ? expansion.replace(...change) : expansion, ending);
}

type Inflectable = Pick<StoredSense, 'expansion' | 'wordings' | 'kind'>;

export function inflect(sense: Inflectable, inflection: Inflection): string {
  switch (inflection) {
    case 'none':
      return sense.expansion;
    case 'noun':
      return (
        sense.wordings.find((wording) =>
          sense.kind === 'verb' ? NOUN_OF_VERB.test(wording) : !ADJECTIVE.test(wording),
        ) ?? sense.expansion
      );
    case 'verb':
      return (
        sense.wordings.find((verb) => sense.wordings.includes(conjugate(verb, 'ed')) && !verb.endsWith('ed')) ??
        sense.expansion
      );
    case 'plural':
      return sense.kind === 'plural' || (sense.kind === 'name' && / /.test(sense.expansion))
        ? sense.expansion
        : pluralOf(sense.expansion);
    case 'past':
      return verbForm(sense, 'ed');
    case 'progressive':
      return verbForm(sense, 'ing');
  }
}

export function canInflect({ kind }: Inflectable, inflection: Inflection): boolean {
  if (inflection === 'none') return true;
  return (
    kind === 'noun' ||
    (inflection === 'plural' ? kind === 'unit' || kind === 'plural' || kind === 'name' : kind === 'verb')
  );
}
