import type { Dictionary, SiteSense } from '../dictionary';
import { isSameExpansion } from './merge';
import { requireDictionary } from './parse';
import { changeDictionary, type Entry } from './write';

/** Something to tell the user about one row of their list. */
export interface Remark {
  readonly line: number;
  readonly kind: 'skipped' | 'conflict';
  readonly message: string;
}

export interface AbbreviationList {
  readonly entries: readonly (Entry & { readonly line: number })[];
  readonly remarks: readonly Remark[];
}

export interface ImportResult {
  /** The dictionary's new text. */
  readonly text: string;
  readonly summary: string;
  readonly remarks: readonly Remark[];
}

/** No real short form has more. A list that says so has been read by the wrong column. */
const MAX_SENSES = 100;

function planImport(
  { abbreviations, ignore }: Dictionary,
  list: AbbreviationList,
): { define: Entry[]; added: number; remarks: Remark[] } {
  const known = new Map<string, readonly SiteSense[]>(Object.entries(abbreviations));
  const ignored = new Set(ignore);
  const plan = { define: [] as Entry[], added: 0, remarks: [...list.remarks] };
  for (const { line, ...entry } of list.entries) {
    const { shortForm, expansion } = entry;
    if (ignored.has(shortForm)) {
      plan.remarks.push({ line, kind: 'skipped', message: `the dictionary ignores ${shortForm}` });
      continue;
    }
    const senses = known.get(shortForm) ?? [];
    const others = senses.filter((sense) => !isSameExpansion(sense.expansion, expansion));
    const isNew = others.length === senses.length;
    if (isNew && senses.length >= MAX_SENSES) {
      plan.remarks.push({ line, kind: 'skipped', message: `${shortForm} has ${MAX_SENSES} senses already` });
      continue;
    }
    const settled = others.find((sense) => sense.always);
    if (settled && (isNew || entry.always)) {
      const message = `${shortForm} is always "${settled.expansion}", which stays ahead of "${expansion}"`;
      plan.remarks.push({ line, kind: 'conflict', message });
    } else if (isNew && others.length > 0) {
      const message = `${shortForm} also means "${others[0].expansion}"; "${expansion}" joins it as another sense`;
      plan.remarks.push({ line, kind: 'conflict', message });
    }
    const accepted = { ...entry, always: entry.always && !settled };
    if (isNew || accepted.always) known.set(shortForm, [...others, accepted]);
    plan.added += Number(isNew);
    plan.define.push(accepted);
  }
  return plan;
}

/** Adds a list's senses to a dictionary's text. What the dictionary says already is never replaced. */
export function importList(text: string, file: string, list: AbbreviationList): ImportResult {
  const { define, added, remarks } = planImport(requireDictionary(text, file), list);
  const count = (kind: Remark['kind']): number => remarks.filter((remark) => remark.kind === kind).length;
  const counts = [
    `${added} ${added === 1 ? 'sense' : 'senses'} added`,
    `${define.length - added} already there`,
    `${count('conflict')} in conflict`,
    `${count('skipped')} skipped`,
  ];
  return {
    text: changeDictionary(text, file, { define }),
    summary: counts.filter((part, i) => i === 0 || !part.startsWith('0')).join(', '),
    remarks: remarks.sort((a, b) => a.line - b.line),
  };
}

export const describeRemark = (list: string, { line, kind, message }: Remark): string =>
  `${list}:${line}: ${kind}: ${message}`;
