import type { AchievementInput, RewardsInput } from '@fragua/contracts';
import { named, type Texts } from '../texts';
import { type Goal, goal } from './goals';

type Feat = readonly [key: keyof Texts['achievements'], points: number, goals: Goal[], rewards: RewardsInput];

/** None pays XP: they mark a player's pace, and do not set it. */
const shown = ({ tags, titles }: Texts): Feat[] => [
  ['primera_sangre', 5, [goal('defeat')], { coins: 10 }],
  ['cien_muescas', 10, [goal('defeat', 100)], { coins: 200 }],
  ['mil_muescas', 30, [goal('defeat', 1000)], { gems: 3, title: titles.azote }],
  ['domador', 15, [goal('defeat', 250, tags.beast)], { items: { tonico_fuerza: 3 } }],
  ['enterrador', 15, [goal('defeat', 250, tags.undead)], { items: { polvo_magico: 2 } }],
  ['matadragones', 30, [goal('defeat', 50, tags.dragon)], { items: { escama_dragon: 1 } }],
  ['cazajefes', 25, [goal('defeat', 25, tags.boss)], { gems: 3 }],

  ['bosque_en_calma', 10, [goal('clear', 3, 'bosque')], { items: { bellota_dorada: 5 } }],
  ['mina_cerrada', 20, [goal('clear', 4, 'minas')], { items: { sello_gremio: 10 } }],
  ['cielo_despejado', 30, [goal('clear', 4, 'picos')], { items: { sello_gremio: 25 } }],
  ['fragua_encendida', 50, [goal('clear', 3, 'volcan')], { gems: 5 }],

  ['nivel_5', 5, [goal('level', 5)], { coins: 50 }],
  ['nivel_10', 10, [goal('level', 10)], { gems: 1 }],
  ['nivel_20', 20, [goal('level', 20)], { gems: 2 }],
  ['nivel_30', 30, [goal('level', 30)], { gems: 3 }],
  ['nivel_40', 50, [goal('level', 40)], { gems: 5, title: titles.leyenda }],

  ['recolector', 10, [goal('gather', 100)], { coins: 150 }],
  ['minero', 25, [goal('gather', 500, 'carbon')], { gems: 2, title: titles.topo }],
  [
    'pescador',
    25,
    [goal('gather', 50, 'trucha'), goal('gather', 50, 'salmon'), goal('gather', 50, 'esturion')],
    { gems: 2, title: titles.terror_rio },
  ],
  [
    'lenador',
    25,
    [goal('gather', 100, 'madera'), goal('gather', 50, 'tronco_haya'), goal('gather', 50, 'rama_tejo')],
    { gems: 2, title: titles.castor },
  ],
  ['perlas', 15, [goal('gather', 5, 'perla_rio')], { items: { arqueta_hundida: 1 } }],

  ['artesano', 10, [goal('craft', 10)], { coins: 100 }],
  ['gran_artesano', 30, [goal('craft', 200)], { gems: 3, title: titles.yunque }],
  ['fundidor', 15, [goal('smelt', 100)], { items: { carbon: 50 } }],
  ['alquimista', 20, [goal('mutate', 5)], { items: { polvo_magico: 3 } }],

  ['cliente', 10, [goal('buy', 50)], { coins: 100 }],
  ['mercader', 10, [goal('sell', 250)], { coins: 250 }],
  ['hucha', 10, [goal('earn', 5000)], { gems: 1 }],
  ['fortuna', 30, [goal('earn', 150_000)], { gems: 3, title: titles.magnate }],
  ['curioso', 15, [goal('open', 50)], { items: { cofre_minero: 1 } }],
  ['constante', 10, [goal('daily', 7)], { gems: 1 }],
  ['madrugador', 30, [goal('daily', 30)], { gems: 3, title: titles.gallo }],
  ['duelista', 10, [goal('duel_win')], { coins: 50 }],
  ['tahur', 30, [goal('duel_win', 25)], { gems: 2, title: titles.tahur }],
];

const hidden = ({ titles }: Texts): Feat[] => [
  ['existen', 20, [goal('defeat', 10, 'gamusino')], { title: titles.gamusinero }],
  ['botas', 15, [goal('gather', 10, 'bota_vieja')], { title: titles.zapatero }],
  ['pan_y_agua', 10, [goal('use', 20, 'pan')], { items: { empanada: 3 } }],
  ['retirada', 5, [goal('use', 1, 'pergamino_regreso')], { items: { tonico_viento: 1 } }],
  ['corona', 50, [goal('equip', 1, 'corona_fragua')], { gems: 10 }],
];

export function achievements(t: Texts): AchievementInput[] {
  const written = ([key, points, goals, rewards]: Feat): AchievementInput => ({
    ...named(t.achievements, key),
    points,
    goals,
    rewards,
  });
  return [...shown(t).map(written), ...hidden(t).map((feat) => ({ ...written(feat), hidden: true }))];
}
