import type { DeckFile } from '@fragua/engine';
import type { Texts } from '../texts';
import {
  ALLIES,
  ATTACKER,
  champion,
  change,
  damage,
  DEFENDER,
  draw,
  heal,
  legend,
  NEAR_ALLIES,
  NEAR_ENEMIES,
  NOBODY,
  numbered,
  on,
  PICKED_ENEMY,
  reflect,
  SELF,
  spell,
  unit,
} from './cards';

/** Fast beasts, poison and healing. */
export const forest = (t: Texts): DeckFile => ({
  name: 'Bosque',
  cards: numbered(201, [
    legend(t.cards.yara_la_verde, [3, 20, 2, 1], on('on_kill', heal(1), SELF)),
    unit(3, t.cards.zorro, 1, [2, 3, 3, 1]),
    unit(3, t.cards.lobo, 2, [3, 4, 2, 1], on('on_kill', change('attack', 1), SELF)),
    unit(2, t.cards.vibora, 2, [1, 4, 2, 1], on('on_attack', damage(1), DEFENDER, 3)),
    unit(2, t.cards.driade, 3, [2, 4, 2, 2], on('turn_start', heal(1), NEAR_ALLIES, -1)),
    unit(2, t.cards.jabali, 3, [3, 4, 2, 1], on('on_defend', change('attack', 1), SELF, 1)),
    unit(2, t.cards.buho_sabio, 4, [2, 3, 2, 2], on('on_play', draw(1), NOBODY)),
    unit(2, t.cards.roble_viejo, 5, [4, 8, 1, 1], on('turn_end', change('health', 1), SELF)),
    spell(
      2,
      t.cards.enredadera,
      1,
      on('on_play', damage(2), PICKED_ENEMY),
      on('on_play', change('speed', -2), PICKED_ENEMY, 1),
    ),
    spell(1, t.cards.zarzas, 1, on('on_defend', reflect(3), ATTACKER, 2)),
    spell(2, t.cards.primavera, 3, on('on_play', change('health', 1), ALLIES), on('on_play', heal(1), ALLIES, 2)),
    champion(t.cards.oso_del_hayedo, 4, [5, 9, 2, 1], on('on_attack', damage(1), NEAR_ENEMIES)),
  ]),
});
