import { z } from 'zod';

const abilityEffectFields = z.object({
  type: z
    .enum(['strike', 'direct_damage', 'heal', 'attribute_modifier'])
    .describe('strike is a blow against defence; direct_damage ignores defence.'),
  target: z
    .enum(['self', 'foe'])
    .optional()
    .describe('By default, what helps goes to self and what harms goes to the foe.'),
  multiplier: z.number().positive().max(100).optional().describe('For strike: times the attack. Default 1.'),
  attribute: z.enum(['attack', 'defense', 'health', 'speed']).optional().describe('For attribute_modifier.'),
  value: z.number().min(-1e9).max(1e9).optional().describe('A fixed amount.'),
  percent: z
    .number()
    .min(-100)
    .max(1000)
    .optional()
    .describe("An amount as a percentage of the target's full health, or of the attribute's base. Adds to value."),
  duration: z
    .int()
    .min(-1)
    .max(1000)
    .optional()
    .describe('Rounds. A modifier without one lasts the fight; damage and healing without one happen once.'),
});
export type AbilityEffect = z.infer<typeof abilityEffectFields>;

const FIELDS = ['multiplier', 'attribute', 'value', 'percent', 'duration'] as const;
/** The fields that each type of effect takes. */
export const ABILITY_EFFECT_FIELDS: Readonly<Record<AbilityEffect['type'], readonly (typeof FIELDS)[number][]>> = {
  strike: ['multiplier'],
  direct_damage: ['value', 'percent', 'duration'],
  heal: ['value', 'percent', 'duration'],
  attribute_modifier: ['attribute', 'value', 'percent', 'duration'],
};

export const abilityEffectSchema = abilityEffectFields.superRefine((effect, context) => {
  const fault = (field: string, message: string): void => context.addIssue({ code: 'custom', path: [field], message });
  for (const field of FIELDS) {
    if (effect[field] !== undefined && !ABILITY_EFFECT_FIELDS[effect.type].includes(field))
      fault(field, `${effect.type} takes no ${field}`);
  }
  if (effect.type === 'strike') return;
  if (!effect.value && !effect.percent) fault('value', `${effect.type} needs a value or a percent other than 0`);
  if (effect.type === 'attribute_modifier') {
    if (!effect.attribute) fault('attribute', 'attribute_modifier needs an attribute');
    return;
  }
  for (const field of ['value', 'percent'] as const) {
    if ((effect[field] ?? 0) < 0) fault(field, `the ${field} of ${effect.type} cannot be negative`);
  }
});

export const abilitySchema = z.object({
  name: z.string().trim().min(1).max(100).describe('Shown when the mob uses it.'),
  effects: z.array(abilityEffectSchema).min(1).max(10).describe('Applied in order.'),
  interruptible: z
    .boolean()
    .optional()
    .describe('It comes last in its round, and is lost if a skill hurts the mob in that round.'),
});
export type Ability = z.infer<typeof abilitySchema>;

/** An ability that gear lends to its wearer. */
export const skillSchema = z.object({
  name: abilitySchema.shape.name.describe('What players type to use it.'),
  mana: z.int().min(0).max(1e6).default(10).describe('What each use costs.'),
  cooldown: z.int().min(0).max(1000).default(0).describe('Rounds that must pass between two uses.'),
  effects: abilitySchema.shape.effects,
});
export type Skill = z.infer<typeof skillSchema>;

export const BUILT_IN_ABILITIES = {
  bite: { name: 'bite', effects: [{ type: 'strike', multiplier: 1.5 }] },
  howl: { name: 'howl', effects: [{ type: 'attribute_modifier', attribute: 'attack', percent: 25, duration: 3 }] },
  poison: { name: 'poison', effects: [{ type: 'direct_damage', percent: 3, duration: 3 }] },
  regenerate: { name: 'regenerate', effects: [{ type: 'heal', percent: 5, duration: 3 }] },
  crushing_blow: { name: 'crushing_blow', effects: [{ type: 'strike', multiplier: 3 }] },
  second_wind: { name: 'second_wind', effects: [{ type: 'heal', percent: 20 }], interruptible: true },
  rising_fury: {
    name: 'rising_fury',
    effects: [{ type: 'attribute_modifier', attribute: 'attack', percent: 50, duration: 4 }],
    interruptible: true,
  },
} satisfies Record<string, Ability>;

/** Safe for any text that an admin wrote, `constructor` included. */
export function builtInAbility(name: string): Ability | undefined {
  const wanted = name.trim().toLowerCase();
  return Object.values<Ability>(BUILT_IN_ABILITIES).find((ability) => ability.name === wanted);
}
