import { combat } from '@fragua/contracts';
import { done, handle, playersIn } from '@fragua/kernel';
import { characters, ranking } from './character';

export const attainmentHandlers = [
  handle(combat.attainments, async (work, { player }) => {
    const { rank, rises, records, clearedAt } = await work.read(characters, player);
    const levels = [{ level: rises[0]?.from ?? rank.level, at: 0 }, ...rises.map(({ level, at }) => ({ level, at }))];
    const clears = [...records].flatMap(([area, record]) =>
      [...record].flatMap(([level, { cleared }]) =>
        cleared ? [{ area, level, at: clearedAt.get(`${area}/${level}`) ?? 0 }] : [],
      ),
    );
    return done({ levels, clears });
  }),

  handle(combat.roster, async (work, { after, limit }) =>
    done({ players: await playersIn(work, ranking, after, limit) }),
  ),
];
