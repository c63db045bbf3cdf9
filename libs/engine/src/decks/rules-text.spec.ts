import { effect, spell, unit } from '../duel/scene.fixture';
import { rulesText } from './rules-text';

const change = (duration) => ({ attribute: 'speed', value: -1, duration });

it.each([
  [
    unit(
      {},
      effect('on_play', 'attribute_modifier', 'adjacent', {
        ...change(-1),
        filter: 'enemies_only',
        directions: ['up'],
      }),
    ),
    'Al jugarse: da −1 de velocidad a los enemigos adyacentes (delante) mientras esta carta siga en el tablero.',
    'When played: gives −1 speed to adjacent enemies (ahead) while this card is on the board.',
  ],
  [
    spell(effect('on_play', 'attribute_modifier', 'self', change(-1))),
    'Da −1 de velocidad a tu líder para siempre.',
    'Gives −1 speed to your leader for good.',
  ],
  [
    unit({}, effect('on_attack', 'direct_damage', 'attack_target', { duration: 3 })),
    'Al atacar: hace 1 de daño al objetivo del ataque, y otra vez al inicio de tus próximos 2 turnos.',
    "When it attacks: deals 1 damage to the attack's target, and again at the start of your next 2 turns.",
  ],
  [
    unit({}, effect('turn_start', 'heal', 'all_allies', { duration: 2 })),
    'Al inicio de tu turno, las 2 primeras veces: cura 1 de vida a todos los aliados.',
    'At the start of your turn, the first 2 times: restores 1 health to all allies.',
  ],
  [
    spell(effect('on_defend', 'reflect_damage', 'attacker', { duration: 1 })),
    'Durante 1 ronda, cuando atacan a tu líder: devuelve 1 de daño al atacante.',
    'For 1 round, when your leader is attacked: reflects 1 damage to the attacker.',
  ],
  [
    spell(effect('on_play', 'destroy', 'specific_position', { cell: 'C4' })),
    'Destruye a la unidad de C4 (nunca a un líder).',
    'Destroys the unit on C4 (never a leader).',
  ],
  [
    unit({}, effect('on_death', 'draw_cards', 'game_state', { value: 2 })),
    'Al morir: robas 2 cartas.',
    'When it dies: you draw 2 cards.',
  ],
])('words card %#', (card, spanish, english) => {
  expect([rulesText(card, 'es'), rulesText(card, 'en')]).toEqual([[spanish], [english]]);
});
