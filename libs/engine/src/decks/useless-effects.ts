import { type Effect, usesPickedCell } from './deck';
import { EFFECT_KINDS } from './effect-types';
import { type Fault, warning } from './faults';

/** `leader` is a legend that is never played from the hand. */
export type Role = 'leader' | 'unit' | 'spell';

/** A warning for an effect that is valid and can never do what it says. */
export function uselessness(effect: Effect, role: Role): Fault | undefined {
  const { type, target_type: target, trigger, duration } = effect;
  const kind = EFFECT_KINDS[type];
  const useless = (field: string, en: string, es: string): Fault =>
    warning('useless_effect', field, `this effect does nothing: ${en}`, `este efecto no hace nada: ${es}`);

  if (kind.value === 'change' && effect.value === 0) return useless('value', 'its value is 0', 'su value es 0');
  if (trigger === 'on_death' && role !== 'unit')
    return useless('trigger', 'the duel ends when a leader dies', 'el duelo termina cuando muere un líder');
  if (role === 'spell' && duration === 0 && (trigger === 'turn_start' || trigger === 'on_defend'))
    return useless(
      'duration',
      `with duration 0 the spell is over before ${trigger} can fire`,
      `con duration 0 el hechizo acaba antes de que ocurra ${trigger}`,
    );
  if (kind.untargeted) {
    if (target === 'game_state' || target === 'self') return undefined;
    const [en, es] = [`${type} always acts on the card's owner`, `${type} siempre actúa sobre el dueño de la carta`];
    return warning('ignored_field', 'target_type', `${en}, whatever the target`, `${es}, sea cual sea el objetivo`);
  }

  if (target === 'game_state')
    return useless(
      'target_type',
      `${type} needs units, and game_state is none`,
      `${type} necesita unidades, y game_state no da ninguna`,
    );
  if (target === 'attack_target' && trigger !== 'on_attack' && trigger !== 'on_defend')
    return useless('target_type', `there is no attack_target at ${trigger}`, `no hay attack_target en ${trigger}`);
  if (target === 'attacker' && trigger !== 'on_attack' && trigger !== 'on_defend' && trigger !== 'on_death')
    return useless('target_type', `there is no attacker at ${trigger}`, `no hay attacker en ${trigger}`);
  if (target === 'self' && trigger === 'on_death')
    return useless('target_type', 'the unit is already dead', 'la unidad ya ha muerto');
  if (target === 'self' && kind.sparesLeaders && role !== 'unit')
    return useless('target_type', `${type} never affects a leader`, `${type} nunca afecta a un líder`);
  if (role === 'leader' && target === 'adjacent' && trigger === 'on_play')
    return useless(
      'trigger',
      'a leader has no neighbours yet when it is placed',
      'un líder aún no tiene vecinos cuando se coloca',
    );
  if (role === 'leader' && usesPickedCell(effect, 'legend'))
    return useless(
      'target_type',
      'a leader is not played, so nobody picks its cell; give it a cell',
      'un líder no se juega, así que nadie elige su casilla; indica cell',
    );
  return undefined;
}
