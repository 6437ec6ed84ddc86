import { ErrorCodes, ResponseError } from 'vscode-languageserver';
import * as z from 'zod/mini';
import * as protocol from '../protocol';

const { ServerCommand } = protocol;

const text = z.string();
const count = z.int().check(z.nonnegative());
const flag = z.optional(z.boolean());
const position = z.object({ line: count, character: count });
const range = z.object({ start: position, end: position });

const note = z.object({ uri: text });
const part = z.extend(note, { range: z.optional(range) });
const dictionary = z.partial(note);
const entry = z.object({ shortForm: text, expansion: text, cues: z.optional(z.array(text)), always: flag });

export type CommandName = (typeof ServerCommand)[keyof typeof ServerCommand];

const COMMANDS: Record<CommandName, z.ZodMiniType> = {
  [ServerCommand.applyExpansion]: z.extend(note, {
    version: z.int(),
    offset: count,
    text,
    chosenSense: z.optional(text),
  }),
  [ServerCommand.expandNote]: z.extend(note, { ranges: z.optional(z.array(range)) }),
  [ServerCommand.show]: z.extend(note, { tags: flag, inlineExpansions: flag }),
  [ServerCommand.changeDictionary]: z
    .extend(dictionary, { define: z.optional(z.array(entry)), ignore: z.optional(z.array(text)) })
    .check(z.refine(({ define, ignore }) => Boolean(define ?? ignore), { path: ['define'] })),
  [ServerCommand.showDictionary]: dictionary,
  [ServerCommand.importList]: z.extend(dictionary, { list: text, encoding: z.optional(text) }),
};

/** What each of Longhand's own commands and requests takes. */
const SCHEMAS = new Map<string, z.ZodMiniType>([
  ...Object.entries(COMMANDS),
  [protocol.StatusRequest.method, note],
  [protocol.ExpandedTextRequest.method, note],
  [protocol.GlossaryRequest.method, note],
  [protocol.DictionaryFolderRequest.method, note],
  [protocol.DeidentifyRequest.method, note],
  [protocol.UnderlinesRequest.method, part],
  [protocol.UncertainRequest.method, part],
  [protocol.TagsRequest.method, part],
  [protocol.ReviewItemRequest.method, z.extend(note, { offset: count })],
  [protocol.GlossaryTextRequest.method, z.extend(note, { format: z.enum(['markdown', 'csv']) })],
]);

export const invalidParams = (message: string): ResponseError => new ResponseError(ErrorCodes.InvalidParams, message);

/** Many clients send null for a field that they leave out. */
function withoutNulls(params: unknown): unknown {
  if (typeof params !== 'object' || Array.isArray(params)) return params ?? {};
  return Object.fromEntries(Object.entries(params ?? {}).filter(([, value]) => value !== null));
}

/** The parameters of a command or request, if they have its shape. An error names the field, and never its value. */
export function checkedParams(name: string, params: unknown): unknown {
  const schema = SCHEMAS.get(name);
  if (!schema) return params;
  const given = withoutNulls(params);
  const path = schema.safeParse(given).error?.issues[0].path.join('.');
  if (path === undefined) return given;
  throw invalidParams(path ? `${name}: "${path}" is missing or malformed.` : `${name} takes one object.`);
}
