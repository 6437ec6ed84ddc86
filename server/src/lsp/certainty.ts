import type { Abbreviation, Expansion } from '../core/abbreviations/abbreviation';
import type { Certainty } from '../protocol';

/** More would not fit a hover or a menu, and are too unlikely to matter. */
const MAX_EXPANSIONS_SHOWN = 6;

/** A sense that is less likely than this is shown as `<1%`. */
export const REMOTE = 0.01;

/** What a hover or a menu offers. A sense mined from the corpus is unchecked, so a remote one is only noise. */
export function shownExpansions({ expansions }: Abbreviation): Expansion[] {
  return expansions
    .filter(({ source, probability }, rank) => rank === 0 || source !== 'mined' || probability >= REMOTE)
    .slice(0, MAX_EXPANSIONS_SHOWN);
}

export function certaintyOf({ expansions, confident, defining }: Abbreviation): Certainty {
  if (expansions.length === 0) return 'unknown';
  return confident || defining ? 'confident' : 'unsure';
}

/** Never rounds to 100% or 0%: the model is never certain. */
export function percent(probability: number): string {
  if (probability > 0.99) return '>99%';
  return probability < REMOTE ? '<1%' : `${Math.round(probability * 100)}%`;
}
