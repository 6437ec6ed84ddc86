import { InputError } from '../core/errors';
import { isPennTag, isUpos, TAG } from '../core/tagging/tags';
import type { GivenToken } from '../core/text/segment';
import type { TaggedSentence } from '../core/tagging/tagged-sentence';
import { displayName, readLines, tooLarge } from './text-files';

export const enum Column {
  Id,
  Form,
  Upos = 3,
  Xpos,
  Misc = 9,
}

const COLUMN_COUNT = 10;
const MAX_SENTENCE_LINES = 1_000_000;

interface ConlluWord extends GivenToken {
  /** The row's ten columns: the same array as in the sentence's `lines`. */
  readonly columns: string[];
  readonly line: number;
}

export interface ConlluSentence {
  /** Every line as its columns: comments, range rows and empty nodes too. */
  readonly lines: string[][];
  readonly words: ConlluWord[];
  readonly opensDocument: boolean;
}

export const isConllu = (path: string): boolean => /\.conllu(?:\.gz)?$/i.test(path);

/** The value of a sentence's `# name = value` comment. */
export function commentOf({ lines }: ConlluSentence, name: string): string | undefined {
  const comments = lines.map(([first]) => first.split('='));
  return comments
    .find(([key]) => key.startsWith('#') && key.slice(1).trim() === name)
    ?.slice(1)
    .join('=')
    .trim();
}

function rowFault(columns: readonly string[], expectedId: number): string | undefined {
  if (columns.length !== COLUMN_COUNT) return `expected ${COLUMN_COUNT} tab-separated columns, found ${columns.length}`;
  if (columns[Column.Form].trim() === '') return 'the FORM column is empty';
  const id = columns[Column.Id];
  if (/^\d+[-.]\d+$/.test(id) || id === String(expectedId)) return undefined;
  return `expected ID ${expectedId}${id === '1' ? ', or an empty line before a new sentence' : ''}`;
}

/** A spreadsheet pads a comment with tabs, and quotes a cell that holds a quotation mark or a comma. */
function columnsOf(line: string): string[] {
  const cells = line.trimEnd().split('\t');
  const unquoted = (cell: string): string => cell.slice(1, -1).replaceAll('""', '"');
  if (/^"#.*"$/.test(cells[0])) return [unquoted(cells[0])];
  if (line.startsWith('#')) return [line.trimEnd()];
  return cells.map((cell) => (/^"(?:,|""|\d+(?:,\d+)+)"$/.test(cell) ? unquoted(cell) : cell.trim()));
}

/** A file's sentences, one at a time. Comments that no row follows come as a sentence without words. */
export async function* readConllu(path: string, encoding?: string): AsyncGenerator<ConlluSentence> {
  let lines: string[][] = [];
  let words: ConlluWord[] = [];
  let range = { last: 0, spaceAfter: true };
  const finish = (): ConlluSentence => {
    const sentence = { lines, words, opensDocument: lines.some(([first]) => /^#\s*newdoc\b/.test(first)) };
    [lines, words, range] = [[], [], { last: 0, spaceAfter: true }];
    return sentence;
  };
  for await (const { text, number } of readLines(path, encoding)) {
    if (text.trim() === '') {
      if (words.length > 0) yield finish();
      continue;
    }
    const columns = columnsOf(text);
    if (lines.push(columns) > MAX_SENTENCE_LINES) throw tooLarge(`${displayName(path)}:${number}`);
    if (columns[0].startsWith('#')) continue;
    const id = words.length + 1;
    const fault = rowFault(columns, id);
    if (fault) throw new InputError(`${displayName(path)}:${number}: ${fault}`);
    const spaced = !columns[Column.Misc].includes('SpaceAfter=No');
    if (columns[Column.Id].includes('-'))
      range = { last: Number(columns[Column.Id].split('-')[1]), spaceAfter: spaced };
    else if (!columns[Column.Id].includes('.')) {
      const spaceAfter = spaced && (id > range.last || (id === range.last && range.spaceAfter));
      words.push({ form: columns[Column.Form], spaceAfter, columns, line: number });
    }
  }
  if (lines.length > 0) yield finish();
}

/** Only what looks like a tag is quoted, since a shifted column would put a word of the note in the message. */
const quoted = (tag: string): string => (/^[A-Z$_]{1,5}$/.test(tag) ? ` "${tag}"` : '');

function tagOf({ columns, line }: ConlluWord, path: string): number {
  const [upos, xpos] = [columns[Column.Upos], columns[Column.Xpos]].map((tag) => tag.toUpperCase());
  const place = `${displayName(path)}:${line}`;
  if (xpos === '_') throw new InputError(`${place}: the XPOS column has no Penn tag`);
  if (!isPennTag(xpos))
    throw new InputError(`${place}: unknown Penn tag${quoted(columns[Column.Xpos])} in the XPOS column`);
  if (upos !== '_' && !isUpos(upos))
    throw new InputError(`${place}: unknown tag${quoted(columns[Column.Upos])} in the UPOS column`);
  return TAG[xpos];
}

/** The sentences of tagged files, with their documents numbered. Every word must have a Penn tag. */
export async function readTaggedSentences(paths: readonly string[], encoding?: string): Promise<TaggedSentence[]> {
  const sentences: TaggedSentence[] = [];
  const documents = new Map<string, number>();
  let document = 0;
  for (const path of paths) {
    const before = sentences.length;
    for await (const sentence of readConllu(path, encoding)) {
      const { words, opensDocument } = sentence;
      if (words.length === 0) continue;
      if (opensDocument || sentences.length === before) {
        // A sample scatters a note's sentences, so the same id is the same document.
        const id = commentOf(sentence, 'newdoc id') ?? `\n${sentences.length}`;
        document = documents.get(id) ?? documents.set(id, documents.size).size - 1;
      }
      const tokens = words.map((word) => ({ form: word.form, spaceAfter: word.spaceAfter, tag: tagOf(word, path) }));
      sentences.push({ tokens, document });
    }
    if (sentences.length === before) throw new InputError(`${displayName(path)}: the file holds no sentence`);
  }
  return sentences;
}
