import { understand } from './suggestions';

const command = (id, name, args = [], admin = false) => ({
  id,
  name,
  aliases: [],
  admin,
  summary: '',
  usage: name,
  args,
});
const [item, amount, player] = [{ kind: 'item', completed: true }, { kind: 'amount' }, { kind: 'player' }];
const list = {
  prefix: '?',
  commands: [
    command('areas', 'áreas'),
    command('give', 'dar', [player, item, amount]),
    command('mutate', 'mutar', [item, item]),
    command('world', 'mundo', [{ kind: 'choice', choices: ['importar', 'exportar'] }], true),
  ],
};
const lines = (line, admin = false) =>
  understand(line, list, admin ? ['content', 'money'] : []).ready.map((suggestion) => suggestion.line);
const gap = (line) => understand(line, list, []).gap;

it('completes a name in either language, with or without prefix and accents', () => {
  expect(lines('?ar')).toEqual(['?áreas ']);
  expect(lines('GIV')).toEqual(['?dar ']);
  expect(lines('')).toEqual([]);
});

it("offers admins' commands to admins alone", () => {
  expect(lines('!mu')).toEqual(['?mutar ']);
  expect(lines('!mu', true)).toEqual(['?mutar ', '?mundo ']);
});

it('offers a choice until one is made', () => {
  expect(lines('?mundo ex', true)).toEqual(['?mundo exportar ']);
  expect(lines('?mundo exportar ', true)).toEqual([]);
});

it('finds the name that is being typed', () => {
  expect(gap('?dar @br')).toEqual({ kind: 'player', kept: '?dar ', typed: 'br' });
  expect(gap('?dar @bruno 3 poción de v')).toEqual({ kind: 'item', kept: '?dar @bruno 3 ', typed: 'poción de v' });
  expect(gap('?mutar daga > esp')).toEqual({ kind: 'item', kept: '?mutar daga > ', typed: 'esp' });
  expect(gap('?dar @bruno pan ')).toBeUndefined();
});

describe('a command in a group', () => {
  const grouped = {
    prefix: '!',
    commands: [
      { ...command('market', 'mercado', [{ kind: 'offer', completed: true }]), phrases: ['mercado ver'] },
      { ...command('market-sell', 'mercado-vender', [item, amount]), phrases: ['mercado vender', 'market sell'] },
      { ...command('block', 'bloquear', [player], true), phrases: ['staff bloquear'] },
    ],
  };
  const read = (line, admin = false) => understand(line, grouped, admin ? ['content', 'money'] : []);

  it.each(['!mercado-vender ', '!mercado vender ', '!Market  SELL '])('completes a name after "%s"', (kept) =>
    expect(read(`${kept}poción de v`)).toMatchObject({
      command: { id: 'market-sell' },
      gap: { kind: 'item', kept, typed: 'poción de v' },
    }),
  );

  it("offers the second word beside the group's own argument", () => {
    expect(read('!mercado ven')).toMatchObject({ ready: [{ line: '!mercado vender ' }], gap: { typed: 'ven' } });
    expect(read('!mercado venda de l')).toMatchObject({ ready: [], gap: { kind: 'offer', typed: 'venda de l' } });
  });

  it('is found in a group that is no command itself, by those who may use it', () => {
    expect(read('!staff bloquear @an', true).gap).toEqual({ kind: 'player', kept: '!staff bloquear ', typed: 'an' });
    expect([read('!staff ', true).ready.length, read('!staff ').ready.length]).toEqual([1, 0]);
  });
});
