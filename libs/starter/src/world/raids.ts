import type { RaidInput } from '@fragua/contracts';
import type { Texts } from '../texts';

/**
 * One that a newcomer can hurt, and one for those who have reached the mines. Neither has `hp`, so each fits any guild,
 * and neither pays gear, so nobody skips an area by them.
 */
export const raids = ({ raids: t }: Texts): RaidInput[] => [
  {
    key: 'noche_ojancano',
    name: t.noche_ojancano[0],
    mob: 'ojancano',
    minutes: 180,
    cooldown: 180,
    pool: { coins: 1500, xp: 300 },
    reward: { coins: 50, items: { pocion_vida: 2 }, title: t.noche_ojancano[1] },
    minDamage: 30,
    schedule: [{ day: 'wednesday', time: '19:00' }],
  },
  {
    key: 'desfile_tarasca',
    name: t.desfile_tarasca[0],
    mob: 'tarasca',
    minutes: 360,
    cooldown: 180,
    pool: { coins: 4000, gems: 5, xp: 800 },
    reward: { coins: 150, gems: 1, title: t.desfile_tarasca[1] },
    minDamage: 100,
    schedule: [{ day: 'saturday', time: '17:00' }],
  },
];
