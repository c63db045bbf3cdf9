import { combat, crafting, economy, inventory, match, RECOMMENDED_PROTECTIONS } from '@fragua/contracts';
import { COMMANDS } from '@fragua/gateway';
import { exportWorld, importWorld } from '@fragua/gateway/worlds';
import { newId } from '@fragua/runtime';
import { choicesOf, embers, frost, seated, TestApi, textOf, useGame } from '@fragua/testing/game';

const game = useGame();

const world = {
  items: [
    { key: 'madera', name: 'Madera', type: 'material', value: { coins: 4 } },
    { key: 'perla', name: 'Perla', type: 'material' },
    { key: 'mesa', name: 'Mesa', type: 'material', metadata: { recipe: { madera: 2 }, crafting_time: 600 } },
  ],
  offers: [{ itemKey: 'madera', price: { coins: 500 } }],
  mobs: [{ key: 'topo', name: 'Topo', tier: 1, base: { hp: 500, attack: 1 } }],
  areas: [{ key: 'campo', name: 'Campo', levels: [{ mobs: ['topo'] }] }],
  decks: [embers, frost],
};
const CUSTOM = '<:doblon:123456789012345678>';
const NAMES = { coinName: 'doblón de oro', coinPlural: 'doblones de oro', coinEmoji: CUSTOM, gemName: 'perla' };
const ALL = ['shop', 'market', 'trading', 'fights', 'gathering', 'workshop', 'duels'];

async function town(settings = {}) {
  const guild = await game.guild({ ...world, settings });
  const goods = { coins: 100, gems: 10, items: { madera: 10, perla: 3 } };
  return {
    guild,
    admin: await guild.admin(),
    ana: await guild.player('ana', goods),
    bea: await guild.player('bea', goods),
  };
}
const codeOf = (reply) => reply.code ?? reply.status;
const settingsOf = (guild) => game.gateway.settings.of(guild.id);
const bringIn = (guild, file) =>
  importWorld(game.gateway, { guild: guild.id, actor: { role: 'admin' }, id: newId() }, JSON.stringify(file));
const pickersOf = ({ view }) => view.controls.flat().filter(({ kind }) => kind === 'picker');

describe('a topic that is off', () => {
  it('starts nothing, by text, slash command or contract, and comes back when it is on', async () => {
    const { admin, ana, bea } = await town();
    await admin.say('!config temas_apagados tienda, mercado intercambios fights recolección taller y duelos');
    const typed = ['tienda', 'mercado', 'pagar @bea 1', 'explorar campo', 'minar', 'craftear mesa', 'duelo bot'];
    for (const [place, text] of typed.entries())
      expect(await ana.say(`!${text}`)).toMatchObject({ code: 'topic_disabled', data: { topic: ALL[place] } });
    expect(textOf(await ana.chat({ command: 'duel', args: {} }))).toContain('esta parte del juego: duelos');
    for (const [contract, input] of [
      [economy.sell, { item: 'madera' }],
      [economy.pay, { to: bea.id, amount: 1 }],
      [inventory.createListing, { item: 'madera', quantity: 1, price: 1 }],
      [combat.hunt, { area: 'campo' }],
      [crafting.craft, { item: 'mesa' }],
      [match.challenge, { to: bea.id }],
    ])
      expect(codeOf(await ana.call(contract, input))).toBe('topic_disabled');
    expect([await ana.wallet(), await ana.bag()]).toMatchObject([{ coins: 100 }, { madera: 10 }]);
    for (const text of ['!daily', '!inventario', '!perfil', '!mis-datos', '!historial'])
      expect([text, codeOf(await ana.say(text))]).toEqual([text, 'done']);
    await admin.say('!config temas_apagados ninguno');
    expect(codeOf(await ana.say('!pagar @bea 1'))).toBe('done');
  });

  it('strands no duel, fight, job, listing or proposal', async () => {
    const { guild, ana, bea } = await town({ duelStakes: true });
    const { id: listing } = await ana.get(inventory.createListing, { item: 'madera', quantity: 2, price: 9 });
    await ana.get(crafting.craft, { item: 'mesa' });
    const proposal = await ana.say('!intercambiar @bea 1 madera por 1 perla');
    const [first, second] = await seated(ana, bea, '10');
    await bea.say('!explorar campo');
    await guild.define({ settings: { disabledTopics: ALL } });

    expect(codeOf(await bea.press(proposal, 'Aceptar'))).toBe('topic_disabled');
    for (const [player, text] of [
      [bea, '!atacar'],
      [first, '!mano'],
      [first, '!pasar'],
      [second, '!tablero'],
      [ana, '!trabajos'],
      [ana, '!cancelar'],
    ])
      expect([text, codeOf(await player.say(text))]).toEqual([text, 'done']);
    expect(codeOf(await bea.press(proposal, 'Rechazar'))).toBe('done');
    expect(codeOf(await ana.chat({ command: 'market-stall', args: {} }))).toBe('done');
    await ana.get(inventory.withdrawListing, { listing });
    await ana.get(match.surrender, {});
    await game.settle();
    expect([await ana.bag(), await bea.wallet()]).toMatchObject([{ madera: 10 }, { coins: 110 }]);
  });

  it('is left out of help and of the list of commands, and is refused over HTTP', async () => {
    const { guild, ana } = await town({ disabledTopics: ['duels', 'market'], ...NAMES });
    const help = textOf(await ana.say('!ayuda'));
    expect(help).toContain('!comprar');
    expect(help).not.toMatch(/Duelos|!duelo|!mercado/);
    expect(codeOf(await ana.say('!ayuda duelo'))).toBe('topic_disabled');
    const api = await TestApi.start(game.gateway);
    try {
      const base = `/v1/guilds/${guild.id}`;
      const token = await api.token(guild.id, { scope: 'player', user: 'ana' });
      const { body } = await api.get(`${base}/commands`, { token });
      expect(body).toMatchObject({
        disabledTopics: ['duels', 'market'],
        currencies: { coins: { plural: 'doblones de oro' }, gems: { plural: 'perla', emoji: null } },
      });
      expect(body.commands.map(({ id }) => id).filter((id) => ['duel', 'pass'].includes(id))).toEqual(['pass']);
      const refused = await api.post(`${base}/players/ana/match/challenge-computer`, {}, { token });
      expect([refused.status, refused.body.code]).toEqual([409, 'topic_disabled']);
      const poor = await api.post(`${base}/players/ana/economy/pay`, { to: 'bea', amount: 999 }, { token });
      expect(poor.body.detail).toContain('doblones de oro');
    } finally {
      await api.stop();
    }
  });

  it('cannot be one that reads or erases data', async () => {
    const { admin } = await town();
    expect(codeOf(await admin.say('!config disabledTopics player'))).toBe('invalid_setting');
    expect(COMMANDS.commands.filter(({ anywhere }) => anywhere).map(({ id }) => id)).toEqual([
      'privacy',
      'my-data',
      'erase-me',
    ]);
  });
});

describe("a guild's own names for its money", () => {
  it('are shown in replies, refusals and boards, in both languages', async () => {
    const { admin, ana } = await town(NAMES);
    expect((await ana.say('!monedas')).view.text).toBe(`100 ${CUSTOM} doblones de oro\n💎 10 perla`);
    expect(textOf(await ana.say('!pagar @bea 1'))).toContain(`1 ${CUSTOM} doblón de oro`);
    expect(textOf(await ana.say('!comprar madera'))).toContain('doblones de oro');
    await admin.say('!config language en');
    const top = await ana.say('!top');
    expect(top.view.title).toContain('Doblones de oro');
    expect(textOf(top)).not.toMatch(/coin/i);
  });

  it.each([
    'doblones de oro',
    'DOBLON de oro',
    CUSTOM,
    `${CUSTOM} doblones de oro`,
    ':doblon: doblones de oro',
    'monedas',
  ])('can be typed as %s', async (name) => {
    const { admin, ana, bea } = await town(NAMES);
    for (const [who, text] of [
      [ana, `!pagar @bea 5 ${name}`],
      [admin, `!otorgar @bea 2 madera, 20 ${name}`],
      [ana, `!historial ${name}`],
      [ana, `!top ${name}`],
    ])
      expect([text, codeOf(await who.say(text))]).toEqual([text, 'done']);
    expect(await bea.wallet()).toMatchObject({ coins: 125, gems: 10 });
  });

  it('name the command for a balance too', async () => {
    const { ana } = await town(NAMES);
    expect((await ana.say('!doblones de oro @bea')).view.title).toContain('bea');
  });

  it('leave an item of the same name typable', async () => {
    const { admin, ana, bea } = await town();
    expect(textOf(await admin.say('!config nombre_gema perla'))).toContain('Un objeto también se llama «perla»');
    const asked = await admin.say('!otorgar @bea 2 perla');
    expect(asked.code).toBe('ambiguous');
    for (const { action } of choicesOf(asked.view)) await admin.chat({ action });
    await ana.say('!dar @bea perla');
    await ana.say('!pagar @bea 1 perla');
    expect([await bea.wallet(), await bea.bag()]).toMatchObject([{ gems: 13 }, { perla: 6 }]);
  });

  it.each([
    ['coinName', 'gemas'],
    ['coinName', 'XP'],
    ['gemPlural', 'todo'],
    ['coinName', 'pan y sal'],
    ['coinName', '5 duros'],
    ['coinName', '@everyone'],
    ['coinName', '**oro**'],
    ['coinName', 'a'.repeat(33)],
    ['coinEmoji', 'oro'],
    ['coinEmoji', '💰💰'],
    ['gemEmoji', '1️⃣'],
  ])('refuse %s %s', async (name, value) => {
    const admin = await (await game.guild()).admin();
    expect(codeOf(await admin.say(`!config ${name} ${value}`))).toBe('invalid_setting');
  });

  it('cannot be shared, and a file that would share one stores nothing', async () => {
    const { guild, admin } = await town({ coinName: 'Doblón', coinEmoji: '💰' });
    for (const text of ['gemPlural doblon', 'gemEmoji 💰'])
      expect(codeOf(await admin.say(`!config ${text}`))).toBe('currency_clash');
    expect(codeOf(await bringIn(guild, { settings: { gemName: 'doblón', dailyCoins: 7 } }))).toBe('currency_clash');
    expect((await admin.get(economy.settings.get, {})).dailyCoins).toBe(100);
  });
});

it("travel with the world, all but another server's channels", async () => {
  const own = { ...NAMES, disabledTopics: ['duels'] };
  const from = await game.guild({ settings: { ...own, playChannels: ['11', '12'] } });
  const to = await game.guild({ settings: { playChannels: ['21'], chatCoinChannels: ['22'] } });
  const file = { ...(await exportWorld(game.gateway, from.id)).data, exportedFrom: from.id };
  const { data } = await bringIn(to, file);
  expect(data.warnings.filter(({ code }) => code === 'other_server')).toHaveLength(3);
  expect(await settingsOf(to)).toMatchObject({ ...own, playChannels: ['21'], chatCoinChannels: ['22'] });
  await from.define({ settings: { playChannels: [] } });
  await bringIn(from, file);
  expect((await settingsOf(from)).playChannels).toEqual(['11', '12']);
});

describe('the guide', () => {
  it('sets language, zone, channels and protections, and offers the starter world', async () => {
    const guild = await game.guild();
    const admin = await guild.admin('eva', ['content']);
    const zone = await admin.press(await admin.say('!asistente'), 'English');
    const form = await admin.press(zone, 'Another zone');
    expect(codeOf(await admin.submit(form, { zone: 'Marte/Olimpo' }))).toBe('invalid_setting');
    const [play] = pickersOf(await admin.press(zone, 'America/Lima'));
    const channels = await admin.chat({ action: play.action, values: { picked: '11 12' } });
    const guarded = await admin.press(await admin.press(channels, 'Next'), 'recommended');
    expect(guarded.data.settings).toMatchObject({
      language: 'en',
      timeZone: 'America/Lima',
      playChannels: ['11', '12'],
      ...RECOMMENDED_PROTECTIONS,
    });
    const last = await admin.press(guarded, 'Next');
    expect(choicesOf(last.view)[0]).toMatchObject({
      label: 'Install the starter world',
      action: expect.stringContaining('install'),
    });
    expect((await admin.press(guarded, 'all off')).data.settings).toMatchObject({ ratedPerPairWeek: null });
  });

  it('switches topics and names money', async () => {
    const guild = await game.guild();
    const admin = await guild.admin();
    const topics = await admin.say('!asistente temas');
    await admin.press(topics, 'duelos');
    await admin.press(topics, 'duelos');
    const form = await admin.press(await admin.say('!asistente divisas'), 'las gemas');
    const named = await admin.submit(form, { gemName: 'rubí', gemPlural: 'rubíes', gemEmoji: '♦️' });
    expect(textOf(named)).toContain('1 ♦️ rubí · 25 ♦️ rubíes');
    expect((await settingsOf(guild)).disabledTopics).toEqual(['duels']);
  });

  it('takes the right to content, and Manage Server for who holds a right', async () => {
    const guild = await game.guild();
    for (const who of [await guild.player('ana'), await guild.admin('caja', ['money'])])
      expect(codeOf(await who.say('!asistente'))).toBe('forbidden');
    const editor = await guild.admin('eva', ['content']);
    expect(pickersOf(await editor.say('!asistente staff'))).toHaveLength(1);
    const forged = { action: 'setup-pick?setting=moneyRole', values: { picked: '5' } };
    expect(codeOf(await editor.chat(forged))).toBe('forbidden');
    expect(codeOf(await (await guild.admin()).chat(forged))).toBe('done');
    expect((await settingsOf(guild)).moneyRole).toBe('5');
  });
});
