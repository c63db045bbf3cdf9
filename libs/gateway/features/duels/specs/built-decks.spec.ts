import { inventory, match } from '@fragua/contracts';
import { Erasures } from '@fragua/gateway/core';
import { embers, frost, TestApi, textOf, unit, useGame } from '@fragua/testing/game';

const game = useGame();
const relics = {
  name: 'relics',
  title: 'Reliquias',
  playable: false,
  cards: [unit(1, 'Gólem'), unit(2, 'Dragón', { cost: 6 })],
};

async function table() {
  const guild = await game.guild({ decks: [relics, embers, frost], settings: { deckMin: 4, deckMax: 8, bagSlots: 1 } });
  const [ana, admin] = [await guild.player('ana'), await guild.admin()];
  expect((await admin.say('!baraja sobre Reliquias')).data.added).toBe(3);
  return { guild, ana, admin };
}

async function pressing(player, reply, ...labels) {
  for (const label of labels) reply = await player.press(reply, label);
  return reply;
}

it('makes cards that take no slots, show their text and fill a collection', async () => {
  const { ana, admin } = await table();
  expect((await admin.say('!baraja-sobre relics')).data.added).toBe(0);
  expect(textOf(await ana.say('!coleccion'))).toContain('Reliquias — 0/2');
  expect(textOf(await ana.say('!coleccion Reliquias'))).toMatch(/Dragón — .*Sobre de Reliquias/);
  expect(textOf(await ana.say('!item Dragón'))).toContain('6 de maná · Reliquias');
  expect(textOf(await ana.say('!item sobre_relics'))).toContain('cada 5 aperturas');
  await ana.grant({ items: { sobre_relics: 5 } });
  for (let opened = 0; opened < 5; opened++) await ana.say('!abrir sobre_relics');
  const bag = await ana.get(inventory.bag, { player: ana.id });
  expect(bag.slotsUsed).toBe(0);
  expect(bag.rows.reduce((sum, { quantity }) => sum + quantity, 0)).toBe(15);
  expect(textOf(await ana.say('!coleccion'))).toContain('Reliquias — 2/2');
});

it('keeps a set from being chosen', async () => {
  const { ana } = await table();
  expect((await ana.say('!mazo')).data.key).toBe('brasas');
  expect((await ana.say('!mazo Reliquias')).code).toBe('invalid_deck');
  expect(textOf(await ana.say('!mazos'))).not.toContain('Reliquias');
});

it('builds with menus, needs owned copies to start, and keeps the name out of the duel', async () => {
  const { ana } = await table();
  const begun = await ana.say('!baraja crear Secreta');
  expect((await ana.press(begun, 'Guardar')).code).toBe('invalid_deck');
  const steps = [
    'Copiar un mazo',
    'Escarcha',
    'Yeti',
    'Añadir cartas',
    'Reliquias',
    'Gólem',
    'Volver a la baraja',
    'Guardar',
  ];
  const saved = await pressing(ana, begun, ...steps);
  expect(saved.data.cards.map(({ copies }) => copies)).toEqual([1, 2, 1]);
  expect(await ana.press(saved, 'Probar contra el bot')).toMatchObject({ code: 'missing_cards' });
  expect((await ana.say('!mazo secreta')).status).toBe('done');
  expect(textOf(await ana.say('!duelo bot'))).toContain('Gólem: tiene 0 de 1');
  await ana.grant({ items: { carta_relics_1: 1 } });
  expect((await ana.say('!duelo bot')).data.seats[0].deck).toBe('★ Rey helado');
  expect((await ana.get(match.chosenDeck, {})).deck.cards.map(({ id }) => id)).toEqual([1, 2, 3]);
  expect((await ana.say('!baraja borrar Secreta')).status).toBe('done');
  expect((await ana.say('!mazo')).data.key).toBe('brasas');
  expect((await ana.say('!rendirse')).status).toBe('done');
});

it('keeps ten decks, whose names are exported and erased', async () => {
  const { guild, ana } = await table();
  await Promise.all(Array.from({ length: 10 }, (_, place) => ana.say(`!baraja crear Secreta ${place}`)));
  expect((await ana.say('!baraja crear Otra')).code).toBe('invalid_deck');
  expect(JSON.stringify(await ana.say('!mis-datos'))).toContain('Secreta 9');
  const left = () =>
    game.gateway.database.selectFrom('gateway.deck_labels').selectAll().where('guild', '=', guild.id).execute();
  expect(await left()).toHaveLength(10);
  await game.gateway.get(Erasures).order('erase-ana', guild.id, { user: 'ana' });
  expect((await ana.say('!baraja crear Ana Pérez')).code).toBe('erased');
  expect(await left()).toEqual([]);
});

it('finds a deck that has a title by its name too', async () => {
  const guild = await game.guild({ decks: [embers, { ...frost, name: 'Montaña', title: 'Las cumbres' }] });
  const [ana, admin, name] = [await guild.player('ana'), await guild.admin(), 'Montaña'];
  expect((await ana.say('!mazo Montaña')).data.key).toBe('montana');
  expect((await ana.get(match.decks.get, { name })).key).toBe('montana');
  expect(textOf(await ana.say('!coleccion Montaña'))).toContain('Las cumbres');
  expect(await admin.get(match.decks.retire, { name })).toMatchObject({ key: 'montana', retired: true });
  expect(await ana.get(match.decks.get, { name })).toMatchObject({ key: 'montana', retired: true });
  expect((await ana.say('!mazo Montaña')).code).toBe('unknown_deck');
});

it('copies a ready deck without the legends that it plays as units', async () => {
  const [leader, ...others] = frost.cards;
  const cards = [{ ...leader, copies: 2 }, ...others, { ...leader, id: 99, name: 'Campeona' }];
  const ana = await (await game.guild({ decks: [{ ...frost, cards }], settings: { deckMin: 2 } })).player('ana');
  const saved = await pressing(ana, await ana.say('!baraja crear Copia'), 'Copiar un mazo', 'Escarcha', 'Guardar');
  expect(saved.data).toMatchObject({ saved: true, cards: frost.cards.map(({ id }) => ({ card: id })) });
  expect(saved.data.cards[0].copies).toBe(1);
});

it('keeps names as they are when a key is sent again', async () => {
  const { guild } = await table();
  const api = await TestApi.start(game.gateway);
  const path = `/v1/guilds/${guild.id}/players/ana/decks`;
  const cards = [
    { deck: 'Escarcha', card: 1 },
    { deck: 'Escarcha', card: 2, copies: 3 },
  ];
  const keyed = (key) => ({ headers: { 'idempotency-key': key } });
  try {
    await api.post(path, { name: 'Fría', cards });
    expect((await api.send('DELETE', `${path}?name=fria`, keyed('drop'))).status).toBe(200);
    await api.post(path, { name: 'Fría', cards }, keyed('save'));
    await api.send('DELETE', `${path}?name=fria`, keyed('drop'));
    expect((await api.post(path, { name: 'Otra', cards }, keyed('save'))).body.code).toBe('idempotency_conflict');
    expect((await api.get(path)).body.rows.map(({ name }) => name)).toEqual(['Fría']);
  } finally {
    await api.stop();
  }
});

it('saves, lists and deletes over HTTP, and checks the shape', async () => {
  const { guild } = await table();
  const api = await TestApi.start(game.gateway);
  const path = `/v1/guilds/${guild.id}/players/ana/decks`;
  const [king, yeti] = [1, 2].map((card) => ({ deck: 'Escarcha', card }));
  const save = (...cards) => api.post(path, { name: 'Fría', cards });
  try {
    const misshapen = [
      [king],
      [{ ...yeti, copies: 3 }],
      [king, { ...yeti, copies: 3 }, yeti],
      [king, { ...yeti, card: 9 }],
    ];
    for (const cards of misshapen) expect(JSON.stringify((await save(...cards)).body)).toContain('invalid_deck');
    expect((await api.get(path)).body).toEqual({ rows: [] });
    expect((await save(king, { ...yeti, copies: 3 })).status).toBe(200);
    expect((await api.get(path)).body).toMatchObject({ rows: [{ name: 'Fría', saved: true }] });
    expect((await api.send('DELETE', `${path}?name=fria`)).status).toBe(200);
    expect((await api.get(path)).body).toEqual({ rows: [] });
  } finally {
    await api.stop();
  }
});
