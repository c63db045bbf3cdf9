export type Definition = Readonly<Record<string, unknown>>;

export interface Entry {
  readonly key: string;
  readonly name: string;
  readonly revision: number;
  readonly retired: boolean;
  readonly definition: Definition;
}

/** The sections of a world file, with the service that keeps each. */
const KEEPERS = {
  items: 'inventory',
  offers: 'economy',
  mobs: 'combat',
  areas: 'combat',
  mutations: 'crafting',
  decks: 'match',
} as const;

export type Section = keyof typeof KEEPERS;
export const SECTIONS = Object.keys(KEEPERS) as Section[];

export function routeOf(section: Section, verb: 'list' | 'get' | 'retire'): string {
  return `${KEEPERS[section]}/${verb}-${verb === 'list' ? section : section.slice(0, -1)}`;
}

/** What a new entry starts from. */
export const BLANKS: Readonly<Record<Section, Definition>> = {
  items: { type: 'material' },
  offers: { price: { coins: 100 } },
  mobs: { tier: 1, base: { hp: 30, attack: 5 } },
  areas: { levels: [{ level: 1, mobs: [] }] },
  mutations: {},
  decks: {
    cards: [
      {
        id: 1,
        name: '',
        description: '',
        type: 'unit',
        cost: 1,
        attack: 2,
        health: 2,
        speed: 1,
        range: 1,
        effects: [],
      },
    ],
  },
};
