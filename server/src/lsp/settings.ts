import * as z from 'zod/mini';
import { EXPANSION_STYLES } from '../core/abbreviations/expand';
import { WORD_CLASSES } from '../protocol';

const flag = (byDefault: boolean): z.ZodMiniCatch<z.ZodMiniBoolean<boolean>> => z.catch(z.boolean(), byDefault);

/** Keyed as in package.json, less `longhand.`. A value that is missing or of the wrong kind gives the default. */
const schema = z.object({
  languages: z.catch(z.array(z.string()), []),
  model: z.catch(z.string(), ''),
  'expand.style': z.catch(z.enum(EXPANSION_STYLES), 'replace'),
  'expand.units': flag(false),
  // Other editors have their own switch for inlay hints, so there it defaults to on.
  'inlineExpansions.enabled': z.catch(z.optional(z.boolean()), undefined),
  'inlineExpansions.obvious': flag(false),
  'tags.wordClasses': z.catch(z.array(z.enum(WORD_CLASSES)), [...WORD_CLASSES]),
  'tags.labels': z.catch(z.enum(['none', 'penn', 'universal']), 'none'),
  'warnings.jointCommission': flag(true),
  'warnings.ismp': flag(false),
});

export type Settings = Readonly<z.infer<typeof schema>>;

/** Reads the editor's nested `longhand` section. */
export function parseSettings(section: unknown): Settings {
  const valueAt = (key: string): unknown =>
    key.split('.').reduce((value, name) => (value as Record<string, unknown> | null | undefined)?.[name], section);
  return schema.parse(Object.fromEntries(Object.keys(schema.shape).map((key) => [key, valueAt(key)])));
}
