import type { SlashGroup } from '@fragua/gateway/chat';
import type * as es from './es';

export const group: SlashGroup = { name: 'raid', summary: 'A boss that the whole server fights together.' };

export const raids: typeof es.raids = {
  raid: {
    name: 'raid-view',
    aliases: ['raid', 'raids'],
    group,
    summary: 'Shows the current raid, or the last one, and who has dealt the most damage.',
    args: { page: ['page', 'Page number'] },
  },
  attack: {
    name: 'raid-attack',
    aliases: ['incursion-attack'],
    group,
    summary: "Fights a few rounds against the raid's boss. You risk only your HP.",
    args: {},
  },
  start: {
    name: 'raid-start',
    aliases: ['incursion-start'],
    group,
    summary: 'Starts a raid right now.',
    args: { raid: ['raid', 'Its name or key'] },
    example: 'noche_ojancano',
  },

  running: (boss) => `Everyone against ${boss}!`,
  won: (boss) => `🏆 ${boss} has fallen! The pool is split by damage.`,
  lost: (boss) => `⌛ Time ran out, and ${boss} still stands. There are no spoils.`,
  endsAt: (date) => `⏳ Ends: ${date}`,
  endsIn: (time) => `⏳ Ends in ${time}`,
  pace: (rounds, wait) => `Rounds in an attack: ${rounds}${wait ? ` · Wait between attacks: ${wait}` : ''}`,
  upcoming: (name, time) => `📅 The next is ${name}, in ${time}.`,
  pool: 'Pool, split by damage',
  reward: (damage) => `For all who reach ${damage} damage`,
  aTitle: (title) => `the title "${title}"`,
  aRole: 'a role',
  leaders: (count) => `Most damage (attackers: ${count})`,
  nobodyYet: 'Nobody has hurt it.',
  yours: (damage) => `Your damage: ${damage}`,
  yourSpoils: (spoils) => `You get ${spoils}.`,
  buttons: { attack: 'Attack', again: 'Attack again', view: 'See the raid' },

  started: (name, hp, time) => `⚔️ The raid ${name} begins! The boss has ${hp} HP, and there is ${time} to beat it.`,
  ended: {
    won: (name) => `🏆 The raid ${name} is won! The pool is split by damage.`,
    lost: (name) => `⌛ The raid ${name} ends with its boss standing. There are no spoils.`,
  },
  topAttacker: (who) => `🥇 Nobody dealt more damage than ${who}.`,
  struck: (damage, boss, rounds, taken) =>
    `You deal ${damage} damage to ${boss} in ${rounds} ${rounds === 1 ? 'round' : 'rounds'}, and lose ${taken} HP.`,
  stops: {
    out_of_rounds: () => '',
    won: (boss) => `🏆 You deal ${boss} the final blow! The spoils are being paid.`,
    lost: (boss) => `💀 ${boss} knocks you down. Your damage counts, and you leave with 1 HP.`,
    withdrew: () => '🩹 You are low on HP and pull back early. Heal to last more rounds.',
  },
  toReward: (damage) => `${damage} more damage puts you in for the reward.`,
  againIn: (time) => `You can attack again in ${time}.`,
};

export const refusals: typeof es.refusals = {
  no_raid: ({ next }, say) =>
    `No raid is running now. ${
      next
        ? raids.upcoming(say.template(next.name), say.duration(next.seconds))
        : `An admin can start one with ${say.command('raid start')}.`
    }`,
  raid_running: ({ raid, seconds }, say) =>
    `There is one raid at a time, and ${say.template(raid.name)} has ${say.duration(seconds)} left.`,
  no_raid_boss: ({ raid, mob }, say) =>
    `The boss of ${say.template(raid.name)} is the mob "${mob}", which is retired or not defined. Choose another with ${say.command(`raid edit ${raid.key}`)}.`,
};
