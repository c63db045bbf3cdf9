import { killOdds } from '@fragua/combat';
import { fault, quoted } from '@fragua/content';
import { type Item, type Mob, type Rarity, referencesOf } from '@fragua/contracts';
import { isItem, itemKeyOf, type Language, quantityOf } from '@fragua/kernel';
import type { Survey } from './survey';
import { figure, percent, type Spot, type Warning } from './warning';

type Range = readonly [least: number, most: number];

const ADVICE: Readonly<Record<Rarity, { readonly price: Range; readonly drop: Range; readonly es: string }>> = {
  common: { price: [10, 100], drop: [0.5, 0.8], es: 'común' },
  uncommon: { price: [50, 300], drop: [0.3, 0.5], es: 'poco común' },
  rare: { price: [100, 1000], drop: [0.2, 0.3], es: 'raro' },
  epic: { price: [1000, 10_000], drop: [0.05, 0.1], es: 'épico' },
  legendary: { price: [10_000, Infinity], drop: [0.01, 0.03], es: 'legendario' },
  mythic: { price: [10_000, Infinity], drop: [0, 0.01], es: 'mítico' },
};

/** How many times under or over the advice is far outside it. A chance has little room above. */
const FAR = { under: 5, priceOver: 5, dropOver: 3 };
const ROUNDING = 1e-9;

function isFar(value: number, [least, most]: Range, over: number): boolean {
  return value < (least / FAR.under) * (1 - ROUNDING) || value > most * over * (1 + ROUNDING);
}

function rangeText([least, most]: Range, language: Language, say: typeof figure): string {
  const [from, to] = [say(least, language), say(most, language)];
  if (most === Infinity) return language === 'es' ? `${from} o más` : `${from} or more`;
  return language === 'es' ? `de ${from} a ${to}` : `${from} to ${to}`;
}

/** A key opens a door and a currency is counted in heaps, whatever their rarity. A card's tells only its odds in a pack. */
function isAdvised({ type }: Item): boolean {
  return type !== 'key_item' && type !== 'currency' && type !== 'card';
}

function oddPrice(item: Item, coins: number, spot: Spot): Warning[] {
  const { price, es } = ADVICE[item.rarity];
  const isJunk = item.rarity === 'common' && coins < price[0];
  if (coins === 0 || isJunk || !isAdvised(item) || !isFar(coins, price, FAR.priceOver)) return [];
  const odd = fault(
    'unusual_price',
    `a price of ${figure(coins, 'en')} in coins is far from the ${rangeText(price, 'en', figure)} advised for ${item.rarity} items`,
    `un precio de ${figure(coins, 'es')} en monedas queda lejos de lo aconsejado para un objeto ${es}: ${rangeText(price, 'es', figure)}`,
  );
  return [{ spot, about: `${spot.kind} ${spot.key}`, fault: odd }];
}

function oddDrops(mob: Mob, { items }: Survey): Warning[] {
  return killOdds(mob, (key) => items.has(key)).flatMap(({ asset, chance }) => {
    const item = isItem(asset) ? items.get(itemKeyOf(asset)) : undefined;
    if (!item || !isAdvised(item)) return [];
    const { drop, es } = ADVICE[item.rarity];
    if (!isFar(chance, drop, FAR.dropOver)) return [];
    const path = referencesOf('mob', mob).find(({ key }) => key === item.key)?.path ?? [];
    const odd = fault(
      'unusual_drop_rate',
      `it drops ${quoted(item.key)} in ${percent(chance, 'en')} of kills, far from the ${rangeText(drop, 'en', percent)} advised for ${item.rarity} items`,
      `suelta ${quoted(item.key)} el ${percent(chance, 'es')} de las veces, lejos de lo aconsejado para un objeto ${es}: ${rangeText(drop, 'es', percent)}`,
    );
    return { spot: { kind: 'mob', key: mob.key, path }, about: `${mob.key} ${item.key}`, fault: odd };
  });
}

export function offRarity(survey: Survey): Warning[] {
  const { world, items, steps } = survey;
  const warnings: Warning[] = [];
  for (const item of world.items) {
    // Gems have no rate in coins, so a value or a price that is partly in something else cannot be judged.
    const coins = item.value.gems > 0 ? 0 : item.value.coins;
    warnings.push(...oddPrice(item, coins, { kind: 'item', key: item.key, path: ['value', 'coins'] }));
  }
  for (const { verb, spot, takes, gives } of steps) {
    const [lot, ...bundled] = gives;
    const item = verb === 'buy' && lot && isItem(lot.asset) ? items.get(itemKeyOf(lot.asset)) : undefined;
    if (item && bundled.length === 0 && takes.length === 1)
      warnings.push(...oddPrice(item, quantityOf(takes, 'coins'), spot));
  }
  for (const mob of world.mobs) warnings.push(...oddDrops(mob, survey));
  return warnings;
}
