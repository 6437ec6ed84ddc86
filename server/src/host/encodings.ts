import { TextDecoder } from '@exodus/bytes/encoding.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { InputError } from '../core/errors';

const MULTI_BYTE = /^(?:gbk|gb18030|big5|euc-|shift_jis|iso-2022-jp)/;

/** The bytes may yet be read in another encoding. */
export class EncodingError extends InputError {}

export function undecodable(place: string, encoding: string, bytes?: Uint8Array): InputError {
  const hasNul = bytes && decodeLoosely(bytes, encoding).includes('\0');
  const advice = hasNul
    ? 'it has NUL characters; if it is UTF-16, say --encoding utf-16le'
    : 'name its encoding with --encoding, such as windows-1252';
  return new EncodingError(`${place}: not ${encoding} text; ${advice}`);
}

/** Gives undefined for bytes that are no text in the encoding. A byte-order mark is kept. */
export function strictDecoder(encoding: string): (bytes: Uint8Array) => string | undefined {
  const decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  return (bytes) => {
    try {
      const text = decoder.decode(bytes);
      // UTF-16 without a byte-order mark is valid in most other encodings, but full of these.
      return text.includes('\0') ? undefined : text;
    } catch {
      return undefined;
    }
  };
}

/** With U+FFFD for what cannot be decoded: only for looking at bytes, never for output. */
export const decodeLoosely = (bytes: Uint8Array, encoding: string): string => new TextDecoder(encoding).decode(bytes);

/** For encodings other than UTF-8. Gives undefined for text with a character that the encoding lacks. */
export function encodeText(text: string, encoding: string): Uint8Array | undefined {
  if (encoding === 'utf-16le') return Buffer.from(text, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  try {
    return (MULTI_BYTE.test(encoding) ? createMultibyteEncoder : createSinglebyteEncoder)(encoding)(text);
  } catch {
    return undefined;
  }
}
