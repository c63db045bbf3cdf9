import { match } from '@fragua/contracts';
import type { FeedEntry, Gateway, UserId } from '@fragua/gateway/core';
import type { PublicEvent } from '@fragua/kernel';

/** Too small for a notice, and yet what a screen shows has changed. */
export interface Change {
  readonly users: readonly UserId[];
  readonly data: { readonly type: string; readonly match: string; readonly version: number };
}

export const CHANGE_EVENTS: readonly PublicEvent[] = [match.duelAdvanced];

export async function changeOf({ people }: Gateway, { guild, type, data }: FeedEntry): Promise<Change | undefined> {
  const parsed = type === match.duelAdvanced.name ? match.duelAdvanced.data.safeParse(data).data : undefined;
  if (!parsed) return undefined;
  const { players, ...rest } = parsed;
  return {
    users: [...(await people.behind(guild, players)).values()].map(({ user }) => user),
    data: { type, ...rest },
  };
}
