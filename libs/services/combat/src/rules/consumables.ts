import { type combat, type Item, type ItemEffect, type RefusalDetails, refuse } from '@fragua/contracts';
import type { Modifier } from '@fragua/engine';
import { type Answer, done, type Instant, itemAsset, type Refusal, SECOND } from '@fragua/kernel';
import { slotOf } from './gear';
import { type Boon, delivered, type Hero, restore, vitalsOf } from './hero';

/** What using an item does, as frozen when it is asked for. */
export interface Consumable {
  readonly item: string;
  readonly effect: ItemEffect;
  readonly amount: number;
  readonly duration: number;
  readonly cooldown: number;
  readonly role: string | null;
}

export interface Consumed {
  readonly hero: Hero;
  readonly outcome: combat.ItemOutcome;
}

const BOON_STATS = {
  heal: 'hp',
  heal_hp: 'hp',
  heal_mana: 'mana',
  buff_attack: 'attack',
  buff_defense: 'defense',
  buff_speed: 'speed',
} as const;

export function consumableOf(item: Item): Answer<Consumable> {
  const { effect, amount, duration, cooldown, role_id: role, loot } = item.metadata;
  if (item.type === 'consumable' && effect) return done({ item: item.key, effect, amount, duration, cooldown, role });
  return refuse('not_usable', { item: itemAsset(item.key), instead: slotOf(item) ? 'equip' : loot ? 'open' : null });
}

/**
 * Applies a consumable to the hero, or refuses one that would do nothing.
 * @param marks the modifiers that the current fight has left on the hero; null outside a fight
 */
export function consume(
  hero: Hero,
  { item, effect, amount: size, duration, role }: Consumable,
  now: Instant,
  marks: readonly Modifier[] | null,
): Answer<Consumed> {
  const useless = (reason: RefusalDetails<'no_effect'>['reason']): Refusal =>
    refuse('no_effect', { item: itemAsset(item), reason });
  if (effect === 'teleport') return marks ? done({ hero, outcome: { type: 'teleport' } }) : useless('not_in_fight');
  if (effect === 'role') {
    if (role === null) return useless('incomplete');
    return done({ hero, outcome: { type: 'role', role, ...(duration > 0 && { seconds: Math.ceil(duration) }) } });
  }

  const stat = BOON_STATS[effect];
  const restores = stat === 'hp' || stat === 'mana';
  const amount = restores ? Math.round(size) : size;
  const until = now + Math.round(duration * SECOND);
  if (amount === 0 || (!restores && until === now)) return useless('incomplete');

  if (restores) {
    const restored = restore(hero, stat, amount, marks ?? []);
    const gain = vitalsOf(restored)[stat] - vitalsOf(hero)[stat];
    // In a fight, healing over time is worth taking ahead of the blows.
    if (gain === 0 && (until === now || !marks)) return useless(stat === 'hp' ? 'full_hp' : 'full_mana');
    if (until === now) return done({ hero: restored, outcome: { type: 'restored', stat, amount: gain } });
  }

  // A second dose renews a buff and does not add to it, and takes over what healing has yet to give. Different items add up.
  const running = hero.boons.find((boon) => boon.item === item);
  const renewed = running?.stat === stat ? running : undefined;
  if (!restores && renewed && renewed.until >= until) return useless('already_active');
  const carried = restores && renewed ? renewed.amount - delivered(renewed, now) : 0;
  const boon: Boon = { item, stat, amount: amount + carried, from: now, until };
  return done({
    hero: { ...hero, boons: [...hero.boons.filter((other) => other !== running), boon] },
    outcome: { type: 'boon', stat, amount: boon.amount, seconds: Math.ceil(duration) },
  });
}
