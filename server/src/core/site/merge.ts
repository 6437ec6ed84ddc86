import { EMPTY_DICTIONARY, type Dictionary, type SiteIdentifiers, type SiteSense } from '../dictionary';
import { plainPhrase } from '../text/words';

/** Whether two expansions differ in no more than case, spaces and hyphens. */
export const isSameExpansion = (a: string, b: string): boolean => plainPhrase(a) === plainPhrase(b);

/** Both lists' senses, each once. An `always` among `own` stands, and cancels any among `others`. */
export function mergeSenses(own: readonly SiteSense[], others: readonly SiteSense[]): SiteSense[] {
  const merged = [...own];
  const isSettled = own.some((sense) => sense.always);
  for (const other of others) {
    const index = merged.findIndex((sense) => isSameExpansion(sense.expansion, other.expansion));
    const same: SiteSense | undefined = merged[index];
    merged[same ? index : merged.length] = {
      expansion: (same ?? other).expansion,
      cues: [...new Set([...(same?.cues ?? []), ...(other.cues ?? [])])],
      always: isSettled ? same?.always : same?.always || other.always,
    };
  }
  return merged;
}

function mergeIdentifiers(a?: SiteIdentifiers, b?: SiteIdentifiers): SiteIdentifiers | undefined {
  if (!a || !b) return a ?? b;
  const lists = Object.keys({ ...a, ...b }) as (keyof SiteIdentifiers)[];
  return Object.fromEntries(lists.map((list) => [list, [...(a[list] ?? []), ...(b[list] ?? [])]]));
}

/** Both dictionaries' entries. Where they disagree the workspace's wins, as its settings do in an editor. */
export function mergeDictionaries(personal: Dictionary, workspace: Dictionary): Dictionary {
  if (personal === EMPTY_DICTIONARY) return workspace;
  if (workspace === EMPTY_DICTIONARY) return personal;
  const senses = new Map(Object.entries(workspace.abbreviations));
  const stillIgnored = personal.ignore.filter((shortForm) => !senses.get(shortForm)?.length);
  for (const [shortForm, others] of Object.entries(personal.abbreviations)) {
    senses.set(shortForm, mergeSenses(senses.get(shortForm) ?? [], others));
  }
  return {
    abbreviations: Object.fromEntries(senses),
    ignore: [...new Set([...workspace.ignore, ...stillIgnored])],
    deidentify: mergeIdentifiers(personal.deidentify, workspace.deidentify),
  };
}
