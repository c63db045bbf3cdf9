import { combat, CONTENT_KINDS, worldSchema } from '@fragua/contracts';
import { DEMO_GUILD, exportWorld, fillDemoGuild, fingerprintsOf } from '@fragua/gateway/worlds';
import { starterWorld } from '@fragua/starter';
import { choicesOf, TestApi, textOf, useGame } from '@fragua/testing/game';
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

/** The starter world as the first release read and stored it. */
const released = JSON.parse(readFileSync('tools/compatibility/released/starter-world.json', 'utf8'));
/** In each language, the entries as they were before the world had cards to collect, where those changed them. */
const beforeCards = JSON.parse(readFileSync('tools/compatibility/released/starter-before-cards.json', 'utf8'));
const RECORD = 'libs/gateway/worlds/src/starter-released.ts';

const game = useGame();
const worldOf = async ({ id }) => (await exportWorld(game.gateway, id)).data;
const entry = (world, section, key) => world[section].find((each) => each.key === key);
const keysOf = (entries) => entries.map(({ key }) => key);

it('has a fingerprint for each released entry', async () => {
  const lines = [released, beforeCards.es, beforeCards.en]
    .flatMap((world) => fingerprintsOf(worldSchema.parse(world)))
    .join(' ')
    .match(/(\w+ ?){1,9}/g)!;
  const source = `/**
    * Fingerprints of the entries of the starter world as released. They change when a schema gains a default;
    * \`UPDATE_DOCS=1 npm test -- starter-upgrade\` writes them.
    */
    export const RELEASED_STARTER: readonly string[] = \`\n${lines.map((line) => line.trim()).join('\n')}\n\`.trim().split(/\\s/);`;
  const text = await format(source, { ...(await resolveConfig(RECORD)), filepath: RECORD });
  if (process.env.UPDATE_DOCS) writeFileSync(RECORD, text);
  expect(readFileSync(RECORD, 'utf8')).toBe(text);
});

it('keeps every released key', () => {
  for (const [section, kind] of Object.entries(CONTENT_KINDS)) {
    const keys = (entries = []) => entries.map((each) => kind.identify({ id: each.itemKey, ...each }).key);
    expect(keys(starterWorld[section])).toEqual(expect.arrayContaining(keys(released[section])));
  }
});

describe('installing over the released starter world', () => {
  it('adds what is new, which works beside the old entries as they are', async () => {
    const guild = await game.guild(released);
    const admin = await guild.admin();
    const { data } = await admin.say('!mundo instalar');
    expect(data).toMatchObject({ areas: { added: 3, updated: 0 }, quests: { added: starterWorld.quests.length } });
    const { mobs, decks } = await worldOf(guild);
    expect({ mobs, decks: decks.slice(0, 4) }).toMatchObject({ mobs: released.mobs, decks: released.decks });
    expect((await admin.say('!mundo revisar')).data.warnings).toEqual([]);

    const ana = await guild.player('ana', { coins: 1040 });
    await ana.say('!comprar sobre de susurros');
    await ana.say('!abrir sobre de susurros');
    expect(textOf(await ana.say('!coleccion'))).toMatch(/Susurros del Bosque — [1-3]\/11/);
    await ana.say('!comprar pico viejo');
    expect((await ana.say('!minar')).data.area.key).toBe('cantera');
    expect((await ana.say('!cazar')).data.fight.area.key).toBe('bosque');
  });

  it('previews an update, which its button applies to all that nobody has edited or retired', async () => {
    const guild = await game.guild(released);
    const admin = await guild.admin();
    const own = { ...entry(released, 'mobs', 'trasgo'), name: 'Trasgo del Barrio' };
    await guild.define({ mobs: [own] });
    await admin.get(combat.mobs.retire, { name: 'jabali' });

    const preview = await admin.say('!mundo actualizar');
    expect(keysOf(preview.data.edited)).toEqual(['trasgo']);
    expect(keysOf(preview.data.updatable)).toEqual(
      expect.arrayContaining(['ojancano', 'bosque', 'espada_cobre', 'forja']),
    );
    expect(keysOf(preview.data.updatable).filter((key) => ['jabali', 'daga'].includes(key))).toEqual([]);
    expect(textOf(preview)).toContain('Bosque de los Susurros');
    expect(preview.view.file.content).toContain('Mobs: limo_musgo\n  base.exp: 16 → ');
    expect(entry(await worldOf(guild), 'mobs', 'ojancano')).toEqual(entry(released, 'mobs', 'ojancano'));

    const late = { ...entry(released, 'mobs', 'lobo_gris'), name: 'Lobo Feroz' };
    await guild.define({ mobs: [late] });
    expect((await (await guild.player('ana')).press(preview, 'Actualizar')).status).toBe('refused');
    expect(textOf(await admin.press(preview, 'Actualizar'))).toContain('2 entradas editadas se quedan');

    const world = await worldOf(guild);
    expect(['trasgo', 'lobo_gris', 'jabali'].map((key) => entry(world, 'mobs', key))).toEqual([own, late, undefined]);
    expect(entry(world, 'mobs', 'ojancano')).toMatchObject(entry(starterWorld, 'mobs', 'ojancano'));
    expect(choicesOf((await admin.say('!mundo instalar')).view)).toEqual([]);
  });

  it('in English keeps to the tags of the old mobs, until a flag over HTTP translates them all', async () => {
    const guild = await game.guild({ ...released, settings: { language: 'en' } });
    const api = await TestApi.start(game.gateway);
    const install = (body) => api.post(`/v1/guilds/${guild.id}/world/starter`, body);
    const vermin = async () => entry(await worldOf(guild), 'quests', 'alimanas');
    try {
      expect(keysOf((await install({})).body.updatable)).toEqual(expect.arrayContaining(['daga', 'forja']));
      expect(await vermin()).toMatchObject({ name: 'Vermin', goals: [{ target: 'bestia' }] });
      expect((await install({ update: true })).body).toMatchObject({ updatable: [], edited: [] });
      expect(await vermin()).toMatchObject({ goals: [{ target: 'beast' }] });
    } finally {
      await api.stop();
    }
    const fresh = await game.guild({ settings: { language: 'en' } });
    await (await fresh.admin()).say('!world install');
    const [upgraded, installed] = [await worldOf(guild), await worldOf(fresh)];
    for (const section of Object.keys(CONTENT_KINDS))
      expect(new Set(upgraded[section])).toEqual(new Set(installed[section]));
  });
});

it.each(['es', 'en'])(
  'updates the mobs and decks of a starter world from before the cards, in %s',
  async (language) => {
    const { mobs, decks } = beforeCards[language];
    const guild = await game.guild({ settings: { language } });
    const admin = await guild.admin();
    await admin.say('!world install');
    const fresh = await worldOf(guild);
    await guild.define({ mobs, decks });
    const preview = await admin.say('!world install');
    expect(preview.data).toMatchObject({ edited: [], updatable: { length: mobs.length + decks.length } });
    await admin.press(preview, choicesOf(preview.view)[0].label);
    expect(await worldOf(guild)).toEqual(fresh);
  },
);

it('a start adds the new things to the demo guild once, and updates nothing', async () => {
  const demo = await game.guild(released, DEMO_GUILD);
  await fillDemoGuild(game.gateway);
  const changes = await demo.events('content_changed');
  await fillDemoGuild(game.gateway);
  expect(await demo.events('content_changed')).toEqual(changes);
  expect(await worldOf(demo)).toMatchObject({ mobs: released.mobs, quests: { length: starterWorld.quests.length } });
});
