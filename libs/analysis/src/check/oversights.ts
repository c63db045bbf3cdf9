import { windowOf } from '@fragua/contracts';
import { fault, quoted } from '@fragua/content';
import { spelling } from '@fragua/kernel';
import type { Survey } from './survey';
import type { Warning } from './warning';

// Content that works, and that its author most likely left so by mistake.

/** Each item whose name an earlier one has. */
export function namesakes({ world }: Survey): Warning[] {
  const keysByName = new Map<string, string>();
  return world.items.flatMap(({ key, name }): Warning[] => {
    const written = spelling(name);
    const first = keysByName.get(written) ?? key;
    keysByName.set(written, first);
    if (first === key) return [];
    const same = fault(
      'same_name',
      `it is called ${quoted(name)}, as ${quoted(first)} is, so players must tell them apart by key`,
      `se llama ${quoted(name)}, igual que ${quoted(first)}, así que los jugadores tendrán que distinguirlos por su clave`,
    );
    return [{ spot: { kind: 'item', key, path: ['name'] }, about: [first, key].sort().join(' '), fault: same }];
  });
}

/** An offer that is switched off is meant to be closed. */
export function endedOffers({ world, settings, now }: Survey): Warning[] {
  if (now === undefined) return [];
  return world.offers
    .filter((offer) => offer.enabled && offer.endAt !== null && now > (windowOf(offer, settings.timeZone).end ?? now))
    .map((offer) => ({
      spot: { kind: 'offer', key: offer.id, path: ['endAt'] },
      // Every save of it is told again, as its author expects to see it in the shop.
      about: JSON.stringify(offer),
      fault: fault(
        'offer_ended',
        `it ended on ${offer.endAt}, so it is not in the shop`,
        `terminó el ${offer.endAt}, así que no sale en la tienda`,
      ),
    }));
}
