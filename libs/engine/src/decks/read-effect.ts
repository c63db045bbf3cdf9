import { cellAt, type Direction, DIRECTIONS } from '../board/hex';
import type { Effect } from './deck';
import { type EffectFile, effectFileSchema } from './deck-file';
import { EFFECT_KINDS } from './effect-types';
import { error, type Fault, warning } from './faults';
import { fieldReader, type Fields } from './fields';
import { DIRECTION_ALIASES, type Filter, type Target, type Trigger, TRIGGER_ALIASES, TRIGGERS } from './vocabulary';

const readFields = fieldReader(effectFileSchema, effectFileSchema.partial());

const TRIGGER_SPELLINGS = spellings<Trigger>(TRIGGERS, TRIGGER_ALIASES);
const DIRECTION_SPELLINGS = spellings<Direction>(DIRECTIONS, DIRECTION_ALIASES);

/** The normalised effect, unless it has an error. */
export function readEffect(value: unknown): { effect?: Effect; faults: Fault[] } {
  const fields = readFields(value);
  const faults = [...fields.faults, ...termFaults(fields), ...targetFaults(fields), ...cellFaults(fields)];
  const { type, target_type, filter, duration, value: amount, attribute, x, y } = fields.valid;
  const trigger = TRIGGER_SPELLINGS.get(fields.valid.trigger);
  if (faults.some(({ severity }) => severity === 'error')) return { faults };
  if (!type || !target_type || !filter || !trigger || duration === undefined) return { faults };

  const listed = fields.valid.directions?.map((direction) => DIRECTION_SPELLINGS.get(direction));
  const directions = DIRECTIONS.filter((direction) => listed?.includes(direction));
  const cell = x !== undefined && y !== undefined ? cellAt(x, y) : fields.valid.cell;
  const effect: Effect = {
    type,
    target_type,
    filter,
    trigger,
    duration,
    ...(EFFECT_KINDS[type].value !== 'none' && { value: amount }),
    ...(attribute && { attribute }),
    ...(directions.length > 0 && { directions }),
    ...(cell && { cell }),
  };
  return { effect, faults };
}

function* termFaults({ valid: { type, value }, given }: Fields<EffectFile>): Generator<Fault> {
  if (!type) return;
  const kind = EFFECT_KINDS[type];
  if (kind.needsAttribute && !given.has('attribute'))
    yield error('missing_field', 'attribute', `${type} needs an attribute`, `${type} necesita attribute`);
  if (!kind.needsAttribute && given.has('attribute'))
    yield error('misplaced_field', 'attribute', `${type} takes no attribute`, `${type} no lleva attribute`);

  if (kind.value !== 'none' && !given.has('value'))
    yield error('missing_field', 'value', `${type} needs a value`, `${type} necesita value`);
  if (kind.value === 'none' && given.has('value'))
    yield warning(
      'ignored_field',
      'value',
      `${type} takes no value; it is ignored`,
      `${type} no lleva value; se ignora`,
    );
  if (kind.value === 'amount' && value !== undefined && value < 1)
    yield error(
      'out_of_range',
      'value',
      `the value of ${type} must be 1 or more, not ${value}`,
      `el value de ${type} debe ser 1 o más, no ${value}`,
    );
}

function* targetFaults({ valid, given }: Fields<EffectFile>): Generator<Fault> {
  const { target_type: target, filter, directions } = valid;
  if (!target) return;
  if (filter && filter === impossibleFilter(target, TRIGGER_SPELLINGS.get(valid.trigger)))
    yield error(
      'contradictory_filter',
      'filter',
      `the filter ${filter} contradicts the target ${target}`,
      `el filtro ${filter} contradice el objetivo ${target}`,
    );
  if (given.has('directions') && target !== 'adjacent')
    yield error(
      'misplaced_field',
      'directions',
      `directions is only for the target adjacent, not ${target}`,
      `directions solo vale con el objetivo adjacent, no con ${target}`,
    );
  else if (directions?.length === 0)
    yield warning(
      'ignored_field',
      'directions',
      'directions is empty, so all six count',
      'directions está vacío, así que cuentan las seis',
    );
}

function impossibleFilter(target: Target, trigger: Trigger | undefined): Filter | undefined {
  if (target === 'all_allies' || target === 'self') return 'enemies_only';
  const isRival =
    (target === 'attack_target' && trigger === 'on_attack') || (target === 'attacker' && trigger === 'on_defend');
  return target === 'all_enemies' || isRival ? 'allies_only' : undefined;
}

function* cellFaults({ valid: { target_type: target, cell, x, y }, given }: Fields<EffectFile>): Generator<Fault> {
  if (!target) return;
  if (target !== 'specific_position') {
    for (const field of ['cell', 'x', 'y'].filter((name) => given.has(name)))
      yield error(
        'misplaced_field',
        field,
        `${field} is only for the target specific_position, not ${target}`,
        `${field} solo vale con el objetivo specific_position, no con ${target}`,
      );
    return;
  }
  if (given.has('x') !== given.has('y'))
    yield error('missing_field', given.has('x') ? 'y' : 'x', 'x and y go together', 'x e y van juntos');
  if (x === undefined || y === undefined) return;
  const named = cellAt(x, y);
  if (!named)
    yield error('out_of_range', 'y', `x ${x}, y ${y} is off the board`, `x ${x}, y ${y} queda fuera del tablero`);
  else if (cell && cell !== named)
    yield error(
      'contradictory_cell',
      'cell',
      `cell is ${cell}, but x and y name ${named}`,
      `cell es ${cell}, pero x e y señalan ${named}`,
    );
}

function spellings<T extends string>(names: readonly T[], aliases: Record<string, T>): Map<string | undefined, T> {
  return new Map([...names.map((name): [string, T] => [name, name]), ...Object.entries(aliases)]);
}
