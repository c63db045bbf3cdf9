import type { WorldInput } from '@fragua/contracts';

/** The least that a shop needs. */
export const MARKET = {
  items: [
    { key: 'tonico', name: 'Tónico Verde', type: 'consumable', icon: '🧪', value: { coins: 25 } },
    { key: 'cobre', name: 'Cobre', type: 'material', value: { coins: 10 } },
  ],
  offers: [
    { itemKey: 'tonico', price: { coins: 30 } },
    { itemKey: 'cobre', price: { coins: 20 }, enabled: false },
  ],
} satisfies WorldInput;
