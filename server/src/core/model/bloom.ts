import { hashString } from './strings';

/** With these, about one stranger in 300 passes for a member. */
const BITS_PER_MEMBER = 12;
const PROBES = 7;

const strideOf = (hash: number): number => Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) | 1;

/** A Bloom filter: a set that never denies a member, and from which its members cannot be listed. */
export function packBloom(members: ReadonlySet<string>): Uint8Array {
  const filter = new Uint8Array(Math.ceil((members.size * BITS_PER_MEMBER) / 8) + 1);
  for (const member of members) {
    const hash = hashString(member);
    for (let probe = 0; probe < PROBES; probe++) {
      const bit = ((hash + probe * strideOf(hash)) >>> 0) % (filter.length * 8);
      filter[bit >> 3] |= 1 << (bit & 7);
    }
  }
  return filter;
}

export function mayHold(filter: Uint8Array, text: string): boolean {
  const hash = hashString(text);
  for (let probe = 0; probe < PROBES; probe++) {
    const bit = ((hash + probe * strideOf(hash)) >>> 0) % (filter.length * 8);
    if ((filter[bit >> 3] & (1 << (bit & 7))) === 0) return false;
  }
  return true;
}
