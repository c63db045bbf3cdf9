import { decodeText } from '@fragua/text';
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
  'The file is not UTF-8, so its encoding was guessed; check its accents and emoji',
  'El archivo no está en UTF-8 y se ha supuesto su codificación; revisa sus tildes y emojis',
);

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
  const { text, isUnicode } = decodeText(bytes);
  if (text.includes('\0')) return void file.error(notText);
  if (!isUnicode) file.warn(NOT_UTF8);
  return text;
}
