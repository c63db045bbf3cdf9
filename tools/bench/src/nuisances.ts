import { setTimeout as sleep } from 'node:timers/promises';
import { forEachOf } from './measure';

/** A guild over HTTP. Being refused is as good an answer as any. */
export interface Guild {
  /** A buffer goes as it is, and anything else as JSON. */
  send(path: string, body: unknown): Promise<void>;
  /** A GET, and the body that it was answered with. */
  look(path: string): Promise<string>;
  audit(): Promise<void>;
}

function times<T>(count: number, make: (n: number) => T): T[] {
  return Array.from({ length: count }, (_, n) => make(n));
}

function item(n: number, name: string = `Item ${n}`, metadata: object = {}): object {
  return { key: `item_${n}`, name, type: 'material', metadata };
}

function say(guild: Guild, text: string, user: string = 'ana'): Promise<void> {
  return guild.send('chat', { user, admin: user === 'admin', text });
}

function heavyDeck(): object {
  const lasting = {
    type: 'heal',
    target_type: 'all_cards',
    filter: 'any',
    trigger: 'on_attack',
    value: 1,
    duration: 99,
  };
  const draws = { ...lasting, type: 'draw_cards', target_type: 'game_state', trigger: 'on_play', duration: 0 };
  const stats = { attack: 1, health: 9999, speed: 3, range: 9 };
  const cards = times(20, (id) => ({
    id,
    name: `${'龍'.repeat(97)} ${id}`,
    description: '龍'.repeat(1000),
    cost: 0,
    copies: 3,
    effects: [draws, ...times(11, () => lasting)],
    ...(id % 2 ? { type: 'spell' } : { type: id === 0 ? 'legend' : 'unit', ...stats }),
  }));
  return { name: 'Heavy', cards };
}

function tirelessMob(): object {
  const effects = times(10, () => ({ type: 'direct_damage', target: 'self', value: 1, duration: 1000 }));
  const abilities = times(20, (n) => ({ name: `${'龍'.repeat(97)} ${n}`, effects }));
  return { key: 'wall', name: 'Wall', tier: 1, base: { hp: 1e9, attack: 0 }, behavior: { maxRounds: 1000, abilities } };
}

export type Nuisances = Readonly<Record<string, (guild: Guild) => Promise<unknown>>>;

/** Legal inputs that cost a great deal. */
export const NUISANCES: Nuisances = {
  async typos(guild) {
    await guild.send('world', { items: times(10_000, (n) => item(n, `Espada de hierro forjado ${n}`)) });
    await forEachOf(60, 60, (n) => say(guild, `!vender "Espada de hiero forjado ${n}"`, `u${n}`));
  },
  async ligatures(guild) {
    const phrase = '\ufdfa'.repeat(95);
    await guild.send('world', { items: times(100, (n) => item(n, `${phrase} ${n}`)) });
    await say(guild, `!vender x${phrase}`);
  },
  yaml(guild) {
    const scalars = times(8000, () => 1).join();
    const entries = times(300, (n) => `  - {key: k${n}, name: K${n}, type: material, metadata: {a: [${scalars}]}}\n`);
    return guild.send('world', Buffer.from(`items:\n${entries.join('')}`));
  },
  async offers(guild) {
    const offers = times(10_000, (n) => ({ itemKey: `item_${n}`, price: { coins: 10 } }));
    await guild.send('world', { items: times(10_000, (n) => item(n)), offers });
    await say(guild, '!config dailyCoins 5', 'admin');
  },
  async metadata(guild) {
    const metadata = { empties: times(10_000, () => ({})) };
    await forEachOf(24, 1, (part) =>
      guild.send('world', { items: times(30, (n) => item(30 * part + n, undefined, metadata)) }),
    );
    await guild.audit();
  },
  async duel(guild) {
    await guild.send('world', { decks: [heavyDeck()] });
    for (const text of ['!duelo bot', ...times(12, () => '!pasar'), '!tablero', '!mis-datos', '!rendirse'])
      await say(guild, text);
    await say(guild, '!repeticion 9999');
    await forEachOf(4, 4, async (n) => {
      for (const text of ['!duelo bot hard', ...times(4, () => '!pasar'), '!rendirse']) await say(guild, text, `u${n}`);
    });
    await guild.send('world/deck-trial', { deck: heavyDeck(), games: 1000 });
  },
  async fight(guild) {
    await guild.send('world', {
      mobs: [tirelessMob()],
      areas: [{ key: 'pit', name: 'Pit', levels: [{ mobs: ['wall'] }] }],
    });
    await forEachOf(20, 20, async (n) => {
      await guild.send(`players/u${n}/grants`, { xp: 1e9 });
      for (const text of ['!explorar pit', '!auto']) await say(guild, text, `u${n}`);
    });
  },
  async recipes(guild) {
    const recipeOf = (n: number): object =>
      Object.fromEntries(times(Math.min(n, 20), (back) => [`item_${n - 1 - back}`, 2] as const));
    const items = times(3000, (n) => ({ ...item(n, undefined, { recipe: recipeOf(n) }), value: { coins: n } }));
    await guild.send('world', { items, offers: [{ itemKey: 'item_0', price: { coins: 1 } }] });
    for (const text of ['!mundo revisar', '!mundo exportar', '!receta item_2999', '!item item_0'])
      await say(guild, text, 'admin');
    await guild.look('world/graph');
  },
  async bag(guild) {
    const counts = (part: number): object =>
      Object.fromEntries(times(100, (n) => [`item_${100 * part + n}`, 1e6] as const));
    const chest = {
      ...item(10_000 - 1, 'Chest', {
        loot: { items: Object.fromEntries(times(100, (n) => [`item_${n}`, {}] as const)) },
      }),
      type: 'consumable',
    };
    await guild.send('world', { items: [...times(10_000 - 1, (n) => item(n)), chest] });
    await guild.send('players/ana/grants', { items: { item_9999: 1e6 } });
    await say(guild, '!abrir chest 10000');
    await say(guild, '!abrir chest 1000');
    await forEachOf(99, 1, (part) => guild.send('players/ana/grants', { items: counts(part) }));
    for (const text of ['!inventario 9999', '!historial 50', '!vender materiales', '!mis-datos'])
      await say(guild, text);
  },
  balances(guild) {
    return guild.send('balances', Buffer.from(['id,coins', ...times(20_000, (n) => `u${n},${n + 1}`)].join('\n')));
  },
  async market(guild) {
    await guild.send('world', { items: times(10_000, (n) => item(n, `Espada de hierro forjado ${n}`)) });
    await forEachOf(200, 16, async (seller) => {
      await guild.send(`players/u${seller}/grants`, { items: { item_0: 10 } });
      for (let n = 1; n <= 10; n++)
        await guild.send(`players/u${seller}/listings`, { item: 'item_0', quantity: 1, price: seller + n });
    });
    await forEachOf(20, 20, async (n) => {
      await guild.send(`players/b${n}/grants`, { coins: 1e6 });
      await guild.send(`players/b${n}/inventory/buy-cheapest`, { item: 'item_0', quantity: 25, maxTotal: 1e6 });
    });
    for (const text of ['!mercado espada', '!mercado item_0', '!mercado precios item_0']) await say(guild, text);
  },
  async packs(guild) {
    const loot = { items: Object.fromEntries(times(100, (n) => [`item_${n}`, { chance: 0.5 }] as const)) };
    const prizes = times(100, (n) => ({ ...item(n), rarity: n === 0 ? 'legendary' : 'common' }));
    const pack = item(100, 'Pack', { loot, rolls: 100, guarantee: { rarity: 'legendary', every: 10_000 } });
    await guild.send('world', { items: [...prizes, { ...pack, type: 'consumable' }] });
    await forEachOf(16, 16, async (n) => {
      await guild.send(`players/u${n}/grants`, { items: { item_100: 200 } });
      for (const text of ['!item pack', '!abrir pack 200']) await say(guild, text, `u${n}`);
    });
  },
  async raid(guild) {
    const schedule = times(50, (n) => ({ day: 'monday', time: `03:${String(n).padStart(2, '0')}` }));
    const raid = (n: number): object => ({
      key: `r${n}`,
      name: `Raid ${n}`,
      mob: 'wall',
      hp: 1e9,
      rounds: 100,
      schedule,
    });
    await guild.send('world', { mobs: [tirelessMob()], raids: times(100, raid) });
    await say(guild, '!incursion iniciar r0', 'admin');
    await forEachOf(200, 200, (n) => say(guild, '!incursion atacar', `u${n}`));
    await say(guild, '!incursion');
  },
  async season(guild) {
    const prizes = [{ board: 'coins', place: 1, rewards: { gems: 1 } }];
    await guild.send('seasons', { name: 'Long', resets: ['money', 'bag', 'level', 'rating', 'quests'], prizes });
    await forEachOf(1000, 16, (n) => say(guild, '!daily', `u${n}`));
    await guild.send('seasons/end', {});
    while ((await guild.look('season')).includes('"ending"')) await sleep(250);
  },
  // Last, as its sweep goes on after it.
  async quests(guild) {
    await forEachOf(20, 1, (n) => say(guild, '!daily', `u${n}`));
    const goals = times(10, () => ({ do: 'daily', count: 1 }));
    const errand = (n: number): object => ({ key: `k${n}`, name: `Errand ${n}`, goals, rewards: { coins: 1 } });
    const quests = times(1000, (n) => ({ ...errand(n), type: 'story' }));
    await guild.send('world', { quests, achievements: times(1000, errand) });
    for (const text of ['!daily', ...times(20, (n) => `!misiones ${n + 1}`), '!logros 9999', '!mis-datos'])
      await say(guild, text);
  },
};
