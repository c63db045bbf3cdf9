import { isUtf8 } from 'node:buffer';
import { decode } from 'iconv-lite';
import { chardet } from 'jschardet';

const includeEncodings = ['utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];

/** A file as editors save it. All of it is looked at: its first accent may come after the detector's usual 200 kB. */
export function decodeText(bytes: Uint8Array): { text: string; isUnicode: boolean } {
  const encoding = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 }).encoding ?? 'utf-8';
  return { text: decode(bytes, encoding), isUnicode: isUtf8(bytes) || /^utf-16/i.test(encoding) };
}
