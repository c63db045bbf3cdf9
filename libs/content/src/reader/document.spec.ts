import { stringify } from 'yaml';
import { lighthouse } from './lighthouse.fixture';
import { readJson, readParsedWorld, readWorld } from './read';

const clean = readParsedWorld(lighthouse);
const json = JSON.stringify(lighthouse, null, 2);
const yaml = stringify(lighthouse);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const curly = (text) => text.replace(/"([^"]*)"/g, '“$1”');
const codes = (findings) => findings.map(({ code }) => code);

describe('what people paste or save', () => {
  it.each([
    ['UTF-8', Buffer.from(json)],
    ['a byte order mark', Buffer.from(`\uFEFF${json}`)],
    ['a byte order mark in a string', `\uFEFF${json}`],
    ['UTF-16', utf16(`\uFEFF${json}`)],
    ['UTF-16, big end first', utf16(`\uFEFF${json}`).swap16()],
    ['UTF-16 with no mark', utf16(json)],
    ['CRLF', json.replaceAll('\n', '\r\n')],
    ['CR', `// faro\n${json}`.replaceAll('\n', '\r')],
    ['comments', `// it's mine\n${json.replace('"items"', '/* "a" */ "items"')} // end`],
    ['trailing commas', json.replace(/([^,[{])\n(\s*[\]}])/g, '$1,\n$2')],
    ['a code fence', `\`\`\`json\n${json}\n\`\`\`\n`],
    ['a code fence on one line', `\`\`\`${JSON.stringify(lighthouse)}\`\`\``],
    ['a code fence among words', `Here it is:\n\n\`\`\`\n${json}\n\`\`\`\nEnjoy!`],
    ['inline code', `\`${JSON.stringify(lighthouse)}\``],
    ['curly quotes', curly(json)],
    ['curly quotes on one line', curly(JSON.stringify(lighthouse))],
    ['some curly quotes', json.replace('"Turba"', '“Turba"').replace('"Vidrio"', '"Vidrio”')],
    ['single quotes', json.replaceAll('"', "'")],
    ['no-break spaces', json.replace(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length))],
    ['numbers in quotes', json.replace(/: (\d[\d.]*)/g, ': "$1"')],
    ['a $schema', JSON.stringify({ $schema: 'world.schema.json', ...lighthouse })],
    ['YAML', yaml],
    ['YAML in a fence, with CRLF', `\`\`\`yaml\n${yaml}\`\`\``.replaceAll('\n', '\r\n')],
    ['YAML with no-break spaces after names and dashes', yaml.replace(/(?<=^[ -]*(\w+:|-)) /gm, '\u00a0')],
    ['YAML with curly quotes', yaml.replace('name: Turba', 'name: “Turba”')],
    ['YAML in braces', stringify(lighthouse, { collectionStyle: 'flow' })],
  ])('%s reads as the clean file does', (_, input) => expect(readWorld(input)).toEqual(clean));

  it.each([
    ['{"a": "dijo “hola”, y “adiós”"}', 'dijo “hola”, y “adiós”'],
    ['{“a”: “dijo “hola”, y se fue”}', 'dijo “hola”, y se fue'],
    ['{“a”: "dijo “uno”, “dos”"}', 'dijo “uno”, “dos”'],
    ['{“a”: “l’eau // 5" de ancho”}', 'l’eau // 5" de ancho'],
    ["{'a': 'it's “fine”'}", "it's “fine”"],
    ['a: |\n  ```\n  x\n  ```\n', '```\nx\n```\n'],
    ['```\n{"a": "usa ```esto```"}\n```', 'usa ```esto```'],
  ])('keeps the quotes and fences inside the text of %s', (text, a) => expect(readJson(text).value).toEqual({ a }));

  it('keeps every digit of a Discord id', () => {
    for (const text of [
      '{"settings": {"staffRole": 1234567890123456789}}',
      'settings: {staffRole: 1234567890123456789}',
    ])
      expect(readWorld(text).world!.settings).toEqual({ staffRole: '1234567890123456789' });
  });

  it('reads Windows-1252, and says so', () => {
    const { value, warnings } = readJson(Buffer.from('{"a": "Poci\xf3n \x80"}', 'latin1'));
    expect([value, codes(warnings)]).toEqual([{ a: 'Poción €' }, ['guessed_encoding']]);
  });

  it('says nothing of the encoding of plain ASCII', () =>
    expect(readJson(Buffer.from('{"key": "axe", "name": "Axe"}')).warnings).toEqual([]));

  it('warns that a bare 1.000 is one', () =>
    expect(readJson('price:\n  coins: 2.000').warnings).toMatchObject([
      { code: 'ambiguous_number', path: 'price.coins' },
    ]));

  it('expands YAML anchors and merges', () =>
    expect(readJson('a: &base {x: 1, y: 2}\nb:\n  y: 3\n  <<: *base').value).toEqual({
      a: { x: 1, y: 2 },
      b: { x: 1, y: 3 },
    }));
});

describe('what cannot be read', () => {
  it.each([
    ['{\n "a": 1\n "b": 2\n}', 'line 3, column 2: a comma is missing'],
    ['Mira:\r\n```json\r\n{\r\n “a”: NaN\r\n}\r\n```', 'line 4, column 7: this is neither a number'],
    ['{\n "a": "abierto\n}', 'line 2, column 7: a closing quote is missing'],
    ['{\n "a": [1, 2\n', 'line 3, column 1: a closing ] is missing'],
    ['{"a": 1}\n{"a": 2}', 'line 2, column 1: there is more'],
    ['a:\n\t- 1', 'line 2, column 1: indent with spaces'],
    ['a: 1\nb: *nada', 'line 2, column 4: no anchor "nada"'],
    ['a: &a [*a]', 'line 1, column 8: no anchor "a"'],
  ])('%j is a syntax error on %s', (text, words) => {
    const { errors, value } = readJson(text);
    expect([errors[0]!.code, value]).toEqual(['syntax', null]);
    expect(errors[0]!.message).toContain(words);
  });

  it('names each faulty line, in Spanish too', () =>
    expect(readJson('[\n1\n2,\n3\n4]', { language: 'es' }).errors.map(({ message }) => message)).toEqual([
      'Error de sintaxis en la línea 3, columna 1: falta una coma antes de esto ("2").',
      'Error de sintaxis en la línea 5, columna 1: falta una coma antes de esto ("4").',
    ]));

  it.each(['{"a": [{"b": 1,\n"b": 2}]}', 'a: [{b: 1,\n  b: 2}]'])('a field written twice in %j is an error', (text) =>
    expect(readJson(text).errors).toMatchObject([
      { code: 'duplicate_field', path: 'a[0].b', message: expect.stringContaining('line 2') },
    ]),
  );

  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  const bomb = Array.from({ length: 25 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`).join('\n');
  it.each([
    ['nothing', ' \n', 'empty_file'],
    ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13]), 'not_text'],
    ['more than 5 MB', Buffer.alloc(5 * 1024 * 1024 + 1, ' '), 'too_large'],
    ['more than 5 MB once encoded', 'ñ'.repeat(3 * 1024 * 1024), 'too_large'],
    ['33 levels', nested(33), 'too_deep'],
    ['100,000 levels', nested(100_000), 'too_deep'],
    ['33 levels of YAML', `${'- '.repeat(33)}1`, 'too_deep'],
    ['10,000 levels of YAML', `${'- '.repeat(10_000)}1`, 'too_deep'],
    ['33 levels through an alias', `a: &a ${nested(20)}\nb: ${'['.repeat(12)}*a${']'.repeat(12)}`, 'too_deep'],
    ['an alias bomb', `a0: &a0 lol\n${bomb}`, 'too_large'],
  ])('%s is refused', (_, input, code) => expect(codes(readWorld(input).errors)).toEqual([code]));

  it('takes 32 levels', () => {
    expect(readJson(nested(32)).errors).toEqual([]);
    expect(readJson(`${'- '.repeat(32)}1`).errors).toEqual([]);
  });
});
