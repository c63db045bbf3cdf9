import { combat } from '@fragua/contracts';
import { textOf, useGame } from '@fragua/testing/game';

const game = useGame();

const potion = { key: 'pocion_vida', name: 'Poción de Vida', type: 'consumable', icon: '🧪' };
const gear = ['weapon', 'armor'].map((slot) => ({ key: slot, name: slot, type: 'equipment', metadata: { slot } }));
const world = {
  items: [potion, ...gear],
  offers: [{ itemKey: potion.key, price: { coins: 30 } }],
  mobs: [{ key: 'oso', name: 'Oso', tier: 1, base: { hp: 5000, attack: 0 }, drops: { items: { pocion_vida: {} } } }],
  areas: [{ key: 'bosque', name: 'Bosque', levels: [{ mobs: ['oso'] }] }],
};

/** What a message causes on the bus, whoever sends it. Reactions are not the command's. */
async function requestsOf(player, text) {
  await game.settle();
  const { bus } = game;
  const send = bus.request;
  const names = [];
  bus.request = (service, request, timeout) => {
    if (request.actor.player === player.id || request.input.player === player.id) names.push(request.name);
    return send.call(bus, service, request, timeout);
  };
  const reply = await player.say(text).finally(() => delete bus.request);
  expect(reply.status).toBe('done');
  return names.filter((name) => name !== combat.attainments.name);
}

async function shopper(content = world) {
  const guild = await game.guild(content);
  return { guild, ana: await guild.player('ana', { coins: 1000, items: { weapon: 1, armor: 1 } }) };
}

describe('the requests of a command', () => {
  it.each([
    ['!comprar poción de vida 2', ['buy', 'findDeliverable']],
    ['!comprar pocion_vida 2', ['buy', 'checkDelivery']],
    ['!tienda', ['shop', 'labels']],
    ['!inventario', ['bag']],
  ])('%s makes %j', async (text, expected) => {
    const { ana } = await shopper();
    expect(await requestsOf(ana, text)).toEqual(expected);
  });

  it('a fight opens with two whatever is worn, and a blow makes one', async () => {
    const { ana } = await shopper();
    for (const { key } of gear) await ana.say(`!equipar ${key}`);
    expect(await requestsOf(ana, '!explorar bosque')).toEqual(['explore', 'fightItems']);
    expect(await requestsOf(ana, '!atacar')).toEqual(['attack']);
  });
});

describe('the labels that come with a reply', () => {
  it('show an edit in the very next command', async () => {
    const { guild, ana } = await shopper();
    expect(textOf(await ana.say('!comprar pocion_vida'))).toContain('Poción de Vida');
    await game.define(guild.id, { items: [{ ...potion, name: 'Elixir' }] });
    for (const text of ['!comprar elixir', '!tienda', '!inventario'])
      expect(textOf(await ana.say(text))).toContain('Elixir');
  });

  it('count what the speaker holds after the command, also when it is repeated', async () => {
    const { guild, ana } = await shopper({ ...world, items: [{ ...potion, name: 'Poción [{item.count}]' }, ...gear] });
    await ana.say('!comprar pocion_vida 3');
    for (let time = 0; time < 2; time++)
      expect(textOf(await ana.say('!comprar pocion_vida 2', { id: 'm1' }))).toContain('Poción [5] x2');
    expect(textOf(await ana.say('!tienda'))).toContain('Poción [5]');
    const bea = await guild.player('bea');
    expect(textOf(await bea.say('!inventario @ana'))).toContain('Poción [0] x5');
  });

  it('are not part of its data', async () => {
    const { ana } = await shopper();
    const { data } = await ana.say('!comprar poción de vida');
    expect(Object.keys(data).sort()).toEqual(['exchange', 'offer', 'paid', 'quantity', 'received']);
  });
});

describe('a purchase whose message reads in two ways', () => {
  it.each(['poción de vida 2', 'pocion_vida 2'])('%s buys nothing, and asks which was meant', async (typed) => {
    const { ana } = await shopper({ ...world, items: [...world.items, { ...potion, key: 'otra', name: typed }] });
    expect((await ana.say(`!comprar ${typed}`)).code).toBe('ambiguous');
    expect((await ana.wallet()).coins).toBe(1000);
  });
});
