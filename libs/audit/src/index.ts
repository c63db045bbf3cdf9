export * from './audit';
export { GuildAudit } from './guild-audit';
export { IncompleteView } from './reach';
export type { Problem } from './records';
