import { combat, inventory } from '@fragua/contracts';
import { complete } from '@fragua/gateway/chat';
import { starterWorld } from '@fragua/starter';
import { choicesOf, textOf, useGame } from '@fragua/testing/game';

const game = useGame();

const SLASH = { name: 'Tajo Ígneo', mana: 6, cooldown: 2, effects: [{ type: 'strike', multiplier: 3 }] };
const CURSE = {
  name: 'Mal de ojo',
  mana: 30,
  effects: [{ type: 'attribute_modifier', attribute: 'attack', percent: -20, duration: 2 }],
};
const sword = (abilities = []) => ({
  key: 'espada',
  name: 'Espada',
  type: 'equipment',
  metadata: { slot: 'weapon', abilities },
});
const items = [
  sword([SLASH, CURSE]),
  { key: 'llave', name: 'Llave', type: 'key_item' },
  { key: 'pan', name: 'Pan', type: 'consumable', metadata: { effect: 'heal', amount: 500 } },
  { key: 'café', name: 'Café', type: 'consumable', metadata: { effect: 'buff_speed', amount: 1, duration: 60 } },
];
const mob = (key, name, base, behavior = {}) => ({
  key,
  name,
  tier: 1,
  base: { attack: 0, exp: 0, ...base },
  behavior,
});
const mobs = [
  mob('gallina', 'Gallina', { hp: 1 }),
  mob('oca', 'Oca', { hp: 25, exp: 5 }, { aggressive: true }),
  mob('muro', 'Muro', { hp: 5000 }),
  mob('ogro', 'Ogro', { hp: 99, attack: 900 }),
  mob('cíclope', 'Cíclope', { hp: 900, attack: 5 }, { abilities: ['crushing_blow'], maxRounds: 999 }),
];
const hens = { mobs: ['gallina'] };

async function arena(levels, more = [], settings = {}) {
  const areas = [{ key: 'corral', name: 'Corral', levels }, ...more];
  const guild = await game.guild({ settings: { exploreCooldown: 0, ...settings }, items, mobs, areas });
  return { guild, ana: await guild.player('ana') };
}
const labels = ({ view }) => choicesOf(view).map(({ label }) => label);
async function say(player, ...texts) {
  let reply;
  for (const text of texts) reply = await player.say(text);
  return reply;
}

it('an announcement is shown with its answer, which a button plays', async () => {
  const { ana } = await arena([{ mobs: ['cíclope'] }]);
  await ana.grant({ xp: 60 });
  let reply = await say(ana, '!explorar', '!habilidad');
  while (!reply.data.fight.announced) reply = await ana.say('!atacar');
  expect(textOf(reply)).toContain(
    '📣 Cíclope prepara Golpe demoledor para la próxima ronda. Hará unos 12 de daño.\n💡 Con !defender recibes solo la mitad.',
  );
  expect(reply.view.controls.flat().filter(({ style }) => style === 'success')).toMatchObject([
    { label: '🛡️ Defender' },
  ]);
  const guarded = await ana.press(reply, 'Defender');
  expect(textOf(guarded)).toMatch(
    /Te cubres y recuperas 5 de maná.\n🌀 Cíclope usa Golpe demoledor.\n.*pierdes [67] de vida/,
  );
});

describe("gear's skills", () => {
  it('are shown, completed and used by name, and say why not', async () => {
    const { guild, ana } = await arena([{ mobs: ['muro'] }]);
    await ana.grant({ items: { espada: 1 } });
    const listed =
      /✨ Tajo Ígneo \(6 de maná · espera de 2 rondas\): golpea con fuerza ×3\n✨ Mal de ojo \(30 de maná\): Ataque −20\s% para el enemigo durante 2 rondas/;
    expect(textOf(await ana.say('!item espada'))).toMatch(listed);
    expect(textOf(await say(ana, '!equipar espada', '!perfil'))).toMatch(listed);
    expect(await complete(game.gateway, { guild: guild.id, user: 'ana', admin: false }, 'skill', 'ig')).toEqual([
      { label: 'Tajo Ígneo', value: 'Tajo Ígneo' },
    ]);

    const used = await say(ana, '!explorar', '!habilidad ✨ tajo igneo');
    expect(used.data).toMatchObject({ vitals: { mana: 14 }, fight: { skills: [{ wait: 2 }, { wait: 0 }] } });
    expect(used.data.dealt).toBeGreaterThanOrEqual(27);
    expect(await ana.say('!habilidad tajo ígneo')).toMatchObject({ code: 'skill_not_ready', data: { rounds: 2 } });
    expect(await ana.say('!habilidad mal de ojo')).toMatchObject({ code: 'not_enough_mana', data: { needed: 30 } });
    expect(textOf(await ana.say('!habilidad rayo'))).toContain('Tienes: Tajo Ígneo y Mal de ojo.');
    await game.restart();
    const ready = await say(ana, '!atacar', '!defender');
    expect(textOf(await ana.press(ready, 'Tajo Ígneo'))).toContain('✨ Usas Tajo Ígneo.');
  });

  it('reach gear that is already worn at the next fight', async () => {
    const { guild, ana } = await arena([{ mobs: ['oca'] }]);
    await guild.define({ items: [sword()] });
    await ana.grant({ items: { espada: 1 } });
    await say(ana, '!equipar espada', '!explorar');
    await guild.define({ items: [sword([SLASH])] });
    expect((await ana.say('!habilidad tajo ígneo')).code).toBe('unknown_skill');
    expect((await say(ana, '!auto', '!explorar', '!habilidad tajo ígneo')).data.ending).toBe('won');
  });

  it('are typed into the editor, one alone too', async () => {
    const { guild } = await arena([hens]);
    const admin = await guild.admin();
    const form = await admin.press(await admin.say('!item-editar espada'), 'Meta');
    const panel = await admin.submit(form, { skills: JSON.stringify({ ...SLASH, name: 'Mandoble' }) });
    expect(textOf(panel)).toContain('Mandoble');
    await admin.press(panel, 'Guardar');
    const { item } = await admin.get(inventory.describeItem, { name: 'espada' });
    expect(item.metadata).toMatchObject({ slot: 'weapon', abilities: [{ name: 'Mandoble', mana: 6 }] });
  });
});

it('hunting fights in one message, and pays once however often it is sent', async () => {
  const { guild, ana } = await arena([{ mobs: ['oca'] }], [], { exploreCooldown: 10, language: 'en' });
  const [first, again] = await Promise.all([1, 2].map(() => ana.say('!hunt', { id: 'one' })));
  expect(first.data).toMatchObject({ ending: 'won', rounds: 3, taken: 3 });
  expect(again.data).toEqual(first.data);
  expect([(await ana.wallet()).coins, (await guild.events('mob_defeated')).length]).toEqual([1, 1]);
  const early = await ana.press(first, 'Hunt');
  expect(early.code).toBe('cooldown');
  await game.advance(10);
  expect((await ana.press(early, 'Try again')).data.ending).toBe('won');
});

describe('a boss', () => {
  const firstWin = { coins: 50, xp: 60, items: { llave: 1, humo: 1 }, title: 'Matagallinas', role_id: '77' };
  const lair = (more) => [{ bossKey: 'gallina', ...more }];

  it('pays a first win once, and announces it only when paid', async () => {
    const cave = { key: 'cueva', name: 'Cueva', levels: [{ ...hens, requirements: { items: { llave: 1 } } }] };
    const { guild, ana } = await arena(lair({ firstWin }), [cave]);
    expect(textOf(await ana.say('!areas corral'))).toContain('🏅 Primera victoria: el título «Matagallinas»');
    await ana.say('!jefe corral');
    game.bus.deaf.add('economy');
    const won = await ana.say('!atacar');
    expect(won).toMatchObject({ status: 'pending', data: { levelReached: 2 } });
    expect(textOf(won)).toContain('🏅 ¡Primera victoria sobre Gallina!');
    expect(game.events.filter(({ type, guild: id }) => type === 'reward_earned' && id === guild.id)).toEqual([]);
    await game.heal();

    await guild.define({ areas: [{ key: 'corral', name: 'Corral', levels: lair({ firstWin: { coins: 9 } }) }] });
    expect((await say(ana, '!jefe', '!atacar')).data.firstWin).toBeUndefined();
    expect([(await ana.wallet()).coins, await ana.bag()]).toEqual([52, { llave: 1 }]);
    expect(await guild.events('reward_earned')).toMatchObject([
      { data: { player: ana.id, for: 'first_win', key: 'corral', name: 'Gallina', title: 'Matagallinas', role: '77' } },
    ]);
  });

  it('pays one who beat it before the reward at their next win, and points to what that opens', async () => {
    const cave = { key: 'cueva', name: 'Cueva', levels: [{ ...hens, requirements: { items: { llave: 1 } } }] };
    const { guild, ana } = await arena(lair({}), [cave]);
    await say(ana, '!jefe corral', '!atacar');
    await guild.define({ areas: [{ key: 'corral', name: 'Corral', levels: lair({ firstWin }) }] });
    const won = await say(ana, '!jefe corral', '!atacar');
    expect(textOf(won)).toContain('🔓 Ya puedes entrar en Cueva, nivel 1: !explorar cueva 1.');
    expect(labels(won)[0]).toBe('🗺️ Ir a Cueva');
  });

  it("pays a title alone, also when it falls in an item's round", async () => {
    const burst = { name: 'Estallido', effects: [{ type: 'direct_damage', target: 'self', percent: 100 }] };
    const { guild, ana } = await arena([{ bossKey: 'globo', firstWin: { title: 'Alfiler' } }]);
    await guild.define({ mobs: [mob('globo', 'Globo', { hp: 9999 }, { abilities: [burst], maxRounds: 999 })] });
    await ana.grant({ items: { café: 1 } });
    let reply = await ana.say('!jefe corral');
    while (!reply.data.fight.announced) reply = await ana.say('!defender');
    expect((await ana.say('!usar café')).data.report.ending).toBe('won');
    expect(await guild.events('reward_earned')).toMatchObject([{ data: { goods: [], title: 'Alfiler' } }]);
  });

  it('keeps its winner waiting, and nobody else', async () => {
    const { guild, ana } = await arena(lair({ bossCooldown: 3600 }));
    await say(ana, '!jefe corral', '!atacar');
    await game.advance(600);
    const early = await ana.say('!jefe corral');
    expect(early).toMatchObject({ code: 'cooldown', data: { seconds: 3000 } });
    expect(textOf(early)).toContain('Gallina aún no ha vuelto');
    expect((await ana.get(combat.beatenBosses, { player: ana.id })).rows).toMatchObject([
      { area: { key: 'corral' }, level: 1, boss: { key: 'gallina' }, seconds: 3000, firstWinPaid: false },
    ]);
    expect((await ana.get(combat.waits, { player: ana.id })).rows).toMatchObject([{ kind: 'boss', seconds: 3000 }]);
    expect((await (await guild.player('bea')).say('!jefe corral')).status).toBe('done');
    await game.advance(3000);
    expect((await ana.say('!jefe corral')).status).toBe('done');
  });
});

describe('a newcomer', () => {
  const fiveWins = Array(5).fill('!cazar');

  it('is warned of the level above, and after a defeat offered rest, healing and the level below', async () => {
    const { ana } = await arena([hens, { mobs: ['ogro'] }]);
    await ana.grant({ items: { café: 1, pan: 1 } });
    const cleared = await say(ana, ...fiveWins);
    expect(labels(cleared).slice(0, 2)).toEqual(['🧭 Seguir explorando', '⬆️ Ir al nivel 2 (arriesgado)']);

    const lost = await ana.press(await ana.press(cleared, 'Ir al nivel 2'), 'Atacar');
    expect(textOf(lost)).toMatch(/tendrás bastante en 3 min 54 s, y el máximo en 9 min 54 s/);
    expect(labels(lost).slice(0, 3)).toEqual(['💤 Descansar (3 min 54 s)', '💚 Usar Pan', '⬇️ Bajar al nivel 1']);
    await game.advance(234);
    expect(labels(await ana.press(lost, 'Descansar'))[0]).toBe('⬇️ Bajar al nivel 1');
    expect(labels(await ana.press(lost, 'Usar Pan'))[0]).toBe('⬇️ Bajar al nivel 1');
  });

  it('is warned on setting out with little HP, and a hunt then leaves the fight to them', async () => {
    const { ana } = await arena([{ mobs: ['ogro'] }]);
    expect((await ana.say('!cazar')).data.ending).toBe('lost');
    const hunted = await ana.say('!cazar');
    expect(hunted.data).toMatchObject({ ending: null, rounds: 0 });
    expect(textOf(hunted)).toContain('⚠️');
    await game.advance(901);
    expect(textOf(await ana.say('!explorar'))).toContain('⚠️ Te queda poca vida');
  });

  it('is told what the level above takes', async () => {
    const { ana } = await arena([hens, { ...hens, requirements: { minPlayerLevel: 3 } }]);
    expect(textOf(await say(ana, ...fiveWins))).toContain(
      '🔓 Se abre el nivel 2.\n🔒 El nivel 2 pide nivel 3 de jugador.',
    );
  });

  it('goes back to where they last were', async () => {
    const { ana } = await arena([hens], [{ key: 'prado', name: 'Prado', levels: [hens, hens] }]);
    expect((await ana.say('!explorar')).code).toBe('missing_argument');
    const back = await say(ana, '!cazar prado', ...fiveWins, '!cazar prado 2', '!explorar');
    expect(back.data.fight).toMatchObject({ area: { key: 'prado' }, level: 2 });
  });

  it('who only presses the first button wins four fights in five in their first hour of the starter world', async () => {
    const ana = await (await game.guild(starterWorld)).player('ana');
    const [endings, levels] = [[], new Set()];
    let reply = await ana.say('!explorar');
    for (let seconds = 0; seconds < 3600;) {
      const [first] = choicesOf(reply.view);
      const pause = first.label.includes('Descansar') ? 60 : 5;
      seconds += pause;
      await game.advance(pause);
      reply = await ana.chat({ action: first.action });
      if (reply.data.ending) endings.push(reply.data.ending);
      if (reply.data.fight) levels.add(`${reply.data.fight.area.key} ${reply.data.fight.level}`);
    }
    expect(endings.length).toBeGreaterThanOrEqual(20);
    expect(levels.size).toBeGreaterThanOrEqual(3);
    expect(endings.filter((ending) => ending === 'won').length / endings.length).toBeGreaterThanOrEqual(0.8);
  }, 240_000);
});

it('a lair with only a boss points to the challenge, and a bare explorar goes elsewhere', async () => {
  const lair = { key: 'nido', name: 'Nido', levels: [{ bossKey: 'gallina', firstWin: { title: '{user.name} I' } }] };
  const { ana } = await arena([hens], [lair]);
  expect(textOf(await ana.say('!explorar nido'))).toContain('solo está su jefe, Gallina. Rétalo con !jefe nido 1.');
  expect(textOf(await say(ana, '!jefe nido 1', '!auto'))).toContain('el título «{user.name} I»');
  expect((await ana.say('!cazar')).data.fight.area.key).toBe('corral');
});
