import type { DeckFile } from '@fragua/engine';
import type { Texts } from '../texts';
import {
  ALLIES,
  ATTACKER,
  champion,
  change,
  damage,
  ENEMIES,
  ENEMIES_AHEAD,
  heal,
  legend,
  NEAR_ALLIES,
  numbered,
  on,
  PICKED_ALLY,
  PICKED_ENEMY,
  reflect,
  SELF,
  spell,
  unit,
} from './cards';

/** Sturdy units that make each other better. The plainest deck, and so the first. */
export const forge = (t: Texts): DeckFile => ({
  name: 'Forja',
  cards: numbered(101, [
    legend(t.cards.maestra_brunia, [3, 28, 1, 1], on('turn_end', heal(1), NEAR_ALLIES, -1)),
    unit(3, t.cards.aprendiz, 1, [2, 3, 2, 1]),
    unit(3, t.cards.escudera, 2, [2, 4, 2, 1], on('on_defend', reflect(1), ATTACKER)),
    unit(2, t.cards.ballestero, 3, [3, 4, 1, 2]),
    unit(2, t.cards.afiladora, 3, [2, 4, 2, 1], on('on_play', change('attack', 1), NEAR_ALLIES, 2)),
    unit(2, t.cards.veterano, 3, [3, 4, 2, 1], on('on_kill', change('health', 2), SELF)),
    unit(2, t.cards.ariete, 4, [3, 6, 2, 1], on('on_attack', damage(1), ENEMIES_AHEAD)),
    unit(1, t.cards.coloso, 6, [6, 9, 1, 1], on('on_defend', reflect(2), ATTACKER)),
    spell(
      2,
      t.cards.temple,
      2,
      on('on_play', change('attack', 2), PICKED_ALLY, 2),
      on('on_play', change('health', 2), PICKED_ALLY),
    ),
    spell(2, t.cards.martillazo, 2, on('on_play', damage(3), PICKED_ENEMY)),
    spell(
      2,
      t.cards.a_la_carga,
      3,
      on('on_play', change('attack', 2), ALLIES, 1),
      on('on_play', change('speed', 1), ALLIES, 1),
    ),
    champion(t.cards.capitana_ferra, 4, [5, 9, 2, 1], on('on_play', damage(1), ENEMIES)),
  ]),
});
