import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import type { SiteSense } from '../dictionary';
import { shortFormKey } from '../model/senses';
import { applyEdits, type Edit } from '../text/edits';
import { appendMembers, layoutOf, removeMember, replaceValue } from './json-edits';
import { isSameExpansion, mergeSenses } from './merge';
import { requireDictionary, syntaxTree } from './parse';
import { DICTIONARY_VERSION } from './schema';

export interface Entry extends SiteSense {
  readonly shortForm: string;
}

export interface DictionaryChange {
  /** A sense that is there already gains the new cues. An `always` takes the place of the one before. */
  readonly define?: readonly Entry[];
  readonly ignore?: readonly string[];
}

const quoted = (text: string): string => JSON.stringify(text);
const listText = (members: readonly string[]): string => `[${members.join(', ')}]`;

function senseText({ expansion, cues = [], always }: SiteSense): string {
  const more = (cues.length > 0 ? `, "cues": ${listText(cues.map(quoted))}` : '') + (always ? ', "always": true' : '');
  return `{ "expansion": ${quoted(expansion)}${more} }`;
}

/** Edits that start at one place stay in the order given. */
const edited = (text: string, edits: readonly Edit[]): string =>
  applyEdits(
    text,
    edits.toSorted((a, b) => a.start - b.start),
  );

/** A dictionary to start from, with its form shown. */
export const NEW_DICTIONARY = `{
  "version": ${DICTIONARY_VERSION},
  "abbreviations": {
    // "CP": [{ "expansion": "cerebral palsy", "always": true }],
    // "RA": [{ "expansion": "Riverside Annex", "cues": ["transfer", "bed"] }]
  },
  "ignore": []
}
`;

/** Edits a top-level field, first adding it, and the object around it, if need be. */
function editField(text: string, name: string, empty: string, edit: (text: string, field: Node) => Edit[]): string {
  const root = syntaxTree(text);
  const field = root && findNodeAtLocation(root, [name]);
  if (field) return edited(text, edit(text, field));
  const { lineEnd, step } = layoutOf(text);
  const fresh = [...(/[^\r\n\ufeff]$/.test(text) ? [''] : []), '{', `${step}"version": ${DICTIONARY_VERSION}`, '}', ''];
  const grown = root
    ? edited(text, appendMembers(text, root, [`"${name}": ${empty}`], true))
    : text + fresh.join(lineEnd);
  return editField(grown, name, empty, edit);
}

function updateSense(text: string, node: Node, wanted: SiteSense): Edit[] {
  const present = getNodeValue(node) as SiteSense;
  const [cues, always] = ['cues', 'always'].map((name) => findNodeAtLocation(node, [name]));
  const newCues = (wanted.cues ?? []).filter((cue) => !present.cues?.includes(cue)).map(quoted);
  const newFields = [
    ...(!cues && newCues.length > 0 ? [`"cues": ${listText(newCues)}`] : []),
    ...(!always && wanted.always ? ['"always": true'] : []),
  ];
  return [
    ...(cues ? appendMembers(text, cues, newCues) : []),
    ...(always ? [replaceValue(always, wanted.always ?? false)] : []),
    ...appendMembers(text, node, newFields),
  ];
}

function updateSenses(text: string, list: Node, senses: readonly SiteSense[]): Edit[] {
  const present = getNodeValue(list) as SiteSense[];
  const merged = mergeSenses(senses, present);
  const isAmong = (others: readonly SiteSense[], { expansion }: SiteSense): SiteSense | undefined =>
    others.find((other) => isSameExpansion(other.expansion, expansion));
  const updates = (list.children ?? []).flatMap((node, i) => {
    const wanted = isAmong(merged, present[i]) ?? present[i];
    const isFirstOfItsKind = isAmong(present, wanted) === present[i];
    return updateSense(text, node, isFirstOfItsKind ? wanted : { ...present[i], always: false });
  });
  return [...updates, ...appendMembers(text, list, merged.filter((sense) => !isAmong(present, sense)).map(senseText))];
}

function defineSenses(text: string, abbreviations: Node, entries: readonly Entry[]): Edit[] {
  const pending = new Map<string, SiteSense[]>();
  for (const { shortForm, ...sense } of entries) {
    const earlier = (pending.get(shortForm) ?? []).map((other) => (sense.always ? { ...other, always: false } : other));
    pending.set(shortForm, mergeSenses(earlier, [sense]));
  }
  // `C.P.` and `CP` are looked up as one, so the `always` of either would stand in the other's way.
  const spelling = (shortForm: string): string => shortFormKey(shortForm) + /\p{Ll}/u.test(shortForm);
  const settled = new Set(entries.filter((entry) => entry.always).map((entry) => spelling(entry.shortForm)));
  const updates = (abbreviations.children ?? []).flatMap(({ children: [name, list] = [] }) => {
    const shortForm = (name.value as string).trim();
    const senses = pending.get(shortForm);
    pending.delete(shortForm);
    if (senses) return updateSenses(text, list, senses);
    const rivals = settled.has(spelling(shortForm)) ? (list.children ?? []) : [];
    return rivals.flatMap((sense) => updateSense(text, sense, { expansion: '', always: false }));
  });
  const added = [...pending].map(([shortForm, senses]) => `${quoted(shortForm)}: ${listText(senses.map(senseText))}`);
  return [...updates, ...appendMembers(text, abbreviations, added, true)];
}

/**
 * A dictionary's text after a change, with its comments, layout and other entries as they were. It throws, naming
 * `file`, rather than touch a broken dictionary or make one.
 */
export function changeDictionary(text: string, file: string, { define = [], ignore = [] }: DictionaryChange): string {
  const ignored = requireDictionary(text, file).ignore;
  let changed = text;
  if (define.length > 0) {
    changed = editField(changed, 'abbreviations', '{}', (current, field) => defineSenses(current, field, define));
  }
  for (const revived of ignored.filter((shortForm) => define.some((entry) => entry.shortForm === shortForm))) {
    changed = editField(changed, 'ignore', '[]', (current, { children = [] }) => {
      const member = children.find(({ value }) => (value as string).trim() === revived);
      return member ? removeMember(current, member) : [];
    });
  }
  const toIgnore = ignore.filter((shortForm) => !ignored.includes(shortForm)).map(quoted);
  if (toIgnore.length > 0) {
    changed = editField(changed, 'ignore', '[]', (current, field) => appendMembers(current, field, toIgnore));
  }
  requireDictionary(changed, `${file} would break, and is unchanged`);
  return changed;
}
