import type { DeckFile } from '@fragua/engine';
import type { Texts } from '../texts';
import {
  ALLIES,
  champion,
  change,
  damage,
  DEFENDER,
  draw,
  ENEMIES,
  legend,
  NEAR_ENEMIES,
  NOBODY,
  numbered,
  on,
  PICKED_ALLY,
  PICKED_ENEMY,
  spell,
  unit,
} from './cards';

/** Frail units that fight from afar, and spells that hit many. */
export const storm = (t: Texts): DeckFile => ({
  name: 'Tormenta',
  cards: numbered(301, [
    legend(t.cards.ilan_del_rayo, [2, 20, 1, 2], on('on_play', draw(1), NOBODY)),
    unit(3, t.cards.chispa, 1, [2, 2, 2, 1], on('on_death', damage(1), NEAR_ENEMIES)),
    unit(3, t.cards.vigia, 2, [2, 4, 1, 2]),
    unit(2, t.cards.nubarron, 3, [1, 6, 2, 1], on('turn_end', damage(1), NEAR_ENEMIES, -1)),
    unit(2, t.cards.ventisca, 3, [2, 4, 2, 2], on('on_attack', change('attack', -1), DEFENDER, 1)),
    unit(2, t.cards.pararrayos, 4, [3, 4, 1, 3]),
    unit(1, t.cards.ave_de_trueno, 7, [4, 6, 3, 1], on('on_play', damage(1), ENEMIES)),
    spell(3, t.cards.relampago, 2, on('on_play', damage(3), PICKED_ENEMY)),
    spell(2, t.cards.granizo, 3, on('on_play', damage(2), NEAR_ENEMIES)),
    spell(
      1,
      t.cards.viento_a_favor,
      2,
      on('on_play', change('range', 1), PICKED_ALLY, 1),
      on('on_play', change('health', 2), PICKED_ALLY),
    ),
    spell(2, t.cards.temporal, 3, on('turn_end', damage(1), ENEMIES, 2)),
    champion(t.cards.galerna, 4, [4, 8, 2, 2], on('on_play', change('health', 1), ALLIES)),
  ]),
});
