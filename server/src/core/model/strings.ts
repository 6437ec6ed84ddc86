import { tableOf, type Tables } from './codec';

/** Numbered strings, read where they lie in the model. */
export interface StringList {
  readonly size: number;
  at(index: number): string;
}

export interface StringIndex extends StringList {
  /** The string's number, or -1. */
  indexOf(text: string): number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** FNV-1a. Stored tables depend on it, so it is part of the model's format. */
export function hashString(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

export function packStringList(name: string, strings: readonly string[]): Tables {
  const encoded = strings.map((text) => encoder.encode(text));
  const offsets = new Uint32Array(strings.length + 1);
  encoded.forEach((bytes, i) => (offsets[i + 1] = offsets[i] + bytes.length));
  const bytes = new Uint8Array(offsets[strings.length]);
  encoded.forEach((string, i) => bytes.set(string, offsets[i]));
  return { [`${name}.bytes`]: bytes, [`${name}.offsets`]: offsets };
}

/** A list of distinct strings, with an open-addressed hash table that finds them. */
export function packStringIndex(name: string, strings: readonly string[]): Tables {
  const slots = new Int32Array(Math.ceil(strings.length * 1.4) + 1).fill(-1);
  strings.forEach((text, index) => {
    let slot = hashString(text) % slots.length;
    while (slots[slot] >= 0) slot = (slot + 1) % slots.length;
    slots[slot] = index;
  });
  return { ...packStringList(name, strings), [`${name}.slots`]: slots };
}

export function readStringList(tables: Tables, name: string): StringList {
  const bytes = tableOf(tables, `${name}.bytes`, Uint8Array);
  const offsets = tableOf(tables, `${name}.offsets`, Uint32Array);
  return {
    size: offsets.length - 1,
    at: (index) => decoder.decode(bytes.subarray(offsets[index], offsets[index + 1])),
  };
}

export function readStringIndex(tables: Tables, name: string): StringIndex {
  const list = readStringList(tables, name);
  const bytes = tableOf(tables, `${name}.bytes`, Uint8Array);
  const offsets = tableOf(tables, `${name}.offsets`, Uint32Array);
  const slots = tableOf(tables, `${name}.slots`, Int32Array);

  function holds(index: number, text: string): boolean {
    const start = offsets[index];
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      // ASCII is its own UTF-8, so most strings are compared without decoding.
      if (code > 127) return list.at(index) === text;
      if (code !== bytes[start + i]) return false;
    }
    return offsets[index + 1] - start === text.length;
  }

  function indexOf(text: string): number {
    let slot = hashString(text) % slots.length;
    for (let tries = 0; tries < slots.length && slots[slot] >= 0; tries++) {
      if (holds(slots[slot], text)) return slots[slot];
      slot = (slot + 1) % slots.length;
    }
    return -1;
  }

  return { ...list, indexOf };
}
