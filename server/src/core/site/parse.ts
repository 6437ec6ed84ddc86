import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import type * as z from 'zod/mini';
import { EMPTY_DICTIONARY, type Dictionary } from '../dictionary';
import { InputError } from '../errors';
import type { Span } from '../text/span';
import { dictionarySchema } from './schema';

/** A fault in a dictionary's text. Its message quotes nothing, since a dictionary may list people's names. */
interface DictionaryProblem extends Span {
  readonly message: string;
}

/** A dictionary with a problem is empty: using the half that could be read would change senses unpredictably. */
export interface ParsedDictionary {
  readonly dictionary: Dictionary;
  readonly problems: readonly DictionaryProblem[];
}

const SYNTAX_MESSAGES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'text must be in straight double quotes',
  PropertyNameExpected: 'expected a name in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma before this',
  CloseBraceExpected: 'expected a closing }',
  CloseBracketExpected: 'expected a closing ]',
  EndOfFileExpected: 'expected nothing after the closing }',
  UnexpectedEndOfComment: 'the comment is not closed',
  UnexpectedEndOfString: 'the closing double quote is missing',
  InvalidEscapeCharacter: 'a backslash must be doubled',
  InvalidCharacter: 'a tab or control character cannot stand in quotes',
};

const at = ({ offset, length }: Pick<Node, 'offset' | 'length'>, message: string): DictionaryProblem => ({
  start: offset,
  end: offset + length,
  message,
});

/** JSON lets a repeated name replace the earlier one, which would lose its senses. */
function repeatedNames({ type, children = [] }: Node): DictionaryProblem[] {
  const seen = new Set<unknown>();
  const names = type === 'object' ? children.flatMap((property) => property.children?.[0] ?? []) : [];
  return names
    .filter(({ value }) => seen.has(value) || !seen.add(value))
    .map((name) => at(name, 'this name is listed twice; join the two entries'))
    .concat(children.flatMap(repeatedNames));
}

function locate(root: Node, issue: z.core.$ZodIssue): DictionaryProblem {
  const path = [...issue.path, ...(issue.code === 'unrecognized_keys' ? [issue.keys[0]] : [])] as (string | number)[];
  const node = findNodeAtLocation(root, path);
  if (!node) return at(findNodeAtLocation(root, path.slice(0, -1)) ?? root, `"${path.at(-1)}" is missing`);
  const isAboutName = issue.code === 'unrecognized_keys' || issue.code === 'invalid_key';
  return at((isAboutName && node.parent?.children?.[0]) || node, issue.message);
}

const broken = (problems: readonly DictionaryProblem[]): ParsedDictionary => ({
  dictionary: EMPTY_DICTIONARY,
  problems,
});

/** Finding a problem's place takes a search, and a list in the wrong shape has one on every line. */
const MAX_PROBLEMS = 20;

export function syntaxTree(text: string, errors?: ParseError[]): Node | undefined {
  return parseTree(text.replace(/^\ufeff/, ' '), errors, { allowTrailingComma: true, allowEmptyContent: true });
}

function readTree(text: string): ParsedDictionary {
  const errors: ParseError[] = [];
  const root = syntaxTree(text, errors);
  // Whatever follows the first syntax error is usually its echo.
  if (errors.length > 0)
    return broken([at(errors[0], SYNTAX_MESSAGES[printParseErrorCode(errors[0].error)] ?? 'not valid JSON')]);
  if (!root) return { dictionary: EMPTY_DICTIONARY, problems: [] };
  const { data, error } = dictionarySchema.safeParse(getNodeValue(root));
  // Another version's fields are no mistakes.
  const version = error?.issues.find(({ path }) => path[0] === 'version');
  if (version) return broken([locate(root, version)]);
  const problems = [
    ...repeatedNames(root).slice(0, MAX_PROBLEMS),
    ...(error?.issues ?? []).slice(0, MAX_PROBLEMS).map((issue) => locate(root, issue)),
  ];
  if (problems.length > 0) return broken(problems.sort((a, b) => a.start - b.start));
  return { dictionary: { ...EMPTY_DICTIONARY, ...data }, problems };
}

/** Reads the text of a `longhand.json`, which may have comments and trailing commas. */
export function parseDictionary(text: string): ParsedDictionary {
  try {
    return readTree(text);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return broken([{ start: 0, end: 1, message: 'the brackets are nested too deeply' }]);
  }
}

/** As `parseDictionary`, for work that cannot go on without the dictionary. */
export function requireDictionary(text: string, file: string): Dictionary {
  const { dictionary, problems } = parseDictionary(text);
  if (problems.length === 0) return dictionary;
  const { start, message } = problems[0];
  const lines = text
    .slice(0, start)
    .replace(/^\ufeff/, '')
    .split(/\r\n?|\n/);
  throw new InputError(`${file}:${lines.length}:${lines[lines.length - 1].length + 1}: ${message}`);
}
