import { COMMANDS } from '@fragua/gateway';
import { complete, respond } from '@fragua/gateway/chat';
import { textOf, tourWorld, useGame } from '@fragua/testing/game';

const game = useGame();
const item = (key, name, more = {}) => ({ key, name, type: 'material', value: { coins: 10 }, ...more });
const offer = (itemKey, coins = 1) => ({ itemKey, price: { coins } });

describe('what the bot prints', () => {
  const items = [
    item('manzana', 'Manzana', { icon: '🍎' }),
    item('roja', '🍎 Manzana'),
    item('pan', 'Pan', { icon: '<:pan:123456789012345678>' }),
    item('pan2', 'Pan', { icon: '🥖' }),
    item('espada2', 'Espada 2', { icon: '⚔️' }),
    item('kaki', 'かき'),
    item('kagi', 'かぎ'),
    item('pocion', 'Poción'),
    item('pocion_max', 'Poción Max'),
    item('pena_1', 'Pena'),
    item('pena_2', 'Peña'),
  ];

  it.each(items.map(({ key }) => key))('for %s can be pasted back, and never sells another thing', async (key) => {
    const guild = await game.guild({ items });
    const ana = await guild.player('ana', { items: { [key]: 2000 } });
    const line = textOf(await ana.say('!inventario')).match(/^.* x2\.000/m)[0];
    const labels = await complete(game.gateway, { guild: guild.id, user: 'ana', admin: false }, 'item', '');
    for (const typed of [line.replace('x2.000', 'x1.000'), `${labels.find(({ value }) => value === key).label} x1`]) {
      const { data } = await ana.say(`!vender ${typed}`);
      const meant = data.choices?.map((choice) => `item:${choice.key}`) ?? data.sold?.map(({ asset }) => asset);
      expect([typed, meant]).toEqual([typed, expect.arrayContaining([`item:${key}`])]);
    }
  });

  it('tells two items of one name apart', async () => {
    const ana = await (await game.guild({ items })).player('ana', { items: { pan2: 1, kaki: 1 } });
    expect(textOf(await ana.say('!dar @bea pan2'))).toContain('🥖 Pan (pan2) x1');
    expect(textOf(await ana.say('!dar @bea kaki'))).toContain('かき x1');
  });

  it('takes 2x and max as amounts, unless a name has them', async () => {
    const ana = await (await game.guild({ items })).player('ana', { items: { kaki: 9, pocion: 3, pocion_max: 3 } });
    for (const typed of ['2x かき', 'poción max']) await ana.say(`!vender ${typed}`);
    expect(await ana.bag()).toEqual({ kaki: 7, pocion: 3, pocion_max: 2 });
    await ana.say('!vender かき max');
    expect(await ana.bag()).toEqual({ pocion: 3, pocion_max: 2 });
  });
});

it("asks when a word is one offer's id and another's item", async () => {
  const items = [item('espada', 'Espada Legendaria'), item('espada_basica', 'Espada')];
  const guild = await game.guild({ items, offers: [offer('espada', 5000), offer('espada_basica', 50)] });
  const ana = await guild.player('ana', { coins: 9000 });
  const asked = await ana.say('!comprar Espada');
  expect(asked).toMatchObject({ code: 'ambiguous', data: { choices: [{ key: 'espada' }, { key: 'espada_basica' }] } });
  await ana.press(asked, 'Legendaria');
  await ana.say('!comprar ESPADA_BASICA');
  expect(await ana.bag()).toEqual({ espada: 1, espada_basica: 1 });
});

it('asks when a word is a currency and an item, and each button grants its own', async () => {
  const guild = await game.guild({ items: [item('gema', 'Gema')] });
  const ana = await guild.player('ana');
  const admin = await guild.admin();
  const asked = await admin.say('!otorgar @ana 5 monedas, 2 Gema');
  expect([asked.code, await ana.wallet()]).toEqual(['ambiguous', { coins: 0, gems: 0 }]);
  await admin.press(asked, 'gemas');
  expect([await ana.wallet(), await ana.bag()]).toEqual([{ coins: 5, gems: 2 }, {}]);
  await admin.press(await admin.say('!otorgar @ana 3 gema'), 'Gema');
  expect([await ana.wallet(), await ana.bag()]).toEqual([{ coins: 5, gems: 2 }, { gema: 3 }]);
});

describe('a page past the end', () => {
  const paged = COMMANDS.commands.filter(({ id, args }) => 'page' in args && !['buy', 'my-data'].includes(id));
  const NEEDS = { deck: 'Moles', kind: 'items' };

  it('is the last one, in every list', async () => {
    const filler = Array.from({ length: 45 }, (_, n) => item(`f${n}`, `Filler ${n}`));
    const guild = await game.guild({
      ...tourWorld,
      items: [...tourWorld.items, ...filler],
      offers: filler.map(({ key }) => offer(key)),
    });
    const items = Object.fromEntries(filler.slice(0, 25).map(({ key }) => [key, 1]));
    await guild.player('boss', { coins: 5, items });
    let sent = 0;
    const send = (input) =>
      respond(game.gateway, { guild: guild.id, user: 'boss', admin: true, id: `p${sent++}`, input });
    const nextIn = ({ view }) => view.controls?.flat().find(({ label, disabled }) => label === 'Next ▶' && !disabled);
    await send({ text: `!explore ${tourWorld.areas[0].key}` });

    const longer = [];
    for (const { id: command, args: declared } of paged) {
      const needed = Object.entries(declared).flatMap(([name, { required }]) =>
        required || name === 'deck' ? [[name, NEEDS[name]]] : [],
      );
      const at = (page) => send({ command, args: { ...Object.fromEntries(needed), page } });
      let last = await at('1');
      if (nextIn(last)) longer.push(command);
      while (nextIn(last)) last = await send({ action: nextIn(last).action });
      const late = await at('40');
      expect([command, late.status, textOf(late)]).toEqual([command, 'done', textOf(last)]);
    }
    expect(longer).toEqual(expect.arrayContaining(['shop', 'inventory', 'items', 'history', 'revisions']));
  });

  it('is found in a list that has no total and has shrunk, where equals share a place across pages', async () => {
    const guild = await game.guild({});
    await guild.player('rich', { coins: 500 });
    const others = [];
    for (let n = 0; n < 21; n++) others.push(await guild.player(`p${n}`, { coins: n < 12 ? 100 : 20 - n + 1 }));
    const places = async (page) => textOf(await others[0].say(`!top ${page}`)).match(/^(🥇|🥈|🥉|#\d+)/gmu);
    expect(await places(1)).toEqual(['🥇', ...Array(9).fill('🥈')]);
    expect((await places(2)).slice(0, 5)).toEqual(['🥈', '🥈', '🥈', '#14', '#15']);
    expect(await places(9)).toEqual(['#21', '#22']);
    for (const poor of others.slice(-2)) await poor.say('!pagar @rich todo');
    expect((await places(3)).at(-1)).toBe('#20');
  });
});
