import type { WorldInput } from '@fragua/contracts';
import type { ArgKind } from '@fragua/gateway/chat';
import { embers } from '@fragua/testing/game';

/** A little of everything, with no luck in it that a test would have to allow for. */
export const REALM = {
  settings: { exploreCooldown: 0 },
  items: [
    {
      key: 'tonico',
      name: 'Tónico',
      type: 'consumable',
      metadata: { effect: 'buff_attack', amount: 5, duration: 600 },
    },
    { key: 'cobre', name: 'Cobre', type: 'material', value: { coins: 10 } },
    { key: 'mena', name: 'Mena', type: 'material', metadata: { smelts_into: 'cobre', smelting_time: 20 } },
    { key: 'olla', name: 'Olla', type: 'material', metadata: { recipe: { cobre: 1 } } },
  ],
  offers: [{ itemKey: 'tonico', price: { coins: 30 } }],
  mobs: [{ key: 'topo', name: 'Topo', image: '🐹', tier: 1, base: { hp: 40, attack: 1 }, drops: { cobre: 1 } }],
  areas: [{ key: 'huerto', name: 'Huerto', levels: [{ mobs: ['topo'] }] }],
  mutations: [{ from_item: 'cobre', to_item: 'olla', requirements: { coins: 5 } }],
  decks: [embers],
  quests: [{ key: 'primera', name: 'La primera', goals: [{ do: 'daily', count: 90 }], rewards: { coins: 5 } }],
  achievements: [{ key: 'veterana', name: 'Veterana', goals: [{ do: 'daily', count: 99 }] }],
  raids: [{ key: 'plaga', name: 'Plaga', mob: 'topo', hp: 1000 }],
  boosts: [{ key: 'feria', name: 'Feria', xp: 2, startAt: '2999-01-01' }],
  incomes: [{ key: 'paga', name: 'Paga', role_id: '1', coins: 5 }],
  ranks: [{ key: 'leyenda', name: 'Leyenda', role_id: '2', level: 1000 }],
} satisfies WorldInput;

/** Something of the realm for each kind of argument that is typed. */
export const SAMPLES: Record<Exclude<ArgKind, 'player' | 'choice' | 'file'>, string> = {
  item: 'cobre',
  offer: 'tonico',
  area: 'huerto',
  mob: 'topo',
  deck: 'Brasas',
  card: 'Lobo',
  skill: 'tajo',
  mutation: 'cobre>olla',
  quest: 'primera',
  achievement: 'veterana',
  raid: 'plaga',
  boost: 'feria',
  income: 'paga',
  rank: 'leyenda',
  name: 'cobre',
  amount: '2',
  number: '1',
  opponent: 'bot',
  cell: 'C4',
  word: 'nuevo',
  text: '5 monedas',
};
