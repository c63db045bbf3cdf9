export * from './audit';
export { GuildAudit } from './guild-audit';
export type { Problem } from './records';
