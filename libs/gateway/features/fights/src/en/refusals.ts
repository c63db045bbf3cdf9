import type { combatRefusals } from '@fragua/contracts';
import type { RefusalTexts } from '@fragua/gateway/chat';

const SLOTS = { weapon: 'a weapon', armor: 'armour', accessory: 'an accessory' };
const MISSING_NAMED = 5;

const wins = (count: number): string => (count === 1 ? '1 more fight' : `${count} more fights`);

export const refusals: RefusalTexts<typeof combatRefusals> = {
  in_fight: (_, say) =>
    `You are in the middle of a fight. Finish it with ${say.command('attack')}, or leave it with ${say.command('flee')}.`,
  no_fight: ({ expired }, say) =>
    `${expired ? 'Your last fight ended after 15 idle minutes.' : 'You are not in a fight.'} Start one with ${say.command('explore')}.`,
  not_enough_mana: ({ needed, mana }, say) =>
    `The skill costs ${needed} mana and you have ${mana}. Go on with ${say.command('attack')}, or restore mana with ${say.command('use')}.`,
  unknown_skill: ({ name, suggestions }, say) =>
    suggestions.length > 0
      ? `Your gear lends you no skill called "${name}". You have: ${say.list(suggestions.map((skill) => skill.name))}.`
      : `Your gear lends you no skills, or is broken. For the double blow, type just ${say.command('skill')}.`,
  skill_not_ready: ({ skill, rounds }, say) =>
    `${skill} is cooling down for ${rounds === 1 ? '1 more round' : `${rounds} more rounds`}. Go on with ${say.command('attack')} or ${say.command('defend')}.`,
  which_area: (_, say) => `Say which area you mean. They are listed in ${say.command('areas')}.`,
  unknown_level: ({ area, level, open }, say) =>
    `${say.template(area.name)} has no level ${level}. The highest that is open to you is ${open}.`,
  level_locked({ area, level, open, winsLeft, boss }, say) {
    const steps = [
      ...(winsLeft > 0 ? [`win ${wins(winsLeft)}`] : []),
      ...(boss ? [`beat ${say.template(boss.name)} with ${say.command(`boss ${area.key} ${open}`)}`] : []),
    ];
    return `Level ${level} of ${say.template(area.name)} is still closed. Clear level ${open} first: ${say.list(steps)}.`;
  },
  no_mobs({ area, level, missing, gathering, boss }, say) {
    const name = say.template(area.name);
    const fix = `An admin can mend that with ${say.command(`area-level ${area.key}`)}.`;
    if (level === null) return `${name} has no levels yet. ${fix}`;
    if (boss && missing.length === 0)
      return `Level ${level} of ${name} has only its boss, ${say.template(boss.name)}. Challenge it with ${say.command(`boss ${area.key} ${level}`)}.`;
    if (gathering && missing.length === 0)
      return `Level ${level} of ${name} has no enemies: it is for gathering, with ${say.command(`gather ${area.key}`)}.`;
    const named = say.list(missing.slice(0, MISSING_NAMED).map((key) => `"${key}"`));
    const why = missing.length > 0 ? ` (not yet created, or retired: ${named})` : '';
    return `Level ${level} of ${name} has no enemies to look for${why}. ${fix}`;
  },
  no_boss: ({ area, level, missing }, say) =>
    `${
      missing === null
        ? `Level ${level} of ${say.template(area.name)} has no boss`
        : `The boss of level ${level} of ${say.template(area.name)}, "${missing}", does not exist or was retired`
    }. Clear it by winning 5 fights with ${say.command(`explore ${area.key} ${level}`)}.`,
  boss_locked: ({ area, level, winsLeft }, say) =>
    `The boss will not take your challenge yet. Win ${wins(winsLeft)} with ${say.command(`explore ${area.key} ${level}`)}.`,
  not_usable({ item, instead }, say) {
    const remedy = {
      equip: `Put it on with ${say.command('equip')}.`,
      open: `Open it with ${say.command('open')}.`,
      look: `See what it is for with ${say.command('item')}.`,
    }[instead ?? 'look'];
    return `${say.asset(item)} cannot be used. ${remedy}`;
  },
  no_effect({ item, reason }, say) {
    const why = {
      full_hp: 'your HP is already full',
      full_mana: 'your mana is already full',
      already_active: 'its effect is already on',
      not_in_fight: 'it is for leaving a fight, and you are not in one',
      role_owed: 'that role is already on its way',
      role_held: 'you already have that role',
      incomplete: `it lacks some data, which an admin can add with ${say.command('item-edit')}`,
    }[reason];
    return `${say.asset(item)} would do nothing: ${why}. It stays in your bag.`;
  },
  not_equippable: ({ item }, say) =>
    `${say.asset(item)} is not a weapon, armour or an accessory. See what you can wear with ${say.command('inventory equipment')}.`,
  already_equipped: ({ item }, say) => `You already wear ${say.asset(item)}, and have no copy in better shape.`,
  not_equipped: ({ slot = 'weapon', item }, say) =>
    `You are not wearing ${item ? say.asset(item) : SLOTS[slot]}. See your gear in ${say.command('profile')}.`,
  nothing_to_repair: ({ item }, say) =>
    item
      ? `${say.asset(item)} needs no repair.`
      : `Nothing that you wear needs repair. For something in your bag, type its name after ${say.command('repair')}.`,
};
