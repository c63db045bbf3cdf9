import {
  ALLIES,
  ATTACKER,
  change,
  damage,
  DEFENDER,
  draw,
  ENEMIES,
  legend,
  NEAR_ALLIES,
  NEAR_ANYONE,
  NOBODY,
  on,
  PICKED_ENEMY,
  reflect,
  spell,
  unit,
} from '../decks/cards';
import type { Texts } from '../texts';
import type { CardSet } from './card-set';

/** Small creatures of the forest that hinder and dodge. */
export const whispers = ({ collectibles: t }: Texts): CardSet => ({
  key: 'susurros',
  name: 'Susurros',
  cards: {
    anjana_del_claro: [
      'legendary',
      legend(t.anjana_del_claro, [3, 21, 2, 1], on('on_defend', change('speed', -1), ATTACKER, 2)),
    ],
    limo_pegajoso: [
      'common',
      unit(1, t.limo_pegajoso, 1, [1, 4, 2, 1], on('on_attack', change('speed', -1), DEFENDER, 1)),
    ],
    erizo: ['common', unit(1, t.erizo, 1, [1, 2, 2, 1], on('on_defend', reflect(2), ATTACKER))],
    trasgo_burlon: ['common', unit(1, t.trasgo_burlon, 2, [2, 4, 3, 1], on('on_kill', draw(1), NOBODY))],
    seta_dormilona: [
      'common',
      spell(
        1,
        t.seta_dormilona,
        1,
        on('on_play', change('attack', -2), PICKED_ENEMY, 2),
        on('on_play', damage(1), PICKED_ENEMY),
      ),
    ],
    urraca: ['uncommon', unit(1, t.urraca, 3, [2, 2, 3, 2], on('on_death', draw(1), NOBODY))],
    colmena: ['uncommon', unit(1, t.colmena, 3, [2, 3, 1, 2], on('on_death', damage(1), ENEMIES))],
    corro_de_hadas: [
      'uncommon',
      spell(
        1,
        t.corro_de_hadas,
        2,
        on('on_play', change('attack', 1), NEAR_ALLIES, 2),
        on('on_play', change('health', 1), NEAR_ALLIES),
      ),
    ],
    gamusino_esquivo: [
      'rare',
      unit(1, t.gamusino_esquivo, 3, [3, 3, 3, 1], on('on_defend', change('attack', -1), ATTACKER, 1)),
    ],
    loba_madre: ['rare', unit(1, t.loba_madre, 4, [3, 4, 2, 1], on('on_death', change('attack', 1), ALLIES, 2))],
    ojancano_furioso: ['epic', unit(1, t.ojancano_furioso, 6, [5, 8, 2, 1], on('on_attack', damage(1), NEAR_ANYONE))],
  },
});
