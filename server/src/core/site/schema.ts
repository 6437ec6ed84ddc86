import * as z from 'zod/mini';

export const DICTIONARY_FILE = 'longhand.json';
export const DICTIONARY_VERSION = 1;

const MAX_SHORT_FORM_LENGTH = 40;
const MAX_PHRASE_LENGTH = 200;
const MAX_LISTED_LENGTH = 80;

/** A regular expression read as a mask would match nothing, and so let its numbers through in silence. */
const MASK = /^(?=.*[#@*])(?!.*\.\*)[^\\[\]{}^$|?]*$/;

/** An expansion is written into notes, so it may hold neither a line break nor a mark that reorders text. */
// eslint-disable-next-line no-control-regex
const ONE_VISIBLE_LINE = /^(?!\s*$)[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$/;

const line = (what: string, maxLength: number): z.ZodMiniString<string> =>
  z
    .string(`expected ${what} in double quotes`)
    .check(
      z.regex(ONE_VISIBLE_LINE, `${what} must be one line of text, and not empty`),
      z.maxLength(maxLength, `${what} may have at most ${maxLength} characters`),
      z.trim(),
    );

export const shortFormSchema = line('an abbreviation', MAX_SHORT_FORM_LENGTH);
export const expansionSchema = line('an expansion', MAX_PHRASE_LENGTH);
export const cueSchema = line('a cue', MAX_PHRASE_LENGTH);

/** An object whose error names its fields, since a mistyped one would otherwise be passed over in silence. */
function fields<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
  example: string,
): z.ZodMiniObject<Shape, z.core.$strict> {
  const names = Object.keys(shape).filter((name) => name !== '$schema');
  return z.strictObject(shape, {
    error: ({ code }) =>
      code === 'unrecognized_keys' ? `unknown field; the fields here are ${names.join(', ')}` : `expected ${example}`,
  });
}

const optional = <Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> =>
  z.optional(schema).check(z.describe(description));

const senseSchema = fields(
  {
    expansion: expansionSchema.check(z.describe('The meaning, as it should read in the middle of a sentence.')),
    cues: optional(
      z.array(cueSchema, 'expected a list such as ["transfer", "bed"]'),
      'Words that point to this sense when they stand nearby.',
    ),
    always: optional(z.boolean('expected true or false'), 'Put this sense first everywhere, whatever the context.'),
  },
  'a sense such as { "expansion": "cerebral palsy" }',
);

const sensesSchema = z.array(senseSchema, 'expected a list such as [{ "expansion": "cerebral palsy" }]').check(
  z.refine((senses) => senses.filter((sense) => sense.always).length < 2, 'only one sense can be "always"'),
  z.meta({ defaultSnippets: [{ label: 'A sense', body: [{ expansion: '$1' }] }] }),
);

const phrases = (
  what: string,
  example: string,
  description: string,
): z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>> =>
  optional(z.array(line(what, MAX_LISTED_LENGTH), `expected a list such as ["${example}"]`), description);

const maskSchema = line('a pattern', MAX_LISTED_LENGTH).check(
  z.regex(
    MASK,
    'a pattern is a mask, not a regular expression: # is a digit, @ a letter, * either, and + after one repeats it',
  ),
);

const identifiersSchema = fields(
  {
    names: phrases('a name', 'Ada Lind', 'People whose names always go.'),
    places: phrases('a place', 'Long Meadow', 'Places that always go.'),
    institutions: phrases('an institution', 'Riverside Annex', 'Institutions, wards and employers that always go.'),
    patterns: optional(
      z.array(maskSchema, 'expected a list such as ["RX-######"]'),
      'Numbers that always go: # is a digit, @ a letter, * either, and + after one repeats it.',
    ),
    keep: phrases('a phrase', 'Dialyvite', 'Words and phrases that are no identifiers here.'),
  },
  'an object such as { "names": ["Ada Lind"] }',
);

/** What `longhand.json` may hold. schemas/longhand.schema.json is generated from it: see its test. */
export const dictionarySchema = fields(
  {
    $schema: z.optional(z.string('expected a path in double quotes')),
    version: optional(
      z.literal(DICTIONARY_VERSION, `unknown version; this Longhand reads version ${DICTIONARY_VERSION}`),
      "The version of this file's format.",
    ),
    abbreviations: optional(
      z.record(shortFormSchema, sensesSchema, {
        error: (issue) =>
          issue.code === 'invalid_key'
            ? issue.issues[0].message
            : 'expected entries such as { "CP": [{ "expansion": "cerebral palsy" }] }',
      }),
      "Each abbreviation's senses at this site. They join the built-in ones and are ranked by context.",
    ),
    ignore: optional(
      z.array(shortFormSchema, 'expected a list such as ["ACME"]'),
      'What is no abbreviation here, spelled as in the notes.',
    ),
    deidentify: optional(identifiersSchema, 'What de-identification removes and keeps, beyond its own rules.'),
  },
  'an object such as { "version": 1, "abbreviations": {} }',
);
