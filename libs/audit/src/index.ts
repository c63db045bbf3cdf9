export * from './audit';
export { GuildAudit } from './guild-audit';
export { IncompleteView } from './reach';
export type { Problem } from './records';
export { CAUSES } from './causes';
export { SCHEMAS } from './records';
