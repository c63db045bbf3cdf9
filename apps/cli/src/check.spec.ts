import { Command } from 'commander';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addCheck } from './check';

const folder = mkdtempSync(join(tmpdir(), 'fragua-check-'));
const file = join(folder, 'mundo ñ.txt');
afterAll(() => rmSync(folder, { recursive: true }));

async function check(path, ...flags) {
  let output = '';
  const write = jest.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((output += text)));
  const program = new Command();
  addCheck(program);
  try {
    await program.parseAsync(['check', path, ...flags], { from: 'user' });
    return { output, status: process.exitCode ?? 0 };
  } finally {
    write.mockRestore();
    process.exitCode = undefined;
  }
}

it('prints warnings and a summary, and exits 0', async () => {
  writeFileSync(file, 'key: sal\nname: Sal\ntype: material\nraity: rare\n');
  expect(await check(file)).toEqual({
    status: 0,
    output: `warning unknown_field at raity
  Item "sal": raity is not a known field and is ignored; did you mean "rarity"?
${file}: 0 errors, 1 warning (1 item)
`,
  });
});

it('prints the normal form with --json', async () => {
  writeFileSync(file, '\uFEFF{"key": "sal", "name": "Sal", "type": "Material"}', 'utf16le');
  const { output } = await check(file, '--json');
  expect(JSON.parse(output)).toMatchObject({
    errors: [],
    warnings: [],
    world: { items: [{ type: 'material', maxStack: 99 }] },
  });
});

it('exits 1 on an error, in the language asked for', async () => {
  writeFileSync(file, '{"items": [{"key": "sal", "type": "material"}]}');
  const { output, status } = await check(file, '--json', '--language', 'es');
  const errors = [{ code: 'missing_field', path: 'items[0].name', message: 'Objeto "sal": falta name.' }];
  expect([status, JSON.parse(output)]).toEqual([1, { errors, warnings: [], world: null }]);
});

it.each([
  [join(folder, 'nada.json'), 'no such file'],
  [folder, 'a folder'],
])('says why it cannot read %#', async (path, cause) => {
  const { output, status } = await check(path, '--json');
  expect([status, JSON.parse(output).errors]).toMatchObject([
    1,
    [{ code: 'unreadable_file', message: expect.stringContaining(cause) }],
  ]);
});

it('warns of a money loop, and still exits 0', async () => {
  const items = [{ key: 'sal', name: 'Sal', type: 'material', value: { coins: 30 } }];
  writeFileSync(file, JSON.stringify({ items, offers: [{ itemKey: 'sal', price: { coins: 10 } }] }));
  const { output, status } = await check(file, '--json');
  expect([status, JSON.parse(output).warnings]).toMatchObject([0, [{ code: 'money_loop', path: 'offers[0].price' }]]);
});
