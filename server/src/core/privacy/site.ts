import type { SiteIdentifiers } from '../dictionary';
import { firstEndingAfter, type Span } from '../text/span';
import type { Finding, IdentifierType } from './identifier';
import { findByPattern, SPACE, type PatternRule } from './patterns';
import { phraseFinder, type Phrase } from './phrases';

const WILDCARDS: Readonly<Record<string, string>> = { '#': String.raw`\d`, '@': '[a-z]', '*': String.raw`[a-z\d]` };

/** A repeat takes its whole run and gives none of it back, so no mask can make matching slow. */
function maskRule(mask: string): PatternRule {
  const source = mask.replace(/([#@*])(\+?)|\s+|[^]/g, (piece, wildcard?: string, repeats?: string) => {
    if (!wildcard) return piece.trim() === '' ? `${SPACE}(?!\\s)` : piece.replace(/[^\w\u0080-\uffff]/, '\\$&');
    return repeats ? `${WILDCARDS[wildcard]}{1,40}(?!${WILDCARDS[wildcard]})` : WILDCARDS[wildcard];
  });
  return { type: 'ID', pattern: new RegExp(String.raw`(?<![a-z\d])${source}(?![a-z\d])`, 'gi') };
}

/** `Ada Lind` is also `Lind, Ada`. */
function withReversal(name: string): string[] {
  const words = name.split(/[\s,]+/);
  return [name, [...words.slice(-1), ...words.slice(0, -1)].join(' '), [...words.slice(1), words[0]].join(' ')];
}

export interface SiteRules {
  find(text: string): Finding[];
  /** Drops the findings that lie within a phrase that the site keeps. */
  withoutKept(text: string): (findings: readonly Finding[]) => Finding[];
}

const compiled = new WeakMap<SiteIdentifiers, SiteRules>();
const NOTHING: SiteIdentifiers = {};

function compile({ names = [], places = [], institutions = [], patterns = [], keep = [] }: SiteIdentifiers): SiteRules {
  const typed = (type: IdentifierType, texts: readonly string[]): Phrase[] => texts.map((text) => ({ text, type }));
  const findListed = phraseFinder([
    ...typed('NAME', names.flatMap(withReversal)),
    ...typed('LOCATION', places),
    ...typed('ORGANIZATION', institutions),
  ]);
  const findKept = phraseFinder(typed('ID', keep));
  const masks = patterns.map(maskRule);
  return {
    find: (text) => [...findListed(text), ...masks.flatMap((rule) => findByPattern(text, rule))],
    withoutKept(text) {
      const kept: readonly Span[] = findKept(text);
      return (findings) =>
        findings.filter(({ start, end }) => !(kept[firstEndingAfter(kept, end - 1)]?.start <= start));
    },
  };
}

export function siteRulesOf(site: SiteIdentifiers = NOTHING): SiteRules {
  const rules = compiled.get(site) ?? compile(site);
  compiled.set(site, rules);
  return rules;
}
