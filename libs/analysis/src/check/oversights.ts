import { goalKind, windowOf } from '@fragua/contracts';
import { fault, quoted } from '@fragua/content';
import { spelling } from '@fragua/kernel';
import { isOffered } from './pursuits';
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

/** A level or a cleared area stays attained, so a quest that asks for nothing else is finished as soon as it is dealt. */
export function effortlessQuests({ pursuits, settings, now }: Survey): Warning[] {
  return pursuits.flatMap((quest): Warning[] => {
    const { key, period, goals } = quest;
    if (period === null || !isOffered(quest, settings, now) || !goals.every((goal) => goalKind(goal.do).present))
      return [];
    const [en, es] = period === 'daily' ? ['day', 'día'] : ['week', 'semana'];
    const effortless = fault(
      'effortless_quest',
      `level and clear goals stay met, so whoever has met these is paid for nothing each ${en} that it is dealt; add another goal, or make it a story quest`,
      `los objetivos level y clear no se pierden, así que quien ya cumple estos cobra sin hacer nada cada ${es} en que toque; añade otro objetivo, o hazla de historia`,
    );
    return [{ spot: { kind: 'quest', key, path: ['goals'] }, about: key, fault: effortless }];
  });
}
