import { fold } from '../chat/suggestions';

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

/** The name under which a definition would be stored; empty while it lacks one. */
export function identityOf(section: Section, definition: Definition): string {
  const text = (field: string): string => String(definition[field] ?? '').trim();
  if (section === 'offers') return text('id') || text('itemKey');
  if (section === 'mutations') return `${text('from_item')}>${text('to_item')}`;
  return text(section === 'decks' ? 'name' : 'key');
}

/** Looking an entry up also finds it by its shown name, and that one would not be written over. */
export function isStoredAs(section: Section, { key, name }: Entry, identity: string): boolean {
  const loose = (text: string): string => fold(text).replace(/[\s_]+/g, ' ');
  return section === 'decks' ? loose(name) === loose(identity) : key === identity;
}
