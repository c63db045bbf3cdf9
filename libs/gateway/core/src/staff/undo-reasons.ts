import type { GuildId, Refusal } from '@fragua/kernel';
import { Inject, Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { CommandHook } from '../command-hooks';
import { People } from '../identity/people';
import { unlessOutage } from '../outages';
import { withoutMentions } from './abridging';
import { StaffLog } from './staff-log';

const undoSchema = z.object({
  exchange: z.string(),
  by: z.string().optional(),
  reason: z.string().optional(),
  players: z.array(z.string()).default([]),
});

/** Tells whoever tries an undo again why it was made, from the staff log, where erasure reaches it. */
@Injectable()
export class UndoReasons implements CommandHook {
  constructor(
    @Inject(People) private readonly people: People,
    @Inject(StaffLog) private readonly log: StaffLog,
  ) {}

  async detail(guild: GuildId, refusal: Refusal): Promise<Refusal> {
    if (refusal.code !== 'already_undone') return refusal;
    const reason = await unlessOutage(this.reasonOf(guild, undoSchema.parse(refusal.details)));
    const { reason: kept, ...details } = refusal.details;
    return { ...refusal, details: { ...details, ...(reason && { reason }) } };
  }

  private async reasonOf(guild: GuildId, undo: z.infer<typeof undoSchema>): Promise<string | undefined> {
    const { exchange, by, reason, players } = undo;
    if (reason === undefined) {
      const { rows } = await this.log.read(guild, { exchanges: [exchange] }, { limit: 1 });
      return withoutMentions(rows[0]?.reason ?? undefined);
    }
    // An earlier version kept it in an event, which cannot be changed, so it is withheld.
    const concerned = [...players, ...(by === undefined ? [] : [by])];
    const people = await this.people.behind(guild, concerned);
    return concerned.every((player) => people.has(player)) ? reason : undefined;
  }
}
