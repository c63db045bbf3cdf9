import { readBalances } from './read';

const [ANA, BEA] = ['310000000000000123', '1190000000000000457'];
const both = [
  { user: ANA, coins: 1500, gems: 0 },
  { user: BEA, coins: 20, gems: 0 },
];
const clean = `user_id,cash,bank\n${ANA},1200,300\n${BEA},-5,25\n`;
const said = (findings) => findings.map(({ code, message }) => `${code} ${message.split(':')[0]}`);

describe('a list of balances', () => {
  it.each([
    ['CSV', clean],
    ['a byte order mark and CRLF', Buffer.from(`\uFEFF${clean.replaceAll('\n', '\r\n')}`)],
    ['UTF-16 with tabs', Buffer.from(`\uFEFF${clean.replaceAll(',', '\t')}`, 'utf16le')],
    [
      'a title and blank rows',
      `sep=;\nSaldos, marzo;;\n\nID de usuario;Efectivo;Banco\n${ANA};1.200;300,00\n;;\n${BEA};−5;25`,
    ],
    [
      'names and ranks',
      `Rank,User,User ID,Bank,Cash,Total\n1,"Ana, ""A""",${ANA},300,"1,200",1500\n2,b"ea,${BEA},25,(5),20`,
    ],
    ['ids kept as text', `id, balance\n="${ANA}", "$1,500.00"\n'${BEA}, 20 €`],
    ['tabs and empty cells', `id\tname\tcash\tbank\n${ANA}\t\t1500.0\t\n${BEA}\t\t\t20`],
    ['no header', `<@${ANA}>;1 500\n${BEA};20`],
    ['a code fence', `\`\`\`csv\n${clean}\`\`\``],
    ['two exports joined', `id,total\n${ANA},1500\nid,total\n${BEA},20\n77,0`],
    ['JSON with bare ids', `[{"user_id": ${ANA}, "cash": 1200, "bank": 300}, {"user_id": ${BEA}, "cash": "20"},]`],
    ['a wrapped list', JSON.stringify({ users: both.map(({ user, coins }) => ({ user_id: user, total: coins })) })],
    ['an object by id', `{"${ANA}": 1500, "${BEA}": 20}`],
    ['an object of accounts', `{"${ANA}": {"wallet": 1000, "bank": 500}, "${BEA}": {"bank": 20}}`],
    ['pairs', `[[${ANA}, 1500], ["${BEA}", 20]]`],
  ])('is read from %s', (_form, file) =>
    expect(readBalances(file)).toMatchObject({ errors: [], warnings: [], balances: both }),
  );

  it('says which columns it read', () =>
    expect(readBalances('name,Gemas,id,monedas\nAna,3,ana,0')).toMatchObject({
      columns: ['id', 'monedas', 'Gemas'],
      balances: [{ user: 'ana', coins: 0, gems: 3 }],
    }));

  it.each([
    [`id,coins\n${ANA},1\n\n1.2E+17,5\n"1,2E+17",5`, ['mangled_id Row 4', 'mangled_id Row 5']],
    ['1.2E+17,5', ['mangled_id Row 1']],
    ['[{"id": 1.2e17, "coins": 5}]', ['mangled_id Entry 1']],
    ['id,coins\n310000000000001000,1\n320000000000002000,1', ['mangled_id Row 2', 'mangled_id Row 3']],
    ['id,coins\nAna López,1\n,2', ['invalid_id Row 2', 'invalid_id Row 3']],
    ['id,coins\na,1.5\nb,1.2E+9\nc,Infinity\nd,1000000000001', [2, 3, 4, 5].map((n) => `invalid_amount Row ${n}`)],
    ['[{"id": "a", "coins": 1.234}]', ['invalid_amount Entry 1']],
    ['id,cash,bank\na,1,200,300\nb,5', ['misaligned_row Row 2', 'misaligned_row Row 3']],
    ['id,cash,bank,total\na,1,2,4', ['wrong_total Row 2']],
    ['id,coins\na,1\na,2', ['duplicate_user Row 3']],
    ['id,coins\na,1\n"b,2\nc,3', ['syntax Row 3']],
  ])('names the wrong rows of %j', (file, errors) => {
    const read = readBalances(file);
    expect(said(read.errors)).toEqual(errors);
    expect(read.balances).toBeUndefined();
  });

  it.each([
    ['', 'no_columns'],
    ['id,coins\n', 'no_rows'],
    ['a,1,2', 'no_columns'],
    ['id,coins,balance\na,1,2', 'ambiguous_columns'],
    [Buffer.from('PK\x03\x04\x14\x00'), 'not_text'],
  ])('refuses %j as %s', (file, code) => expect(readBalances(file).errors).toMatchObject([{ code }]));

  it('takes only Discord ids for a Discord server', () =>
    expect(said(readBalances('user,coins\nana,1', { discordOnly: true, language: 'es' }).errors)).toEqual([
      'invalid_id Fila 2',
    ]));

  it('warns of what it leaves out', () => {
    const { balances, warnings } = readBalances('id,coins\na,5\na,5\nb,-3\nc,\nTotal,7');
    expect(balances).toEqual([{ user: 'a', coins: 5, gems: 0 }]);
    expect(said(warnings)).toEqual(['duplicate_user Row 3', 'debt Row 4', 'skipped_row Row 5', 'skipped_row Row 6']);
    expect(said(readBalances('[{"id": 7, "cash": null, "bank": 2}]').warnings)).toEqual(['null_amount Entry 1']);
  });
});

describe("another bot's file", () => {
  const guild = '820000000000000001';
  const accounts = { [ANA]: { name: 'Ana', balance: 1500, created_at: 1600000000 }, [BEA]: { balance: 20 } };
  const byGuild = { '820000000000000002': { [ANA]: { balance: 7 } }, [guild]: accounts };
  const read = (file, options = { guild }) => readBalances(JSON.stringify(file), options);

  it.each([
    ['by guild', byGuild],
    ['in its settings', { 384734293238749: { GLOBAL: { is_global: false }, GUILD: { [guild]: {} }, MEMBER: byGuild } }],
    ['of a global bank', { 384734293238749: { GLOBAL: { is_global: true }, MEMBER: {}, USER: accounts } }],
  ])("gives this guild's balances from Red's accounts %s", (_, file) =>
    expect(read(file)).toMatchObject({ balances: both, errors: [] }),
  );

  it('names the cause when it has no balances for this guild', () => {
    const leaderboard = { players: [{ id: ANA, xp: 900, level: 4 }], role_rewards: [] };
    expect([read(byGuild, { guild: '1' }), read(leaderboard)].map(({ errors }) => errors)).toMatchObject([
      [{ code: 'other_guild' }],
      [{ code: 'no_balances' }],
    ]);
  });
});
