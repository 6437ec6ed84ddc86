import { InputError } from '../../core/errors';
import type { Span } from '../../core/text/span';

export interface Mark extends Span {
  readonly sense: string;
}

/** A note in which every abbreviation is marked with its sense. What is unmarked is no abbreviation. */
export interface MarkedNote {
  readonly text: string;
  readonly marks: readonly Mark[];
}

const MARK = /\{([^{}=\n]+)=([^{}\n]+)\}/g;

/** Reads notes that lines of `---` separate, marked as in `94% on {RA=room air}`. A `//` line is a comment. */
export function parseMarkedNotes(source: string, file: string): MarkedNote[] {
  const lines = source.split(/\r\n?|\n/);
  const broken = lines.findIndex((line) => !line.startsWith('//') && /[{}]/.test(line.replace(MARK, '')));
  if (broken >= 0) throw new InputError(`${file}:${broken + 1}: a mark is written {short form=sense}`);
  const notes = lines
    .filter((line) => !line.startsWith('//'))
    .join('\n')
    .split(/^---$/m);
  return notes.map((note) => {
    const marks: Mark[] = [];
    let removed = 0;
    const text = note.replace(MARK, (whole: string, written: string, sense: string, at: number) => {
      marks.push({ start: at - removed, end: at - removed + written.length, sense });
      removed += whole.length - written.length;
      return written;
    });
    return { text, marks };
  });
}
