import { GuildAudit } from '@fragua/audit';
import type { GuildId } from '@fragua/kernel';
import type { Claim } from '../workload/claims';
import { boostFaults } from './boosts';
import { incomeFaults } from './incomes';
import { type GuildLog, restFaults } from './log';
import { raidFaults } from './raids';
import { partsOf, type Records } from './records';
import { replayFaults } from './replay';
import { replyFaults } from './replies';

export function auditFaults(guild: GuildId, records: readonly Records[]): string[] {
  const books = new GuildAudit(guild);
  for (const { service, stored } of records) {
    for (const { stream, version, event } of stored)
      books.read({ service: service.name, ...partsOf(stream), version, type: event.type, data: event });
  }
  return books.close().problems.map(({ code, message }) => `audit: ${code}: ${message}`);
}

/** All but the audit, for a guild that has come to rest. */
export function guildFaults(records: readonly Records[], log: GuildLog, claims: readonly Claim[]): string[] {
  return [
    ...restFaults(log),
    ...replyFaults(log, claims),
    ...raidFaults(records),
    ...boostFaults(records),
    ...incomeFaults(records),
    ...records.flatMap((each) => [...replayFaults(each)]),
  ];
}
