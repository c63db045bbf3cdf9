import { encode } from 'iconv-lite';
import { decodeText } from '.';

const LINES = ['{"name": "Poción de vida"}', 'name: Peña\ndescription: «¿Qué tal?» 5 €\n', 'DISCORD_TOKEN=abc.def\n'];

describe.each(['utf-8', 'utf-16le', 'utf-16be'])('a file in %s', (encoding) => {
  it.each([...LINES, 'icon: 🍎 かき'])('reads %j with a byte order mark', (line) =>
    expect(decodeText(encode(line, encoding, { addBOM: true })).text).toBe(line),
  );
  it.each(LINES)('reads %j without one', (line) => expect(decodeText(encode(line, encoding)).text).toBe(line));
});

it.each(LINES)('reads %j in Windows-1252', (line) => expect(decodeText(encode(line, 'windows-1252')).text).toBe(line));

it.each(['utf-8', 'windows-1252'])('reads a file in %s whose first accent comes after a megabyte', (encoding) =>
  expect(decodeText(encode(`${'pan '.repeat(250_000)}Poción`, encoding)).text.slice(-6)).toBe('Poción'),
);

it('reads an empty file', () => expect(decodeText(new Uint8Array()).text).toBe(''));

it.each([
  ['plain ASCII', Buffer.from('user,coins\n1,2\n'), true],
  ['UTF-16', Buffer.from('\ufeffPoción', 'utf16le'), true],
  ['Windows-1252', Buffer.from('Poción', 'latin1'), false],
  ['UTF-8 with one stray byte', Buffer.concat([Buffer.from('\ufeffPoción, Pe'), Buffer.from('ña', 'latin1')]), false],
])('says whether %s is surely Unicode', (_what, bytes, isUnicode) =>
  expect(decodeText(bytes).isUnicode).toBe(isUnicode),
);
