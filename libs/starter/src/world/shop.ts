import type { OfferInput } from '@fragua/contracts';
import type { Texts } from '../texts';

const FOR_COINS = {
  daga: 50,
  jubon: 40,
  pan: 10,
  pocion_vida: 30,
  pocion_mana: 40,
  pocion_vida_grande: 120,
  fabada: 70,
  tonico_viento: 60,
  pergamino_regreso: 50,
  carbon: 10,
  madera: 12,
  cuero: 50,
  cobre_crudo: 16,
  hierro_crudo: 45,
  seda_arana: 160,
  polvo_magico: 500,
  elixir_anjana: 500,
  queimada: 700,
  pico_viejo: 40,
  hacha_mellada: 40,
  cana_avellano: 40,
};

export const offers = (t: Texts): OfferInput[] => [
  {
    id: 'lote_aprendiz',
    itemKey: 'zurron_trasgo',
    price: { coins: 125 },
    perUserLimit: 1,
    metadata: { featured: true, discount: 20, bundle: ['daga', 'jubon', 'pocion_vida'] },
  },
  ...Object.entries(FOR_COINS).map(([itemKey, coins]) => ({ itemKey, price: { coins } })),
  { itemKey: 'pata_gamusino', price: { items: { bellota_dorada: 25 } } },
  { itemKey: 'anillo_capataz', price: { coins: 300, items: { sello_gremio: 15 } } },
  { itemKey: 'cofre_minero', price: { items: { sello_gremio: 10 } } },
  { itemKey: 'arcon_helado', price: { items: { sello_gremio: 30 } } },
  { itemKey: 'ascua_eterna', price: { coins: 15_000, items: { sello_gremio: 120 } }, perUserLimit: 1 },
  { itemKey: 'tesoro_cuelebre', price: { gems: 12 }, metadata: { featured: true } },
  {
    itemKey: 'espada_hierro',
    price: { coins: 600 },
    stock: 25,
    perUserLimit: 1,
    metadata: { discount: 15, event: t.events.inauguracion },
  },
];
