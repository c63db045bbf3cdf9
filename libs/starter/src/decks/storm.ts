import type { DeckFile } from '@fragua/engine';
import {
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
export const storm: DeckFile = {
  name: 'Tormenta',
  cards: numbered(301, [
    legend('Ilán del Rayo', 'Cuenta hasta tres y llega el trueno.', [2, 24, 1, 2], on('on_play', draw(1), NOBODY)),
    unit(3, 'Chispa', 'Dura poco y se despide a lo grande.', 1, [1, 2, 2, 1], on('on_death', damage(1), NEAR_ENEMIES)),
    unit(3, 'Vigía', 'Dispara desde donde no llueve.', 2, [2, 2, 1, 2]),
    unit(2, 'Nubarrón', 'Mejor no ponerse debajo.', 3, [1, 6, 2, 1], on('turn_end', damage(1), NEAR_ENEMIES, -1)),
    unit(
      2,
      'Ventisca',
      'Con los dedos helados nadie golpea bien.',
      3,
      [2, 4, 2, 2],
      on('on_attack', change('attack', -1), DEFENDER, 1),
    ),
    unit(2, 'Pararrayos', 'Todo lo que recibe, lo reparte.', 4, [3, 4, 1, 3]),
    unit(1, 'Ave de trueno', 'Su sombra llega con estruendo.', 6, [5, 6, 3, 1], on('on_play', damage(1), ENEMIES)),
    spell(3, 'Relámpago', 'Sí cae dos veces en el mismo sitio.', 2, on('on_play', damage(3), PICKED_ENEMY)),
    spell(2, 'Granizo', 'Solo el ojo de la tormenta se libra.', 3, on('on_play', damage(2), NEAR_ENEMIES)),
    spell(
      1,
      'Viento a favor',
      'Las flechas también saben navegar.',
      2,
      on('on_play', change('range', 1), PICKED_ALLY, 2),
      on('on_play', draw(1), NOBODY),
    ),
    spell(2, 'Temporal', 'Va para largo.', 3, on('turn_end', damage(1), ENEMIES, 2)),
  ]),
};
