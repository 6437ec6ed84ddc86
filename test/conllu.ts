import { TAG } from '../server/src/core/tagging/tags';

/** A CoNLL-U row from `ID FORM XPOS`, with an optional `UPOS`. */
export function row(fields: string): string {
  const [id, form, xpos, upos = '_'] = fields.split(' ');
  return `${id}\t${form}\t_\t${upos}\t${xpos}\t_\t_\t_\t_\t_\n`;
}

/** A tagged sentence from `word/TAG word/TAG`. */
export function tagged(text: string, document = 0) {
  const tokens = text.split(' ').map((item) => {
    const cut = item.lastIndexOf('/');
    return { form: item.slice(0, cut), spaceAfter: true, tag: TAG[item.slice(cut + 1)] };
  });
  return { tokens, document };
}

/** The columns of each word's row. */
export const wordRows = (conllu: string) =>
  conllu
    .split('\n')
    .filter((line) => /^\d+\t/.test(line))
    .map((line) => line.split('\t'));
