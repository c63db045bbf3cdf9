import {
  change,
  damage,
  DEFENDER,
  ENEMIES_AHEAD,
  heal,
  legend,
  NEAR_ALLIES,
  NEAR_ANYONE,
  on,
  PICKED_ALLY,
  PICKED_ENEMY,
  SELF,
  spell,
  unit,
} from '../decks/cards';
import type { Texts } from '../texts';
import type { CardSet } from './card-set';

/** Miners, their powder, and what they dug up. */
export const blackdeep = ({ collectibles: t }: Texts): CardSet => ({
  key: 'hondonegro',
  name: 'Hondonegro',
  cards: {
    olalla_la_barrenera: [
      'legendary',
      legend(t.olalla_la_barrenera, [3, 25, 1, 1], on('turn_start', change('speed', 1), NEAR_ALLIES, 1)),
    ],
    canario: ['common', unit(1, t.canario, 1, [2, 2, 2, 1], on('on_death', heal(2), NEAR_ALLIES))],
    picador: ['common', unit(1, t.picador, 2, [2, 4, 2, 1], on('on_attack', change('health', -1), DEFENDER))],
    vagoneta: ['common', unit(1, t.vagoneta, 2, [2, 2, 4, 1], on('on_death', damage(2), ENEMIES_AHEAD))],
    puntal: ['common', spell(1, t.puntal, 1, on('on_play', change('health', 3), PICKED_ALLY))],
    polvorilla: ['uncommon', unit(1, t.polvorilla, 3, [2, 3, 2, 1], on('on_play', damage(2), PICKED_ENEMY))],
    tejedora: ['uncommon', unit(1, t.tejedora, 3, [2, 4, 2, 2], on('on_attack', change('speed', -2), DEFENDER, 1))],
    grisu: ['uncommon', spell(1, t.grisu, 4, on('on_play', damage(2), NEAR_ANYONE))],
    golem_de_ganga: ['rare', unit(1, t.golem_de_ganga, 4, [3, 6, 2, 1], on('on_defend', change('attack', 1), SELF))],
    veta_madre: ['rare', spell(1, t.veta_madre, 1, on('turn_end', change('health', 1), NEAR_ALLIES, 3))],
    tarasca_hambrienta: ['epic', unit(1, t.tarasca_hambrienta, 6, [5, 7, 2, 1], on('on_kill', heal(3), SELF))],
  },
});
