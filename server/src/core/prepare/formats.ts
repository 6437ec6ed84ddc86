import type { ConlluToken } from '../tagging/conllu';
import type { PreparedDocument, PreparedTerm, PreparedToken } from './prepare';

const withTag = (text: string, tag: string | undefined): string => (tag ? `${text}/${tag}` : text);

/** A sentence a line, as `word/TAG`. A term of several words is one item, with `_` for its spaces. */
export function preparedLines({ sentences, tokens, terms }: PreparedDocument): string {
  const multiWords = new Map(terms.filter(({ first, last }) => last > first).map((term) => [term.first, term]));
  let lines = '';
  for (const { first, last } of sentences) {
    const items: string[] = [];
    for (let at = first; at <= last; at++) {
      const term = multiWords.get(at);
      const { text, tag } = term ?? tokens[at];
      items.push(withTag(text.replace(/\s+/g, '_'), tag));
      at = term?.last ?? at;
    }
    lines += `${items.join(' ')}\n`;
  }
  return lines;
}

function miscOf({ start, end, shortForm }: PreparedToken, at: number, term: PreparedTerm | undefined): string[] {
  const misc: string[] = [];
  if (term?.first === at && term.concept)
    misc.push(`${term.concept.broader ? 'BroaderMeSH' : 'MeSH'}=${term.concept.id}`);
  if (shortForm) misc.push(`ShortForm=${shortForm.replaceAll('|', '\\p')}`);
  if (term && term.last > term.first)
    misc.push(`Term=${term.first === at ? 'B' : 'I'}${term.tag ? `-${term.tag}` : ''}`);
  misc.push(`TokenRange=${start}:${end}`);
  return misc;
}

/** Each sentence's tokens, for the CoNLL-U writer. */
export function* preparedSentences({ sentences, tokens, terms }: PreparedDocument): Generator<ConlluToken[]> {
  let next = 0;
  for (const { first, last } of sentences) {
    yield tokens.slice(first, last + 1).map((token, index) => {
      const at = first + index;
      if (next < terms.length && terms[next].last < at) next++;
      const term = next < terms.length && terms[next].first <= at ? terms[next] : undefined;
      const { text, spaceAfter, tag, upos, confidence } = token;
      return { text, spaceAfter, tag, upos, confidence, misc: miscOf(token, at, term) };
    });
  }
}
