import { InputError } from '../errors';

const ARRAY_TYPES = { Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array };
type ArrayType = keyof typeof ARRAY_TYPES;

export type Table = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array;

/** One part of the model: named typed arrays. */
export type Tables = Readonly<Record<string, Table>>;

type Entry = [name: string, type: ArrayType, length: number];

const ALIGNMENT = 16;
const aligned = (offset: number): number => Math.ceil(offset / ALIGNMENT) * ALIGNMENT;

/** The length of a JSON index, the index, then each array, aligned so that it can be used where it lies. */
export function encodeTables(tables: Tables): Uint8Array {
  const entries = Object.entries(tables).map(([name, table]) => [name, table[Symbol.toStringTag], table.length]);
  const index = new TextEncoder().encode(JSON.stringify(entries));
  let offset = aligned(4 + index.length);
  const bytes = new Uint8Array(Object.values(tables).reduce((size, table) => size + aligned(table.byteLength), offset));
  new DataView(bytes.buffer).setUint32(0, index.length, true);
  bytes.set(index, 4);
  for (const table of Object.values(tables)) {
    bytes.set(new Uint8Array(table.buffer, table.byteOffset, table.byteLength), offset);
    offset += aligned(table.byteLength);
  }
  return bytes;
}

export function decodeTables(encoded: Uint8Array): Tables {
  const ownsBuffer = encoded.byteLength === encoded.buffer.byteLength;
  const buffer = (ownsBuffer ? encoded : new Uint8Array(encoded)).buffer as ArrayBuffer;
  try {
    const indexLength = new DataView(buffer).getUint32(0, true);
    const entries = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, indexLength))) as Entry[];
    let offset = aligned(4 + indexLength);
    const tables: Record<string, Table> = {};
    for (const [name, type, length] of entries) {
      tables[name] = new ARRAY_TYPES[type](buffer, offset, length);
      offset += aligned(tables[name].byteLength);
    }
    return tables;
  } catch {
    throw new InputError('its tables cannot be read');
  }
}

/** A table of the type that the reader expects. */
export function tableOf<T extends Table>(tables: Tables, name: string, type: new (length: number) => T): T {
  const table = tables[name];
  if (!(table instanceof type)) throw new InputError(`the model is damaged: its table "${name}" is missing`);
  return table;
}
