import type { QuestInput, RewardsInput } from '@fragua/contracts';
import { named, type Texts } from '../texts';
import { type Goal, goal } from './goals';

type Errand = readonly [key: keyof Texts['quests'], minLevel: number, goal: Goal, rewards: RewardsInput];

/** A goal that coins can meet pays only XP, so that none makes a money loop. */
const daily = (t: Texts): Errand[] => [
  ['ronda', 1, goal('defeat', 15), { xp: 80, coins: 60 }],
  ['cesta_llena', 1, goal('gather', 15), { xp: 80, coins: 40 }],
  ['jornal', 1, goal('earn', 300), { xp: 80, items: { pocion_vida: 2 } }],
  ['alimanas', 2, goal('defeat', 10, t.tags.beast), { xp: 100, items: { bellota_dorada: 3 } }],
  ['lena', 3, goal('gather', 8, 'madera'), { xp: 100, coins: 60 }],
  ['menu_del_dia', 3, goal('gather', 5, 'trucha'), { xp: 100, coins: 60 }],
  ['carbonero', 3, goal('gather', 6, 'carbon'), { xp: 100, coins: 60 }],
  ['manos_a_la_obra', 3, goal('craft', 3), { xp: 100 }],
  ['colada', 4, goal('smelt', 4), { xp: 120 }],
  ['caza_mayor', 6, goal('defeat', 1, t.tags.boss), { xp: 200, items: { sello_gremio: 2 } }],
  ['descanse_en_paz', 7, goal('defeat', 12, t.tags.undead), { xp: 200, items: { sello_gremio: 2 } }],
  ['sorpresa', 8, goal('open'), { xp: 150 }],
  ['luces_fuera', 12, goal('defeat', 10, t.tags.spirit), { xp: 300, items: { pocion_mana: 2 } }],
  ['batida', 16, goal('defeat', 36), { xp: 450, items: { sello_gremio: 4 } }],
  ['encargo_real', 20, goal('craft', 2, 'lingote_acero'), { xp: 500 }],
  ['cortafuegos', 32, goal('defeat', 20, t.tags.fire), { xp: 800, items: { sello_gremio: 6 } }],
];

const weekly = (t: Texts): Errand[] => [
  ['semana_de_caza', 1, goal('defeat', 150), { xp: 400, gems: 1 }],
  ['despensa', 1, goal('gather', 150), { xp: 400, gems: 1 }],
  ['sin_faltar', 1, goal('daily', 4), { xp: 300, gems: 1 }],
  ['feria', 5, goal('craft', 20), { xp: 500 }],
  ['altos_hornos', 7, goal('smelt', 25), { xp: 600 }],
  ['se_busca', 11, goal('defeat', 6, t.tags.boss), { xp: 900, gems: 2 }],
  ['diezmo', 16, goal('earn', 8000), { xp: 1200, items: { arcon_helado: 1 } }],
  ['gran_batida', 23, goal('defeat', 300), { xp: 2000, gems: 2 }],
];

/** The pool that each day's and each week's quests are dealt from. */
export function errands(t: Texts): QuestInput[] {
  const ofType = (type: QuestInput['type'], pool: readonly Errand[]): QuestInput[] =>
    pool.map(([key, minLevel, only, rewards]) => ({ ...named(t.quests, key), type, minLevel, goals: [only], rewards }));
  return [...ofType('daily', daily(t)), ...ofType('weekly', weekly(t))];
}
