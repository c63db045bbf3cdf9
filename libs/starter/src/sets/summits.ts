import {
  ALLIES,
  ATTACKER,
  change,
  damage,
  DEFENDER,
  ENEMIES,
  heal,
  legend,
  NEAR_ALLIES,
  NEAR_ENEMIES,
  on,
  SELF,
  spell,
  unit,
} from '../decks/cards';
import type { Texts } from '../texts';
import type { CardSet } from './card-set';

/** Cold that slows and weakens, and long shots. */
export const summits = ({ collectibles: t }: Texts): CardSet => ({
  key: 'cumbres',
  name: 'Cumbres',
  cards: {
    nuberu_errante: [
      'legendary',
      legend(t.nuberu_errante, [1, 22, 1, 3], on('on_attack', change('speed', -1), DEFENDER, 1)),
    ],
    rebeco: ['common', unit(1, t.rebeco, 1, [2, 3, 4, 1])],
    mastin: ['common', unit(1, t.mastin, 2, [2, 3, 2, 1], on('on_play', change('health', 1), NEAR_ALLIES))],
    hondero: ['common', unit(1, t.hondero, 2, [1, 5, 2, 3])],
    helada: [
      'common',
      spell(1, t.helada, 3, on('on_play', change('attack', -1), ENEMIES, 1), on('on_play', damage(1), ENEMIES)),
    ],
    anima_en_pena: [
      'uncommon',
      unit(1, t.anima_en_pena, 3, [2, 4, 2, 2], on('on_death', change('attack', -2), ATTACKER, 2)),
    ],
    trol_del_nevero: ['uncommon', unit(1, t.trol_del_nevero, 4, [3, 6, 2, 1], on('turn_start', heal(2), SELF, -1))],
    refugio: ['uncommon', spell(1, t.refugio, 2, on('on_play', heal(2), ALLIES, 2))],
    grifo_real: ['rare', unit(1, t.grifo_real, 5, [4, 4, 4, 1], on('on_play', change('speed', -1), ENEMIES, 1))],
    avalancha: [
      'rare',
      spell(
        1,
        t.avalancha,
        5,
        on('on_play', damage(2), NEAR_ENEMIES),
        on('on_play', change('speed', -1), NEAR_ENEMIES, 1),
      ),
    ],
    reina_del_cierzo: [
      'epic',
      unit(1, t.reina_del_cierzo, 5, [3, 6, 2, 3], on('on_attack', change('attack', -1), DEFENDER, 1)),
    ],
  },
});
