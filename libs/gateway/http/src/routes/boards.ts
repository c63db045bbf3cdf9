import { combat, economy, match, progress } from '@fragua/contracts';
import { pageWithout } from '@fragua/gateway/chat';
import { Absences, type Gateway, offBoards, Servers } from '@fragua/gateway/core';
import { type Answer, type Contract, done, type GuildId, type Page, type Paging, type PlayerId } from '@fragua/kernel';
import { z } from 'zod';

/** The queries whose rows rank players. */
export const BOARDS: readonly Contract[] = [
  economy.richest,
  combat.strongest,
  combat.raidDamage,
  match.bestDuelists,
  progress.mostAccomplished,
];

const boardSchema = z.object({ rows: z.array(z.looseObject({ player: z.string() })), next: z.string().nullable() });
export type BoardRow = z.infer<typeof boardSchema>['rows'][number];

export function asBoard(answer: Answer<unknown>): Answer<Page<BoardRow>> {
  return answer.status === 'done' ? done(boardSchema.parse(answer.data)) : answer;
}

/** A page of a board as chat shows it. Discord is asked about those on it, and about those who may be back. */
export async function boardPage<R extends { player: PlayerId }>(
  gateway: Gateway,
  guild: GuildId,
  ask: (paging: Required<Paging>) => Promise<Answer<Page<R>>>,
  paging: Paging,
): Promise<Answer<Page<R>>> {
  const absences = gateway.get(Absences);
  const before = await absences.in(guild);
  const page = await pageWithout(ask, await offBoards(gateway, guild), paging);
  if (page.status === 'refused') return page;
  const shown = await gateway.people.behind(
    guild,
    page.data.rows.map(({ player }) => player),
  );
  await gateway.get(Servers).callRoll(guild, [...[...shown.values()].map(({ user }) => user), ...before.keys()]);
  return (await absences.in(guild)) === before ? page : pageWithout(ask, await offBoards(gateway, guild), paging);
}
