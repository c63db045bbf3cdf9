import { answerTo, attentiveMove, gearOf, newHero, openFight, playMove, scaleMob } from '@fragua/combat';
import { readParsedWorld } from '@fragua/content';
import { Random } from '@fragua/kernel';
import { starterWorld } from '../src/world';

const { items, mobs, areas } = readParsedWorld(starterWorld).world!;
const FIGHTS = 300;

/** A boss's intended level is its own `level`. */
const INTENDED_GEAR = {
  ojancano: ['espada_cobre', 'armadura_cuero', 'collar_colmillos'],
  capataz: ['espada_hierro', 'cota_hierro', 'collar_colmillos'],
  tarasca: ['espada_acero', 'coraza_acero', 'anillo_capataz'],
  basajaun: ['hoja_escarcha', 'manto_nevado', 'amuleto_anjana'],
  nuberu: ['arco_tejo', 'armadura_escarcha', 'diadema_xana'],
  herrero_ceniza: ['mandoble_estelar', 'armadura_obsidiana', 'talisman_ambar'],
  cuelebre: ['martillo_primordial', 'armadura_obsidiana', 'talisman_ambar'],
};

const lairs = areas.flatMap(({ levels }) => levels.filter(({ bossKey }) => bossKey));

/** Out of 100, from full HP and mana, with no item. */
function winRate({ bossKey, level }, choose) {
  const boss = mobs.find(({ key }) => key === bossKey)!;
  const hero = newHero(boss.level, gearOf(items.filter(({ key }) => INTENDED_GEAR[bossKey].includes(key))));
  const maxRounds = boss.behavior.maxRounds ?? 30;
  const encounter = { mob: scaleMob(boss, level), maxRounds, areaCoins: null, unobtainable: [] };
  let wins = 0;
  for (let seed = 0; seed < FIGHTS; seed++) {
    const random = new Random(seed);
    let turn = openFight(hero, encounter, random);
    while (!turn.ending) turn = playMove(turn.hero, turn.fight, choose(turn.hero, turn.fight), random);
    if (turn.ending === 'won') wins++;
  }
  return (100 * wins) / FIGHTS;
}

describe.each(lairs)('$bossKey', (lair) => {
  it('falls 25 points more often to one who answers it than to auto, even if they only attack in between', () => {
    const auto = winRate(lair, () => 'auto');
    const answering = winRate(lair, (hero, fight) => answerTo(hero, fight)?.move ?? 'attack');
    expect(answering).toBeGreaterThanOrEqual(Math.max(auto + 25, 70));
    expect(winRate(lair, attentiveMove)).toBeGreaterThanOrEqual(Math.max(auto + 25, 70));
  });

  it('pays a first win, and is away for a while after each', () => {
    expect(lair.firstWin.coins).toBeGreaterThan(0);
    expect(lair.bossCooldown).toBeGreaterThanOrEqual(3600);
  });
});
