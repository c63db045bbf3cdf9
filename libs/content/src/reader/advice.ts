import {
  type Achievement,
  type Area,
  type Boost,
  goalKind,
  type Income,
  type Item,
  type LevelRank,
  type Mob,
  type Offer,
  type Quest,
  type Raid,
  raisesAnything,
  TEMPLATE_VARIABLES,
  toolOf,
} from '@fragua/contracts';
import { BUILT_IN_ABILITIES, builtInAbility } from '@fragua/engine';
import { nearestName } from './nearest';
import { fault, type Place, quoted, suggesting } from './report';

// Warnings about one entry that is valid, and will not do what its author most likely meant.

const VARIABLES: readonly string[] = TEMPLATE_VARIABLES;

function adviseOnVariables(entry: Pick<Item, 'name' | 'description'>, place: Place): void {
  for (const field of ['name', 'description'] as const) {
    const names = new Set([...entry[field].matchAll(/\{([^{}\n]{1,64})\}/g)].map(([, name = '']) => name));
    for (const name of names) {
      if (VARIABLES.includes(name)) continue;
      const written = quoted(`{${name}}`);
      const guess = nearestName(name, VARIABLES);
      const unknown = fault(
        'unknown_variable',
        `${written} is not a variable, so it is shown as typed`,
        `${written} no es una variable, así que se muestra tal cual`,
      );
      place.at(field).warn(suggesting(unknown, guess && `{${guess}}`));
    }
  }
}

export function adviseOnItem(item: Item, place: Place): void {
  adviseOnVariables(item, place);
  const { effect, amount, duration, role_id, slot, smeltable, smelts_into } = item.metadata;
  const needs = (field: string, en: string, es: string): void =>
    place
      .at('metadata', field)
      .warn(fault('incomplete_item', `without metadata.${field} ${en}`, `sin metadata.${field} ${es}`));
  const noEffect = ['its effect does nothing', 'su efecto no hace nada'] as const;

  if (item.type === 'equipment' && slot === null && !toolOf(item))
    needs('slot', 'it cannot be worn', 'no se puede equipar');
  if (effect === 'role' && role_id === null) needs('role_id', ...noEffect);
  if (effect !== null && effect !== 'role' && effect !== 'teleport' && amount === 0) needs('amount', ...noEffect);
  if (effect?.startsWith('buff_') && duration === 0) needs('duration', ...noEffect);
  if (smeltable && smelts_into === null) needs('smelts_into', 'it cannot be smelted', 'no se puede fundir');
}

const NO_ROLE = fault('no_role', 'there is no role_id, so it does nothing', 'no hay role_id, así que no hace nada');

export function adviseOnOffer({ price, role_id, roleOnly, roleSeconds }: Offer, place: Place): void {
  if (!role_id && (roleOnly || roleSeconds)) place.at(roleOnly ? 'roleOnly' : 'roleSeconds').warn(NO_ROLE);
  if (price.coins === 0 && price.gems === 0 && Object.keys(price.items).length === 0)
    place.at('price').warn(fault('free_offer', 'it costs nothing', 'no cuesta nada'));
}

export function adviseOnMob(mob: Mob, place: Place): void {
  adviseOnVariables(mob, place);
  const builtIn = Object.keys(BUILT_IN_ABILITIES);
  mob.behavior.abilities.forEach((ability, index) => {
    if (typeof ability !== 'string' || builtInAbility(ability)) return;
    const unknown = fault(
      'unknown_ability',
      `${quoted(ability)} is not a built-in ability (${builtIn.join(', ')}), so it is never used`,
      `${quoted(ability)} no es una habilidad incluida (${builtIn.join(', ')}), así que nunca se usa`,
    );
    place.at('behavior', 'abilities', index).warn(suggesting(unknown, nearestName(ability, builtIn)));
  });
}

export function adviseOnArea(area: Area, place: Place): void {
  adviseOnVariables(area, place);
  area.levels.forEach(({ level, mobs, gather }, index) => {
    if (mobs.length === 0 && !gather)
      place
        .at('levels', index, 'mobs')
        .warn(fault('empty_level', `level ${level} has no mobs to fight`, `el nivel ${level} no tiene mobs`));
  });
}

export function adviseOnGoals(entry: Quest | Achievement, place: Place): void {
  adviseOnVariables(entry, place);
  entry.goals.forEach(({ do: verb, target }, index) => {
    if (target === null || goalKind(verb).target !== null) return;
    const ignored = fault(
      'ignored_target',
      `${verb} takes no target, so ${quoted(target)} is ignored; a number goes in count`,
      `${verb} no lleva target, así que ${quoted(target)} se ignora; un número va en count`,
    );
    place.at('goals', index, 'target').warn(ignored);
  });
}

export function adviseOnQuest(quest: Quest, place: Place): void {
  adviseOnGoals(quest, place);
  if (quest.type !== 'event' || quest.startAt !== null || quest.endAt !== null) return;
  const endless = fault(
    'undated_event',
    'it is an event with neither startAt nor endAt, so it is always open',
    'es un evento sin startAt ni endAt, así que siempre está abierto',
  );
  place.at('type').warn(endless);
}

export function adviseOnRaid({ hp, minDamage }: Raid, place: Place): void {
  if (hp === null || minDamage <= hp) return;
  const beyond = fault(
    'unearnable_reward',
    `minDamage is over the boss's ${hp} HP, so nobody can earn the reward`,
    `minDamage supera los ${hp} puntos de vida del jefe, así que nadie puede ganar la recompensa`,
  );
  place.at('minDamage').warn(beyond);
}

export function adviseOnBoost(boost: Boost, place: Place): void {
  if (raisesAnything(boost)) return;
  const idle = fault(
    'idle_boost',
    'xp, coins and drops are all 1, so it does nothing',
    'xp, coins y drops valen 1, así que no hace nada',
  );
  place.warn(idle);
}

export function adviseOnIncome({ role_id, coins, gems }: Income, place: Place): void {
  if (role_id === null) place.at('role_id').warn(NO_ROLE);
  if (coins + gems > 0) return;
  place.warn(
    fault('idle_income', 'coins and gems are 0, so it pays nothing', 'coins y gems valen 0, así que no paga nada'),
  );
}

export function adviseOnRank({ role_id }: LevelRank, place: Place): void {
  if (role_id === null) place.at('role_id').warn(NO_ROLE);
}
