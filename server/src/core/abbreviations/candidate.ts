import type { SenseKind } from '../model/senses';
import type { Sense } from './inventory';

export interface Candidate {
  readonly sense: Sense;
  probability: number;
  /** A site sense's cues that stand nearby. */
  readonly cues?: readonly string[];
}

/** A sense that has no card. */
export function ownSense(expansion: string, source: Sense['source'], kind: SenseKind = 'noun'): Sense {
  return { expansion, source, kind, wordings: [], spellings: [], rating: 0, logShare: 0 };
}
