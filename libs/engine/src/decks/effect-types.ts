import type { Language } from '@fragua/kernel';
import { type Attribute, keysOf } from './vocabulary';

/** What an effect can do to a duel, on behalf of its card and for its duration. Units are named by id. */
export interface Stage {
  damage(unit: number, amount: number): void;
  heal(unit: number, amount: number): void;
  modify(unit: number, attribute: Attribute, amount: number): void;
  destroy(unit: number): void;
  draw(count: number): void;
}

export interface EffectTerms {
  readonly value: number;
  readonly attribute: Attribute;
}

export interface EffectKind {
  /** `amount` is 1 or more, `change` has a sign. */
  readonly value: 'amount' | 'change' | 'none';
  readonly needsAttribute?: true;
  /** It acts on its owner, so it needs no target. */
  readonly untargeted?: true;
  readonly sparesLeaders?: true;
  /** What a duration of N rounds means: the change `lasts` that long, or the effect `repeats` on N turns. */
  readonly duration: 'lasts' | 'repeats';
  apply(stage: Stage, units: readonly number[], terms: EffectTerms): void;
  /** A clause in lower case. In Spanish, `whom` comes with its preposition: "a tu líder", "al atacante". */
  readonly text: Readonly<Record<Language, (terms: EffectTerms, whom: string) => string>>;
}

const SPANISH: Readonly<Record<Attribute, string>> = {
  attack: 'ataque',
  health: 'vida',
  speed: 'velocidad',
  range: 'alcance',
};

const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

const dealDamage: EffectKind['apply'] = (stage, units, { value }) => units.forEach((unit) => stage.damage(unit, value));

/** A new effect type is one entry here: the schemas, the checks, the duel, the rules text and the bot all read it. */
const KINDS = {
  attribute_modifier: {
    value: 'change',
    needsAttribute: true,
    duration: 'lasts',
    apply: (stage, units, { attribute, value }) => units.forEach((unit) => stage.modify(unit, attribute, value)),
    text: {
      es: ({ value, attribute }, whom) => `da ${signed(value)} de ${SPANISH[attribute]} ${whom}`,
      en: ({ value, attribute }, whom) => `gives ${signed(value)} ${attribute} to ${whom}`,
    },
  },
  direct_damage: {
    value: 'amount',
    duration: 'repeats',
    apply: dealDamage,
    text: {
      es: ({ value }, whom) => `hace ${value} de daño ${whom}`,
      en: ({ value }, whom) => `deals ${value} damage to ${whom}`,
    },
  },
  heal: {
    value: 'amount',
    duration: 'repeats',
    apply: (stage, units, { value }) => units.forEach((unit) => stage.heal(unit, value)),
    text: {
      es: ({ value }, whom) => `cura ${value} de vida ${whom}`,
      en: ({ value }, whom) => `restores ${value} health to ${whom}`,
    },
  },
  reflect_damage: {
    value: 'amount',
    duration: 'repeats',
    apply: dealDamage,
    text: {
      es: ({ value }, whom) => `devuelve ${value} de daño ${whom}`,
      en: ({ value }, whom) => `reflects ${value} damage to ${whom}`,
    },
  },
  draw_cards: {
    value: 'amount',
    untargeted: true,
    duration: 'repeats',
    apply: (stage, _units, { value }) => stage.draw(value),
    text: {
      es: ({ value }) => `robas ${value} ${value === 1 ? 'carta' : 'cartas'}`,
      en: ({ value }) => `you draw ${value} ${value === 1 ? 'card' : 'cards'}`,
    },
  },
  destroy: {
    value: 'none',
    sparesLeaders: true,
    duration: 'repeats',
    apply: (stage, units) => units.forEach((unit) => stage.destroy(unit)),
    text: {
      es: (_terms, whom) => `destruye ${whom} (nunca a un líder)`,
      en: (_terms, whom) => `destroys ${whom} (never a leader)`,
    },
  },
} satisfies Record<string, EffectKind>;

export type EffectType = keyof typeof KINDS;
export const EFFECT_KINDS: Readonly<Record<EffectType, EffectKind>> = KINDS;
export const EFFECT_TYPES = keysOf(KINDS);

/** A kind reads only the terms that it requires of a file, so the defaults never show. */
export function termsOf({ value = 0, attribute = 'attack' }: Partial<EffectTerms>): EffectTerms {
  return { value, attribute };
}
