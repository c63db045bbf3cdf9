import { CONTENT_KINDS, economy } from '@fragua/contracts';
import { COMMANDS } from '@fragua/gateway';
import { complete } from '@fragua/gateway/chat';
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

describe('removing gear', () => {
  async function wearing(copies) {
    const guild = await game.guild(tourWorld);
    const ana = await guild.player('ana', { items: { pick: copies } });
    await ana.say('!equip pick');
    const worn = async () => (await ana.say('!profile')).data.equipment.weapon?.item;
    return { ana, admin: await guild.admin(), worn };
  }

  it('takes the worn copy last, once for one message, and none if that is not enough', async () => {
    const { ana, admin, worn } = await wearing(2);
    expect((await admin.say('!remove @ana 3 pick')).code).toBe('not_enough');
    await admin.say('!remove @ana pick');
    expect([await ana.bag(), await worn()]).toEqual([{}, 'pick']);
    const removed = await admin.say('!remove @ana pick', { id: 'once' });
    expect([removed.status, await ana.bag(), await worn()]).toEqual(['done', {}, undefined]);
    await ana.grant({ items: { pick: 1 } });
    expect([textOf(await admin.say('!remove @ana pick', { id: 'once' })), await ana.bag()]).toEqual([
      textOf(removed),
      { pick: 1 },
    ]);
  });

  it('counts the worn copy among all, also in a fight, which goes on', async () => {
    const { ana, admin, worn } = await wearing(3);
    await ana.say('!explore quarry');
    expect((await admin.say('!remove @ana all pick')).data.goods).toEqual([{ asset: 'item:pick', quantity: 3 }]);
    expect([(await ana.say('!attack')).status, await ana.bag(), await worn()]).toEqual(['done', {}, undefined]);
  });
});

describe('a page past the end', () => {
  const paged = COMMANDS.commands.filter(({ id, args }) => 'page' in args && !['buy', 'my-data'].includes(id));
  const NEEDS = { deck: 'Moles', kind: 'items', item: 'tin' };

  const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));
  const [mole] = tourWorld.mobs;
  const [deck] = tourWorld.decks;
  const tea = tourWorld.items.find(({ key }) => key === 'tea');
  const filler = {
    items: many(45, (n) =>
      item(`f${n}`, `Filler ${n}`, { type: 'consumable', metadata: { ...tea.metadata, recipe: { tin: 1 } } }),
    ),
    offers: many(45, (n) => offer(`f${n}`)),
    mobs: many(30, (n) => ({ ...mole, key: `m${n}` })),
    areas: many(30, (n) => ({ key: `a${n}`, name: `Area ${n}`, levels: [{ mobs: ['mole'] }] })),
    decks: many(30, (n) => ({ ...deck, name: `d${n}` })),
  };

  it('is the last one in every list, also by a button from before the list shrank', async () => {
    const guild = await game.guild(tourWorld);
    await guild.define(filler);
    const longDeck = {
      name: 'Moles',
      cards: [deck.cards[0], ...many(30, (n) => ({ ...deck.cards[1], id: n + 2, name: `C${n}`, copies: 1 }))],
    };
    await guild.define({ decks: [longDeck] });
    const items = Object.fromEntries(filler.items.slice(0, 30).map(({ key }) => [key, 1]));
    const boss = await guild.player('boss', { coins: 5, items });
    boss.admin = true;
    const nextIn = ({ view }) => view.controls?.flat().find(({ label, disabled }) => label === 'Next ▶' && !disabled);
    await guild.define({ raids: [{ key: 'swarm', name: 'Swarm', mob: mole.key, hp: 500 }] });
    await boss.say('!raid start swarm');
    await boss.press(await boss.say('!season start Thaw'), 'Start');
    await boss.say('!baraja crear Mine');
    await guild.player('pal', { items: { tin: 2 } });
    expect((await boss.say('!trade @pal 1 coins for 2 tin')).status).toBe('done');
    const hidden = { 'built-edit': { slot: '1', made: String(game.clock.now()), step: 'sources' } };
    await boss.say(`!explore ${tourWorld.areas[0].key}`);

    async function lastPageOf({ id: command, args: declared }) {
      const needed = Object.entries(declared).flatMap(([name, { required }]) =>
        required || name === 'deck' || (name === 'kind' && command === 'content') ? [[name, NEEDS[name]]] : [],
      );
      const at = (page) => boss.chat({ command, args: { ...Object.fromEntries(needed), ...hidden[command], page } });
      let [last, button] = [await at('1'), undefined];
      while (nextIn(last)) last = await boss.chat({ action: (button = nextIn(last).action) });
      const late = await at('40');
      expect([command, late.status, late.view]).toEqual([command, 'done', last.view]);
      return { view: last.view, button };
    }
    const before = new Map();
    for (const command of paged) before.set(command, await lastPageOf(command));

    for (const [key] of Object.entries(items))
      await boss.get(economy.remove, { player: boss.id, asset: `item:${key}`, amount: 1 });
    await guild.define({ decks: tourWorld.decks });
    for (const [section, entries] of Object.entries(filler))
      for (const entry of entries)
        await boss.get(CONTENT_KINDS[section].retire, { name: entry.key ?? entry.itemKey ?? entry.name });

    const shrunk = [];
    for (const [command, { button }] of before) {
      const now = await lastPageOf(command);
      if (button === undefined || now.button !== undefined) continue;
      shrunk.push(command.id);
      expect([command.id, (await boss.chat({ action: button })).view]).toEqual([command.id, now.view]);
    }
    expect(shrunk).toEqual(
      expect.arrayContaining(['shop', 'inventory', 'items', 'recipe', 'areas', 'fight-items', 'decks']),
    );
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
