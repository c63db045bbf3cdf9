import { fault, type Path, quoted, type Words } from '@fragua/content';
import { toolOf, toolTypeOf } from '@fragua/contracts';
import { itemAsset, itemKeysIn } from '@fragua/kernel';
import type { Floor } from './places';
import type { Reach } from './reach';
import type { Step } from './steps';
import type { Survey } from './survey';
import type { Warning } from './warning';

// Content that no player will ever get to.

const NEEDED_TO: Partial<Readonly<Record<Step['verb'], Words>>> = {
  buy: { en: 'to buy', es: 'para comprar' },
  craft: { en: 'to craft', es: 'para craftear' },
  smelt: { en: 'to smelt', es: 'para fundir' },
  mutate: { en: 'for the mutation', es: 'para la mutación' },
};

export function unobtainableItems({ world, steps, items }: Survey, { assets }: Reach): Warning[] {
  const warnings = new Map<string, Warning>();
  const need = (key: string, purpose: Words): void => {
    if (!items.has(key) || assets.has(itemAsset(key)) || warnings.has(key)) return;
    const missing = fault(
      'unobtainable',
      `it is needed ${purpose.en}, but no drop, offer, chest, recipe, gathering or reward that a player can get to gives it`,
      `hace falta ${purpose.es}, pero no sale de ningún botín, oferta, cofre, receta, recolección ni recompensa al alcance de un jugador`,
    );
    warnings.set(key, { spot: { kind: 'item', key, path: [] }, about: key, fault: missing });
  };
  for (const { key, levels } of world.areas) {
    for (const { level, requirements } of levels)
      for (const item of Object.keys(requirements.items))
        need(item, {
          en: `to enter level ${level} of ${quoted(key)}`,
          es: `para entrar al nivel ${level} de ${quoted(key)}`,
        });
  }
  for (const { verb, spot, takes } of steps) {
    const purpose = NEEDED_TO[verb];
    // That an ore can be smelted does not mean that anyone needs it. Its fuel is another matter.
    for (const key of itemKeysIn(takes))
      if (purpose && !(verb === 'smelt' && key === spot.key))
        need(key, { en: `${purpose.en} ${quoted(spot.key)}`, es: `${purpose.es} ${quoted(spot.key)}` });
  }
  return [...warnings.values()];
}

export function unusedMobs({ world }: Survey): Warning[] {
  const placed = new Set<string | null>(world.raids.map(({ mob }) => mob));
  for (const { mobs, weights, bossKey } of world.areas.flatMap(({ levels }) => levels)) {
    placed.add(bossKey);
    mobs.forEach((key, place) => weights[place] !== 0 && placed.add(key));
  }
  const unused = fault(
    'unused_mob',
    'it appears in no area, so nobody will meet it',
    'no aparece en ninguna área, así que nadie se lo encontrará',
  );
  return world.mobs
    .filter(({ key }) => !placed.has(key))
    .map(({ key }) => ({ spot: { kind: 'mob', key, path: [] }, about: key, fault: unused }));
}

export function unreachable({ area, stage, place }: Floor, path: Path, en: string, es: string): Warning {
  const { level } = stage.definition;
  return {
    spot: { kind: 'area', key: area.key, path: ['levels', place, ...path] },
    about: `${area.key} ${level}`,
    fault: fault(
      'unreachable_level',
      `nobody can reach level ${level}: ${en}`,
      `nadie puede llegar al nivel ${level}: ${es}`,
    ),
  };
}

export function unreachableLevels({ assets, barred }: Reach): Warning[] {
  return barred.map((ground) => {
    const { definition, minLevel } = ground.stage;
    const key = Object.keys(definition.requirements.items).find((item) => !assets.has(itemAsset(item)));
    return key === undefined
      ? unreachable(
          ground,
          [],
          `it takes a player of level ${minLevel}, and no fight open to a new player gives XP, nor do rewards give enough`,
          `pide un jugador de nivel ${minLevel}, y ningún combate abierto a un jugador nuevo da XP, ni basta la de las recompensas`,
        )
      : unreachable(
          ground,
          ['requirements', 'items', key],
          `it takes ${quoted(key)}, which cannot be obtained before it`,
          `pide ${quoted(key)}, que no se puede conseguir antes`,
        );
  });
}

export function toollessSites({ world }: Survey, { toolless }: Reach): Warning[] {
  const bestTiers = new Map<string, number>();
  for (const { type, tier } of world.items.flatMap((item) => toolOf(item) ?? []))
    bestTiers.set(toolTypeOf(type), Math.max(tier, bestTiers.get(toolTypeOf(type)) ?? 0));
  return toolless.map(({ area, stage, place, gather: { tool, minTier } }) => {
    const { level } = stage.definition;
    const type = quoted(tool ?? '');
    const [tier, grado] = minTier > 0 ? [` and tier ${minTier} or more`, ` y tier ${minTier} o más`] : ['', ''];
    const [en, es] =
      (bestTiers.get(toolTypeOf(tool ?? '')) ?? -1) >= minTier
        ? ['no such tool can be obtained before it', 'ninguna se puede conseguir antes']
        : ['no item is one', 'ningún objeto lo es'];
    return {
      spot: { kind: 'area', key: area.key, path: ['levels', place, 'gather', 'tool'] },
      about: `${area.key} ${level}`,
      fault: fault(
        'unobtainable_tool',
        `nobody can gather at level ${level}: it takes a tool of type ${type}${tier}, and ${en}`,
        `nadie puede recolectar en el nivel ${level}: pide una herramienta de tipo ${type}${grado}, y ${es}`,
      ),
    };
  });
}
