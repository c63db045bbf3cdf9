import type { DeckFile } from '@fragua/engine';
import type { Texts } from '../texts';
import {
  ATTACKER,
  champion,
  change,
  damage,
  DESTROY,
  draw,
  EVERYONE,
  heal,
  legend,
  NEAR_ALLIES,
  NEAR_ENEMIES,
  NOBODY,
  numbered,
  on,
  PICKED_ENEMY,
  SELF,
  spell,
  unit,
} from './cards';

/** Units that are worth as much dead as alive, and curses. */
export const crypt = (t: Texts): DeckFile => ({
  name: 'Cripta',
  cards: numbered(401, [
    legend(t.cards.conde_ceniza, [3, 24, 1, 1], on('on_attack', heal(1), SELF)),
    unit(3, t.cards.esqueleto, 2, [2, 2, 2, 1], on('on_death', draw(1), NOBODY)),
    unit(3, t.cards.necrofago, 2, [3, 4, 2, 1], on('on_kill', heal(2), SELF)),
    unit(2, t.cards.fuego_fatuo, 2, [2, 2, 3, 1], on('on_death', damage(2), NEAR_ENEMIES)),
    unit(3, t.cards.planidera, 3, [2, 4, 2, 2], on('turn_end', change('attack', -1), NEAR_ENEMIES, 1)),
    unit(2, t.cards.momia, 4, [3, 6, 2, 1], on('on_death', damage(3), ATTACKER)),
    unit(2, t.cards.jinete_palido, 4, [4, 4, 3, 1], on('on_death', change('attack', 1), NEAR_ALLIES, 3)),
    unit(1, t.cards.liche, 6, [4, 7, 1, 2], on('on_kill', draw(1), NOBODY)),
    spell(
      2,
      t.cards.maldicion,
      2,
      on('on_play', damage(1), PICKED_ENEMY, 3),
      on('on_play', change('attack', -1), PICKED_ENEMY, 2),
    ),
    spell(2, t.cards.guadana, 6, on('on_play', DESTROY, PICKED_ENEMY)),
    spell(1, t.cards.peste, 2, on('on_play', damage(2), EVERYONE)),
    champion(t.cards.dama_de_luto, 4, [5, 8, 2, 1], on('on_death', damage(2), NEAR_ENEMIES)),
  ]),
});
