import { droppedItemKeys, worldSchema } from '@fragua/contracts';
import { starterWorld } from '@fragua/starter';
import { textOf, useGame } from '@fragua/testing/game';

const game = useGame();
const world = worldSchema.parse({ ...starterWorld, decks: [] });

// Over a thousand commands, which a busy machine takes minutes for.
jest.setTimeout(600_000);

const FULL_REST = 600;
/** Several times what the road takes, so that only a world that cannot be finished reaches it. */
const MOST_FIGHTS = 1500;
const MOST_BOSS_TRIES = 12;

/** What the player wants to wear from each level on, once it has reached the area of its materials. */
const WARDROBE = [
  [1, 'bosque', 'daga'],
  [1, 'bosque', 'jubon'],
  [3, 'bosque', 'espada_cobre'],
  [4, 'bosque', 'armadura_cuero'],
  [7, 'minas', 'espada_hierro'],
  [7, 'minas', 'cota_hierro'],
  [12, 'minas', 'espada_acero'],
  [12, 'minas', 'coraza_acero'],
  [17, 'picos', 'hoja_plata'],
  [17, 'picos', 'manto_nevado'],
  [23, 'picos', 'hoja_escarcha'],
  [23, 'picos', 'armadura_escarcha'],
  [24, 'picos', 'amuleto_anjana'],
  [32, 'volcan', 'mandoble_estelar'],
  [32, 'volcan', 'armadura_obsidiana'],
];

/** Knows the world as one who has read its guide, and does everything by typing. */
class Adventurer {
  fights = 0;
  level = 1;
  /** The levels of areas that it has entered, the latest last. */
  visited = [];
  wardrobe = [...WARDROBE];
  typed = new Set();

  constructor(player) {
    this.player = player;
  }

  async type(text, ...tolerated) {
    const reply = await this.player.say(`!${text}`);
    if (reply.status !== 'done' && !tolerated.includes(reply.code)) throw new Error(`!${text}: ${textOf(reply)}`);
    if (reply.status === 'done') this.typed.add(text.split(' ')[0]);
    return reply.status === 'done' ? reply.data : undefined;
  }

  async held(key) {
    for (let page = 1; ; page++) {
      const { rows, next } = await this.type(`inventario ${page}`);
      const row = rows.find(({ item }) => item === key);
      if (row || next === null) return row?.quantity ?? 0;
    }
  }

  async fight({ area, level } = this.visited.at(-1), potion = undefined) {
    if (++this.fights > MOST_FIGHTS) throw new Error(`stuck at level ${this.level}, in ${area} ${level}`);
    await game.advance(FULL_REST);
    if (this.fights % 15 === 0 || potion) await this.type('reparar', 'nothing_to_repair', 'not_enough');
    let report = await this.type(`${potion ? 'jefe' : 'explorar'} ${area} ${level}`);
    while (!report.ending) {
      const { hp, maxHp, mana } = report.vitals;
      const drunk = potion && hp < maxHp / 3 && (await this.type(`usar ${potion}`, 'not_enough', 'cooldown'));
      const { move, skill } = report.fight.announced?.answer ?? {};
      const answer = { defend: 'defender', skill: `habilidad ${skill ?? ''}`.trim() }[move];
      report = drunk
        ? drunk.report
        : await this.type(!potion ? 'auto' : (answer ?? (mana >= 20 ? 'habilidad' : 'atacar')));
      this.level = report.levelReached ?? this.level;
      if (potion) game.clock.advance(5);
    }
    return report;
  }

  async save(coins) {
    while ((await this.type('monedas')).coins < coins) await this.fight();
  }

  /** Buys, makes or hunts for an item until the bag holds this many. */
  async obtain(key, quantity = 1) {
    for (let missing; (missing = quantity - (await this.held(key))) > 0;) {
      const offer = world.offers.find(({ id, price, stock }) => id === key && stock === null && price.coins > 0);
      const { recipe, crafting_time: seconds } = world.items.find((item) => item.key === key).metadata;
      const ore = world.items.find(({ metadata }) => metadata.smelts_into === key);
      const mutation = world.mutations.find(({ to_item }) => to_item === key);
      if (offer) {
        await this.save(offer.price.coins * missing);
        await this.type(`comprar ${key} ${missing}`);
      } else if (recipe) {
        await this.gather(recipe, missing);
        await this.type(`craftear ${key} ${missing}`);
        await game.advance(seconds * missing);
      } else if (ore) {
        await this.gather({ [ore.key]: 1, carbon: ore.metadata.fuel_cost }, missing);
        await this.type(`fundir ${ore.key} ${missing}`);
        await game.advance(ore.metadata.smelting_time * missing);
      } else if (mutation) {
        await this.mutate(mutation);
      } else {
        await this.hunt(key);
      }
    }
  }

  /** Making one material may use up another, so it goes round until all are there at once. */
  async gather(materials, units = 1) {
    for (let short = true; short;) {
      short = false;
      for (const [key, each] of Object.entries(materials)) {
        if ((await this.held(key)) >= each * units) continue;
        short = true;
        await this.obtain(key, each * units);
      }
    }
  }

  async mutate({ from_item: from, to_item: to, requirements }) {
    await this.gather(requirements.items);
    await this.save(requirements.coins);
    await this.type(`desequipar ${from}`, 'not_equipped');
    await this.type(`mutar ${from} ${to}`);
    await this.type('mutar confirmar');
    await this.type(`equipar ${from}`, 'not_enough');
  }

  async hunt(key) {
    const droppers = world.mobs.filter(({ drops }) => droppedItemKeys(drops).includes(key)).map((mob) => mob.key);
    const ground = this.visited.findLast(({ mobs }) => mobs.some((mob) => droppers.includes(mob)));
    if (!ground) throw new Error(`${key} cannot be had yet at level ${this.level}`);
    await this.fight(ground);
  }

  async train() {
    const report = await this.fight();
    const isDue = ([level, home]) => level <= this.level && this.visited.some(({ area }) => area === home);
    while (this.wardrobe.length > 0 && isDue(this.wardrobe[0])) {
      const [, , key] = this.wardrobe.shift();
      await this.obtain(key);
      await this.type(`equipar ${key}`);
    }
    return report;
  }

  async beatBoss(place, boss) {
    while (this.level < boss.level) await this.train();
    const potion = this.level < 8 ? 'pocion_vida' : this.level < 20 ? 'pocion_vida_grande' : 'elixir_anjana';
    for (let tries = 0; tries < MOST_BOSS_TRIES; tries++) {
      await this.obtain(potion, 3);
      if ((await this.fight(place, potion)).ending === 'won') return;
    }
    throw new Error(`${boss.key} could not be beaten at level ${this.level}`);
  }

  async clear(area, { level, mobs, bossKey, requirements }) {
    while (this.level < Math.max(area.config.minLevel, requirements.minPlayerLevel)) await this.train();
    const place = { area: area.key, level, mobs };
    this.visited.push(place);
    while ((await this.train()).progress?.winsLeft !== 0);
    const boss = world.mobs.find(({ key }) => key === bossKey);
    if (boss) await this.beatBoss(place, boss);
  }
}

it('a player with nothing takes the starter world, with richer mobs, to its last boss by chat alone', async () => {
  const guild = await game.guild();
  const admin = await guild.admin();
  expect((await admin.say('!mundo instalar')).status).toBe('done');
  // At its own pace the road is thousands of fights, which the scripted player walks in libs/starter/specs.
  await guild.define({
    mobs: world.mobs.map((mob) => ({
      ...mob,
      base: { ...mob.base, exp: mob.base.exp * (mob.tags.includes('jefe') ? 4 : 2 + mob.level) },
      rewardMods: { ...mob.rewardMods, coinMultiplier: 5 },
    })),
  });

  const hero = new Adventurer(await guild.player('ana'));
  await hero.type('daily');
  const [first] = world.areas;
  expect((await hero.fight({ area: first.key, level: 1 })).ending).toBe('won');
  for (const area of world.areas)
    for (const level of area.levels.filter(({ mobs }) => mobs.length > 0)) await hero.clear(area, level);

  const bosses = world.areas.flatMap(({ levels }) => levels.flatMap(({ bossKey }) => bossKey ?? []));
  const defeated = (await guild.events('mob_defeated')).filter(({ data }) => data.boss).map(({ data }) => data.mob);
  expect(defeated).toEqual(bosses);
  expect(await hero.held('llama_primera')).toBe(1);
  expect((await hero.type('perfil')).equipment).toMatchObject({
    weapon: { item: 'mandoble_estelar' },
    armor: { item: 'armadura_obsidiana' },
  });
  expect([...hero.typed]).toEqual(expect.arrayContaining(['comprar', 'fundir', 'craftear', 'mutar', 'reparar']));
});
