import { MAX_FILE_BYTES } from './limits';
import { type Fault, fault, type Place } from './report';

export const TOO_LARGE: Fault = fault('too_large', 'The file is larger than 5 MB', 'El archivo ocupa más de 5 MB');

const NOT_TEXT = fault(
  'not_text',
  'The file is not text; save it as JSON or YAML, in UTF-8',
  'El archivo no es texto; guárdalo como JSON o YAML, en UTF-8',
);
const NOT_UTF8 = fault(
  'guessed_encoding',
  'The file is not UTF-8, so it was read as Windows-1252; check its accents and emoji',
  'El archivo no está en UTF-8 y se ha leído como Windows-1252; revisa sus tildes y emojis',
);

/** Bytes 0x80 to 0x9f. Some versions of Node decode Windows-1252 as Latin-1, which loses these. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** The text of a file, with `\n` ending every line. */
export function decode(input: Uint8Array | string, file: Place, notText: Fault = NOT_TEXT): string | undefined {
  if (isTooLarge(input)) {
    file.error(TOO_LARGE);
    return undefined;
  }
  const text = typeof input === 'string' ? input : textOf(input, file, notText);
  return text
    ?.replace(/^\uFEFF+/, '')
    .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
}

function isTooLarge(input: Uint8Array | string): boolean {
  if (input.length > MAX_FILE_BYTES) return true;
  return typeof input === 'string' && new TextEncoder().encode(input).length > MAX_FILE_BYTES;
}

function textOf(bytes: Uint8Array, file: Place, notText: Fault): string | undefined {
  const encoding = encodingOf(bytes);
  const text = strictly(encoding, bytes);
  if (text !== undefined && !text.includes('\0')) return text;
  if (encoding !== 'utf-8' || bytes.includes(0)) {
    file.error(notText);
    return undefined;
  }
  file.warn(NOT_UTF8);
  return new TextDecoder('latin1')
    .decode(bytes)
    .replace(/[\u0080-\u009f]/g, (letter) => WINDOWS_1252.charAt(letter.charCodeAt(0) - 0x80));
}

/** Without a byte order mark, UTF-16 shows by the zero byte of its first character, which is always ASCII. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
