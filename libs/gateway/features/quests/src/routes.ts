import { progress, questTypeSchema } from '@fragua/contracts';
import { allRows } from '@fragua/gateway/core';
import { PLAYER, route } from '@fragua/gateway/http';
import { done } from '@fragua/kernel';
import { z } from 'zod';

const rowSchema = z.object({
  key: z.string(),
  done: z.boolean(),
  goals: z.array(z.object({ count: z.int(), progress: z.int() })),
});
const questRowSchema = rowSchema.extend({ type: questTypeSchema });

export const questsRoute = route({
  id: 'getPlayerQuests',
  method: 'GET',
  path: `${PLAYER}/quests`,
  tag: 'players',
  summary: 'The quests that a player has now, with those done in this period.',
  access: 'guild',
  input: z.object({}),
  reply: z.object({ rows: z.array(questRowSchema) }),
  async run({ api: { gateway }, bearer, guild, user }) {
    const player = await gateway.people.lookUp(guild, user);
    const all = await allRows((paging) => gateway.ask(progress.questLog, guild, { player, ...paging }, bearer.actor));
    return all.status === 'refused' ? all : done({ rows: all.data.map((row) => questRowSchema.parse(row)) });
  },
});

export const achievementsRoute = route({
  id: 'getPlayerAchievements',
  method: 'GET',
  path: `${PLAYER}/achievements`,
  tag: 'players',
  summary: "A player's achievements. Hidden ones are listed once they are earned.",
  access: 'guild',
  input: z.object({}),
  reply: z.object({ rows: z.array(rowSchema) }),
  async run({ api: { gateway }, bearer, guild, user }) {
    const player = await gateway.people.lookUp(guild, user);
    const all = await allRows((paging) =>
      gateway.ask(progress.achievementLog, guild, { player, ...paging }, bearer.actor),
    );
    return all.status === 'refused' ? all : done({ rows: all.data.map((row) => rowSchema.parse(row)) });
  },
});
