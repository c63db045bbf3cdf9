import { TEMPLATE_VARIABLES } from '@fragua/contracts';
import { COMMANDS } from '@fragua/gateway';
import { subcommandOf, wordingOf } from '@fragua/gateway/chat';
import { textOf, useGame } from '@fragua/testing/game';

const game = useGame();

const world = {
  items: [
    {
      key: 'cobre',
      name: 'Cobre',
      type: 'material',
      rarity: 'uncommon',
      value: { coins: 12 },
      metadata: { tier: 2, recipe: { mena: 3 } },
    },
    { key: 'mena', name: 'Mena', type: 'material', metadata: { smelts_into: 'cobre' } },
    {
      key: 'hacha',
      name: 'Hacha',
      type: 'equipment',
      metadata: { slot: 'weapon', attack: 7, speed: -1, durability: 20, level_req: 4, recipe: { cobre: 2 } },
    },
    { key: 'caja', name: 'Caja', type: 'consumable', metadata: { loot: { cobre: 2, mena: 1 } } },
    {
      key: 'te',
      name: 'Té',
      type: 'consumable',
      metadata: { effect: 'heal_hp', amount: 30, duration: 90, cooldown: 30 },
    },
  ],
  offers: [{ itemKey: 'cobre', price: { coins: 20 } }],
  mobs: [
    {
      key: 'topo',
      name: 'Topo',
      tier: 1,
      base: { hp: 5, attack: 1 },
      drops: { items: { cobre: { chance: 0.3, min: 1, max: 2 } } },
    },
  ],
  areas: [{ key: 'huerto', name: 'Huerto', levels: [{ level: 1, mobs: ['topo'] }] }],
  mutations: [{ from_item: 'mena', to_item: 'cobre', success_rate: 0.25 }],
};
const said = async (player, text, more) => textOf(await player.say(text, more)).replaceAll('\u00a0', ' ');

describe('item', () => {
  it('names every source with its real odds', async () =>
    expect(await said(await (await game.guild(world)).player('ana', { items: { cobre: 2 } }), '!item cobre')).toBe(
      [
        'Cobre',
        'Propiedades: Material · Poco común · Tier 2',
        'Valor: 12 monedas',
        'Caben 99 en un hueco',
        'Receta: Mena x3',
        'Dónde se consigue: 🛒 En la tienda: 20 monedas',
        '⚔️ Topo, en Huerto: 30 %',
        '🔨 Con !craftear cobre',
        '🔥 Fundiendo Mena',
        '📦 Abriendo Caja: 50 %',
        '🧬 Mutando Mena: 25 %',
        'Sirve para fabricar: Hacha',
        'Clave: cobre · Tienes 2',
      ].join('\n'),
    ));

  it("does not pass a bundle's price off as the item's", async () => {
    const bundle = { itemKey: 'caja', price: { coins: 90 }, metadata: { bundle: ['cobre'], featured: true } };
    const ana = await (await game.guild({ ...world, offers: [bundle, ...world.offers] })).player('ana');
    expect((await said(ana, '!item cobre')).match(/🛒.*/g)).toEqual([
      '🛒 En la tienda, en el lote Caja: 90 monedas',
      '🛒 En la tienda: 20 monedas',
    ]);
  });

  it('tells what gear, a consumable and a chest do', async () => {
    const ana = await (await game.guild({ ...world, settings: { language: 'en' } })).player('ana');
    expect(await said(ana, '!item hacha')).toContain('Weapon · Attack +7 · Speed -1\nDurability: 20\nNeeds level 4');
    expect(await said(ana, '!item te')).toContain('Restores 30 HP over 1 min 30 s\nCan be used every 30 s');
    expect(await said(ana, '!item caja')).toContain('When opened: 50%: Cobre x2\n50%: Mena x1');
  });

  it('says that the list of sources is incomplete when a service is down', async () => {
    const ana = await (await game.guild(world)).player('ana');
    game.bus.down.add('combat');
    expect(await said(ana, '!item cobre')).toMatch(/En la tienda[^]*Puede haber más/);
  });

  it('lists by name, with filters and a menu', async () => {
    const ana = await (await game.guild(world)).player('ana');
    expect((await ana.say('!objetos materiales')).data.rows).toEqual(['item:cobre', 'item:mena']);
    expect((await ana.press(await ana.say('!item'), 'Hacha')).view.title).toBe('Hacha');
  });

  it('names the cause and the remedy for an item that does not exist here', async () =>
    expect(await said(await (await game.guild(world)).player('ana'), '!item zafiro')).toBe(
      'No encuentro el objeto «zafiro» en este servidor.\nRevisa cómo se escribe. Cada servidor tiene sus propios objetos: míralos con !item.',
    ));
});

describe('template variables', () => {
  const speaker = {
    name: 'Ana {guild}',
    userName: 'ana_77',
    guildInfo: { name: 'La Aldea', members: 1200, owner: 'Olga' },
  };

  it('are all expanded, in one pass, and an unknown one stays as typed', async () => {
    const description = [...TEMPLATE_VARIABLES, 'user.age', 'constructor'].map((name) => `{${name}}`).join('|');
    const guild = await game.guild(
      { items: [{ key: 'gema', name: 'Gema', type: 'material', value: { coins: 9 }, description }] },
      'aldea',
    );
    const ana = await guild.player('ana', { coins: 2500, gems: 4, xp: 60, items: { gema: 3 } });
    const { level, xp } = (await ana.say('!perfil')).data;
    expect((await ana.say('!item gema', speaker)).view.text).toBe(
      `Ana {guild}|ana|<@ana>|ana_77|2|${xp}|2.500|4|La Aldea|aldea|1.200|Olga|Gema|3|9|{user.age}|{constructor}`,
    );
    expect(level).toBe(2);
  });

  it('work in names, with the count and the coins after the action', async () => {
    const items = [{ key: 'pan', name: 'Pan nº {item.count} de {user} ({user.coins})', type: 'material' }];
    const ana = await (
      await game.guild({ items, offers: [{ itemKey: 'pan', price: { coins: 1 } }] })
    ).player('ana', { coins: 10, items: { pan: 1 } });
    expect(await said(ana, '!comprar pan 2')).toContain('Pan nº 3 de ana (8) x2');
  });
});

describe('top', () => {
  it('ranks by coins, gems and level, page by page, and drops whoever has none left', async () => {
    const guild = await game.guild();
    const [last] = await Promise.all(
      Array.from({ length: 12 }, (_, n) => guild.player(`u${n}`, { coins: n + 1, xp: n === 3 ? 500 : 1 })),
    );
    const first = await last.say('!top');
    expect(first.view.text).toMatch(/^🥇 u11 — 12 monedas\n🥈 u10/);
    await last.say('!pagar @u1 1');
    expect((await last.press(first, 'Siguiente')).data.rows).toHaveLength(1);
    expect((await last.press(first, 'Nivel')).view.text).toMatch(/^🥇 u3 — nivel 4\n/);
    expect([await said(last, '!top gemas'), await said(last, '!top duelos')]).toEqual([
      expect.stringContaining('no hay nadie'),
      expect.stringContaining('no hay nadie'),
    ]);
  });
});

describe('historial', () => {
  it('tells each gain and loss with its cause and other party, to its player and to admins only', async () => {
    const guild = await game.guild(world);
    const [ana, bea] = [await guild.player('ana'), await guild.player('bea')];
    for (const text of ['!daily', '!comprar cobre 2', '!dar @bea cobre']) {
      await ana.say(text);
      await game.advance(60);
    }
    const lines = [
      '➖ Cobre x1 · regalo (bea) · hace 1 min',
      '➕ Cobre x2 · compra · hace 2 min',
      '➖ 40 monedas · compra · hace 2 min',
      '➕ 100 monedas · recompensa diaria · hace 3 min',
    ];
    const withoutIds = ({ view }) => view.text.replace(/ · \w{20}$/gm, '');
    expect(withoutIds(await ana.say('!historial'))).toBe(lines.join('\n'));
    expect(withoutIds(await (await guild.admin()).say('!historial @ana'))).toBe(lines.join('\n'));
    expect((await bea.say('!historial @ana')).code).toBe('forbidden');
  });
});

describe('ayuda', () => {
  it.each(['es', 'en'])('explains every command in %s, with how it is typed', async (language) => {
    const admin = await (await game.guild({ settings: { language } })).admin();
    for (const { name, summary } of COMMANDS.commands.flatMap((command) => wordingOf(command, language) ?? [])) {
      expect((await admin.say(`!ayuda !${name}`)).view).toMatchObject({
        title: expect.stringMatching(`^!${name}`),
        text: expect.stringContaining(summary),
      });
    }
  });

  it.each(['es', 'en'])('finds every grouped command by its two words, typed or by slash, in %s', async (language) => {
    const admin = await (await game.guild()).admin();
    const grouped = COMMANDS.commands.filter((command) => wordingOf(command, language)?.group);
    expect(grouped.length).toBeGreaterThan(10);
    for (const command of grouped) {
      const wording = wordingOf(command, language)!;
      const phrase = `${wording.group!.name} ${subcommandOf(wording)}`;
      for (const input of [{ text: `!ayuda ${phrase}` }, { command: 'help', args: { command: phrase } }])
        expect([phrase, (await admin.chat(input)).data]).toEqual([phrase, { command: command.id }]);
    }
  });

  it('lists the commands of a group, also of one that is no command itself', async () => {
    const ana = await (await game.guild()).player('ana');
    expect(await said(ana, '!ayuda mercado')).toContain('!mercado-vender');
    expect(await said(ana, '!ayuda progreso')).toContain('!logros');
    expect(await said(ana, '!ayuda incursion')).not.toContain('iniciar');
  });

  it('opens a topic from its menu', async () => {
    const ana = await (await game.guild()).player('ana');
    expect((await ana.press(await ana.say('!help'), 'Tienda')).view.text).toContain(
      '!comprar <objeto> [cantidad] — Compra en la tienda.',
    );
  });

  it('suggests a command for a near miss only', async () => {
    const ana = await (await game.guild()).player('ana');
    expect(await said(ana, '!comparr daga')).toBe('No conozco el comando «comparr». ¿Querías decir !comprar?');
    expect(await ana.say('!volume 5')).toMatchObject({ code: 'unknown_command', data: { suggestions: [] } });
  });

  it('suggests for the name that is misspelt, where two names follow each other', async () =>
    expect((await (await (await game.guild(world)).player('ana')).say('!mutar mena cobr')).data).toMatchObject({
      name: 'cobr',
      suggestions: [{ key: 'cobre' }],
    }));

  it('refuses a button that it does not know', async () =>
    expect((await (await (await game.guild()).player('ana')).chat({ action: 'constructor?a=1' })).code).toBe(
      'unknown_action',
    ));
});
