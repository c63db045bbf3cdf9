import {
  ATTACKER,
  change,
  damage,
  EVERYONE,
  legend,
  NEAR_ALLIES,
  on,
  PICKED_ALLY,
  PICKED_ENEMY,
  SELF,
  spell,
  unit,
} from '../decks/cards';
import type { Texts } from '../texts';
import type { CardSet } from './card-set';

/** More strength than the cost would buy, paid for in health. */
export const embers = ({ collectibles: t }: Texts): CardSet => ({
  key: 'brasas',
  name: 'Brasas',
  cards: {
    forjador_de_ceniza: ['legendary', legend(t.forjador_de_ceniza, [4, 29, 1, 1], on('on_attack', damage(1), SELF))],
    pavesa: ['common', unit(1, t.pavesa, 1, [3, 4, 2, 1], on('turn_end', damage(1), SELF, -1))],
    diablillo_torpe: ['common', unit(1, t.diablillo_torpe, 2, [4, 4, 2, 1], on('on_play', damage(1), NEAR_ALLIES))],
    triton_de_lava: ['common', unit(1, t.triton_de_lava, 3, [2, 4, 2, 1], on('on_defend', damage(1), ATTACKER, 2))],
    fogonazo: [
      'common',
      spell(
        1,
        t.fogonazo,
        2,
        on('on_play', damage(2), PICKED_ENEMY),
        on('on_play', change('attack', -1), PICKED_ENEMY, 1),
      ),
    ],
    pacto_de_ceniza: [
      'uncommon',
      spell(1, t.pacto_de_ceniza, 1, on('on_play', damage(4), SELF), on('on_play', damage(4), PICKED_ENEMY)),
    ],
    fuellera: ['uncommon', unit(1, t.fuellera, 3, [2, 5, 2, 1], on('turn_start', change('attack', 1), NEAR_ALLIES, 1))],
    hierro_al_rojo: [
      'uncommon',
      spell(
        1,
        t.hierro_al_rojo,
        1,
        on('on_play', change('attack', 3), PICKED_ALLY, 2),
        on('on_play', damage(1), PICKED_ALLY),
      ),
    ],
    cuelebre_recien_nacido: [
      'rare',
      unit(1, t.cuelebre_recien_nacido, 2, [1, 4, 2, 1], on('turn_start', change('attack', 1), SELF)),
    ],
    erupcion: ['rare', spell(1, t.erupcion, 4, on('on_play', damage(3), EVERYONE))],
    cuelebre_anciano: ['epic', unit(1, t.cuelebre_anciano, 7, [6, 9, 2, 2], on('on_play', damage(1), EVERYONE))],
  },
});
