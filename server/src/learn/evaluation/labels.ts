import * as z from 'zod/mini';
import { InputError } from '../../core/errors';

const offset = z.int().check(z.nonnegative());
const labelSchema = z.object({
  start: offset,
  end: offset,
  accept: z._default(z.array(z.string()), []),
  optional: z.optional(z.boolean()),
});
const rowSchema = z.object({ text: z.string(), abbreviations: z.array(labelSchema), partial: z.optional(z.boolean()) });

/** An abbreviation with the wordings that count as right. An optional one is not scored. */
export type Label = z.infer<typeof labelSchema>;

/** In a partial note, other abbreviations may be unlabelled. */
export type LabelledNote = z.infer<typeof rowSchema>;

export function parseLabelledNote(row: unknown, place: string): LabelledNote {
  const { data: note, error } = rowSchema.safeParse(row);
  if (!note)
    throw new InputError(`${place}: "${error.issues[0].path.join('.') || 'text'}" is missing or of the wrong type`);
  note.abbreviations.forEach(({ start, end, accept, optional }, index) => {
    const label = `${place}: "abbreviations.${index}"`;
    if (start >= end || end > note.text.length) throw new InputError(`${label} is empty or lies outside the text`);
    if (accept.length === 0 && !optional) throw new InputError(`${label} has no "accept" wordings`);
  });
  return note;
}
