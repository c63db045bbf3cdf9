import { storedValue } from '../choices';
import { failure, type FieldError, type InputName, type Notation } from '../description';
import type { Chat, Texts } from '../texts';
import { type Tree, treeOf, without } from '../tree';

const PART = /^([x×]?)([-+]?\d[\d.,]*)([%x×]?)$/i;

const labels = (texts: Texts): Readonly<Record<string, string>> => texts.editors.skillEffects;

/** One menu for an effect's type, in which each attribute that a modifier may change is an option. */
export const effectKind: Notation = {
  fields: ['type', 'attribute'],
  options: ({ t }) => Object.values(labels(t)),
  write(value, { t }) {
    const { type, attribute = type } = treeOf(value);
    return labels(t)[String(attribute)] ?? String(attribute);
  },
  read(text, { t, say }) {
    const chosen = String(storedValue(labels, text));
    if (!Object.hasOwn(labels(t), chosen))
      return failure('invalid_value', t.editors.notAmong(text, say.list(Object.values(labels(t)), 'disjunction')));
    const isType = ['strike', 'direct_damage', 'heal'].includes(chosen);
    return { value: isType ? { type: chosen } : { type: 'attribute_modifier', attribute: chosen } };
  },
};

/** `x2`, `10`, `25%` or `10 + 5%`. The numbers go to the content reader as typed. */
export const strength: Notation = {
  fields: ['multiplier', 'value', 'percent'],
  write(effect) {
    const { multiplier, value, percent } = treeOf(effect);
    const part = (before: string, number: unknown, after: string): string[] =>
      number === undefined ? [] : [`${before}${String(number)}${after}`];
    return [...part('x', multiplier, ''), ...part('', value, ''), ...part('', percent, '%')].join(' + ');
  },
  read(text, { t }) {
    const parts = text
      .replace(/\s+%/g, '%')
      .split(/(?<=[\d%])\s*\+\s*/)
      .map((part) => PART.exec(part));
    const value = Object.fromEntries(
      parts.flatMap((part) => {
        const [, before, number, after] = part ?? [];
        return part ? [[after === '%' ? 'percent' : before || after ? 'multiplier' : 'value', number]] : [];
      }),
    );
    return Object.keys(value).length === parts.length
      ? { value }
      : failure('invalid_value', t.editors.badStrength(text));
  },
};

/** An effect is a strike unless it says otherwise, and a strike's bare number is its multiplier. */
export function settledEffect(effect: Tree): Tree {
  const { type = 'strike', multiplier, value } = effect;
  const isBare = type === 'strike' && multiplier === undefined && value !== undefined;
  return isBare ? { type, ...without(effect, ['value']), multiplier: value } : { type, ...effect };
}

/** The reader would refuse these too, but in the words of a file. */
export function effectFaults({ t }: Chat, { type, multiplier, value, percent, duration }: Tree): FieldError[] {
  const { effectFaults: texts } = t.editors;
  const fault = (isSo: boolean, input: InputName, message: string): FieldError[] =>
    isSo ? [{ code: 'invalid_value', path: 'effects', message, input }] : [];
  const hasAmount = value !== undefined || percent !== undefined;
  return type === 'strike'
    ? [...fault(hasAmount, 'strength', texts.multiplier), ...fault(duration !== undefined, 'effectRounds', texts.once)]
    : fault(!hasAmount || multiplier !== undefined, 'strength', texts.amount);
}
