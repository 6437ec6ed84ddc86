import type { Dictionary, SiteSense } from '../dictionary';
import { shortFormKey } from '../model/senses';
import { tokenize } from '../text/tokens';

/** A dictionary, arranged for look-up. */
export interface Site {
  /** By `shortFormKey`. */
  readonly senses: ReadonlyMap<string, readonly (SiteSense & { readonly shortForm: string })[]>;
  readonly ignored: ReadonlySet<string>;
  /** The first token of each short form, in lower case, and the most tokens that one runs over. */
  readonly openers: ReadonlyMap<string, number>;
}

const sites = new WeakMap<Dictionary, Site>();

export function siteOf(dictionary: Dictionary): Site {
  const known = sites.get(dictionary);
  if (known) return known;
  const senses = new Map<string, (SiteSense & { shortForm: string })[]>();
  const openers = new Map<string, number>();
  for (const [shortForm, entries] of Object.entries(dictionary.abbreviations)) {
    const key = shortFormKey(shortForm);
    senses.set(key, [...(senses.get(key) ?? []), ...entries.map((entry) => ({ ...entry, shortForm }))]);
    const tokens = tokenize(shortForm);
    if (tokens.length > 1)
      openers.set(tokens[0].word.lower, Math.max(tokens.length, openers.get(tokens[0].word.lower) ?? 0));
  }
  const site = { senses, openers, ignored: new Set(dictionary.ignore) };
  sites.set(dictionary, site);
  return site;
}
